import OpeningHours

/// Parses each text of opening hours only once, since many places have the same hours.
struct ScheduleCache {
    private struct Key: Hashable {
        let hours: WrittenHours
        let sight: String?

        var schedule: Schedule? {
            guard hours.style.isProse else { return Schedule(hours.text, ofSight: sight) }
            return Schedule(prose: hours.text, ofSight: sight, isCutOff: hours.style.isCutOff)
        }
    }

    /// More records than this for one place add nothing but cost.
    private static let mostOtherHours = 3

    private var known: [Key: Schedule?] = [:]

    /// An event gets no schedule: its hours say when it starts, not when a door is open.
    mutating func schedule(of entry: Entry) -> Schedule? {
        guard let own = entry.writtenHours, !entry.place.isDated else { return nil }
        let schedules = ([own] + entry.otherHours.prefix(Self.mostOtherHours)).compactMap { hours in
            let key = Key(hours: hours, sight: hours.style.isOfSight ? entry.place.name : nil)
            let schedule = known[key] ?? key.schedule
            known[key] = .some(schedule)
            return schedule
        }
        return Schedule(reconciling: schedules)
    }
}
