/// What one way of reading a query found.
struct SearchOutcome {
    var matches = Matches()
    var report = SearchReport()
    /// Whether some matches may be only loosely about it, so that the weak ones are better left out.
    var hasTail = false

    var isWhole: Bool { !matches.isEmpty && report.unmet.isEmpty }

    /// What holds of only some of the places, such as those that pass the filters.
    func report(for keys: [Int]) -> SearchReport {
        let shown = keys.compactMap { matches[$0] }
        var report = report
        report.unmet = shown.first?.lacking.filter { part in shown.allSatisfy { $0.lacking.contains(part) } } ?? []
        return report
    }
}
