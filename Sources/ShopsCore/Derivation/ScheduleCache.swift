import OpeningHours

/// Many places have the same hours, which need parsing only once.
struct ScheduleCache {
    private struct Hours: Hashable {
        let text: String
        let isProse: Bool
        let sight: String?
        let isCutOff: Bool

        var schedule: Schedule? {
            guard isProse else { return Schedule(text, ofSight: sight) }
            return Schedule(prose: text, ofSight: sight, isCutOff: isCutOff)
        }
    }

    private var known: [Hours: Schedule?] = [:]

    /// An event has none: its hours are when it starts, not when a door is open.
    mutating func schedule(of entry: Entry) -> Schedule? {
        guard let text = entry.details.hours[.spanish], !entry.place.isDated else { return nil }
        let hours = Hours(
            text: text, isProse: entry.areHoursProse,
            sight: entry.place.lists.first == .activities ? entry.place.name : nil,
            isCutOff: entry.areHoursCutOff)
        let schedule = known[hours] ?? hours.schedule
        known[hours] = .some(schedule)
        return schedule
    }
}
