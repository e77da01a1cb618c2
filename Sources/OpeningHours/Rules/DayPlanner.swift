/// A day's plan, and whether it is only what an ordinary day would be, since the text is silent on holidays.
struct DayReading {
    var plan: DayPlan
    var isOnlyUsual = false
    /// Whether what it has after midnight may not hold.
    var isNightInDoubt = false

    /// The minutes of the day at which the answer may change, in order.
    func edges(after minute: Int, following yesterday: DayReading?) -> [Int] {
        var edges = plan.edges
        if let yesterday { edges += [0] + yesterday.plan.edges.map { $0 - Day.minutes } }
        edges.removeAll { $0 <= minute || $0 >= Day.minutes }
        edges.sort()
        return edges
    }
}

/// Some rules, whichever syntax they were written in.
protocol DayPlanner {
    func reading(for day: CalendarDay) -> DayReading
}
