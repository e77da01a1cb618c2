import ShopsCore

extension Guide {
    /// Plans a request at a time in Madrid, such as `2026-10-07 12:00`.
    package func trip(
        _ request: PlanRequest, at time: String, in language: Language = .english, isUnderWay: Bool = false
    )
        throws -> Trip
    {
        try TripPlanner(
            request, guide: self, notebook: Notebook(), language: language, now: madrid(time), isUnderWay: isUnderWay
        ).plan()
    }
}
