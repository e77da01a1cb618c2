/// What is known of one day's opening: open in `sure`, closed outside `possible`, and unknown in between.
struct DayPlan: Equatable {
    static let closed = DayPlan(sure: .none, possible: .none)
    /// A day that is not understood may run into the night, as a bar's does.
    static let unknown = DayPlan(sure: .none, possible: DayMinutes(0..<30 * 60))

    static let latestEndOfLunch = 18 * 60 + 30
    private static let startsOfLunch = (12 * 60)...(16 * 60 + 40)

    var sure: DayMinutes
    var possible: DayMinutes

    /// The next minute at which the answer may change; `Int.max` when there is none.
    func edge(after minute: Int) -> Int {
        min(sure.edge(after: minute) ?? .max, possible.edge(after: minute) ?? .max)
    }

    func hasClosedForLunch(by minute: Int) -> Bool {
        sure.ranges.contains { Self.startsOfLunch.contains($0.upperBound) && $0.upperBound <= minute }
    }

    /// What holds whichever of two readings is right.
    func agreeing(with other: DayPlan) -> DayPlan {
        DayPlan(sure: sure & other.sure, possible: possible | other.possible)
    }

    func adding(_ other: DayPlan) -> DayPlan {
        DayPlan(sure: sure | other.sure, possible: possible | other.possible)
    }
}
