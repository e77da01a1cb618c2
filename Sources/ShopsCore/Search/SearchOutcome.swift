/// The tables that a search reads: the guide's, with the user's own places in them.
struct SearchTables {
    let index: SearchDAO
    let lexicon: LexiconDAO
    let spelling: SpellingDAO
    let directory: PlaceDirectory
}

/// How a search was understood, and what of it could not be met.
package struct SearchReport: Equatable, Sendable {
    /// What was searched for in place of a typo.
    package var correction: String?
    /// The thing sought, as it was typed, when it is something to buy or to have done.
    package var goods: String?
    /// The parts of the query, as they were typed, that none of the places meets.
    package var unmet: [String] = []
    /// What the query ruled out, as it was typed, which was not taken into account.
    package var denials: [String] = []
    /// A house number that no place on the street has.
    package var lackingNumber: Int?
    /// When there is nothing: the nearest kind of shop or thing of which there is something.
    package var suggestion: String?
    /// The name of a place that the query names, and that the user has marked as closed down.
    package var closedDown: String?
}

/// What one way of reading a query found.
struct SearchOutcome {
    /// What the query asks for.
    enum Subject: Equatable {
        /// Goods or a service. Food that is no dish `isToTakeAway`, whatever meal it is for: `wine for dinner`.
        case goods(isToTakeAway: Bool)
        case kindOfShop
        /// A sight, a kind of place to go to, or an interest.
        case sight
        /// A name, an address, or words that the lexicon does not know.
        case words
    }

    var matches = Matches()
    var report = SearchReport()
    var subject = Subject.words

    var isForShops: Bool { subject != .sight && subject != .words }
    /// Whether some place meets all of the query.
    var isWhole: Bool { matches.values.contains { $0.fit != .mention && $0.lacking.isEmpty } }

    /// What holds of only some of the places, such as those that pass the filters.
    func report(for keys: [Int]) -> SearchReport {
        let shown = keys.compactMap { matches[$0] }
        var report = report
        report.unmet = shown.first?.lacking.filter { part in shown.allSatisfy { $0.lacking.contains(part) } } ?? []
        return report
    }
}
