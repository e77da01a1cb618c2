/// What one way of reading a query found.
struct SearchOutcome {
    var matches = Matches()
    var report = SearchReport()
    /// Whether some matches may be only loosely about it, so that the weak ones are better left out.
    var hasTail = false

    var isWhole: Bool { !matches.isEmpty && report.unmet.isEmpty }
}
