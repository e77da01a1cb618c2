/// A day's plan, and whether it is only what an ordinary day would be, since the text is silent on holidays.
struct DayReading {
    var plan: DayPlan
    var isOnlyUsual = false
    /// Whether what it has after midnight may not hold.
    var isNightInDoubt = false
}

/// Some rules, whichever syntax they were written in.
protocol DayPlanner {
    func reading(for day: CalendarDay) -> DayReading
}
