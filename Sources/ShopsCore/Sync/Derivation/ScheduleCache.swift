import OpeningHours

/// Parses each text of opening hours only once, since many places have the same hours.
struct ScheduleCache {
    private struct Hours: Hashable {
        let text: String
        let style: HoursStyle
        let sight: String?

        var schedule: Schedule? {
            guard style.isProse else { return Schedule(text, ofSight: sight) }
            return Schedule(prose: text, ofSight: sight, isCutOff: style.isCutOff)
        }
    }

    private var known: [Hours: Schedule?] = [:]

    /// An event gets no schedule: its hours say when it starts, not when a door is open.
    mutating func schedule(of entry: Entry) -> Schedule? {
        guard let text = entry.details.hours[.spanish], !entry.place.isDated else { return nil }
        let style = entry.hoursStyle
        let hours = Hours(text: text, style: style, sight: style.isOfSight ? entry.place.name : nil)
        let schedule = known[hours] ?? hours.schedule
        known[hours] = .some(schedule)
        return schedule
    }
}
