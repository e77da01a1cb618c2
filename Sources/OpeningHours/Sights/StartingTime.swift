/// When an event begins, as the text of its hours has it.
package enum StartingTime {
    private static let beginnings: Set<String> = ["inicio", "comienzo", "start", "starts"]
    private static let doors: Set<String> = ["puertas", "taquilla", "duracion", "doors"]

    /// In minutes from midnight. Nil unless the text gives one time for that day, and no more.
    package static func minute(in text: String, on day: Day) -> Int? {
        let weekday = ScheduleRule.Days(Weekdays(day.weekday))
        let sentences = HoursTokenizer.tokens(in: text).sentences.filter { sentence in
            let isThatDay = sentence.days.isEmpty || SightRemarks.days(in: sentence).contains(weekday)
            return sentence.hasTime && isThatDay && !sentence.has(doors)
        }
        let plainest = sentences.filter { $0.has(beginnings) }
        let times = (plainest.isEmpty ? sentences : plainest).joined().filter(\.isTime)
        guard case .time(let minute)? = times.first, times.allSatisfy({ $0 == times[0] }) else { return nil }
        return minute
    }
}
