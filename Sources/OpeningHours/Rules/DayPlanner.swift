/// A day's plan, and whether it is only what an ordinary day would be, since the text is silent on holidays.
struct DayReading {
    var plan: DayPlan
    var isOnlyUsual = false
    /// Whether what it has after midnight may not hold.
    var isNightInDoubt = false

    /// The next minute of the day at which the answer may change. After -1, that is midnight if there is a yesterday.
    func edge(after minute: Int, following yesterday: DayReading?) -> Int? {
        var edge = plan.edge(after: minute)
        if let yesterday {
            edge = minute < 0 ? 0 : min(edge, yesterday.plan.edge(after: minute + Day.minutes) - Day.minutes)
        }
        return edge < Day.minutes ? edge : nil
    }
}

/// Some rules, whichever syntax they were written in.
protocol DayPlanner {
    func reading(for day: CalendarDay) -> DayReading
}
