import Platform

/// Finds the places that answer some words: as an address, a name or a need, and failing those as misspelt.
struct PlaceSearch {
    /// The most Unicode scalars that a search reads: more than anyone types, and few enough that no search is slow.
    private static let longestText = 300

    private let tables: SearchTables
    private let names: NameSearch
    private let finder: TermFinder

    init(tables: SearchTables, notes: NoteIndex, language: Language) {
        self.tables = tables
        names = NameSearch(tables: tables)
        finder = TermFinder(tables: tables, notes: notes, language: language)
    }

    /// Cuts a text down to the length that a search reads.
    static func bounded(_ text: String) -> String {
        String(String.UnicodeScalarView(text.unicodeScalars.prefix(longestText)))
    }

    /// With `isTyping`, the last word may be unfinished.
    func search(_ typed: String, isTyping: Bool = false) throws -> SearchOutcome {
        let text = Self.bounded(typed)
        guard !text.folded.isEmpty else { return SearchOutcome() }
        var atAddress = SearchOutcome()
        if let address = TypedAddress(text) {
            atAddress = try asAddress(address, text: text)
            if isOnlyAnAddress(address, found: atAddress, isTyping: isTyping) { return atAddress }
        }

        let need = try NeedSearch(text, finder: finder)
        var plain = try asWritten(need, isTyping: isTyping)
        plain.matches.keepBetter(of: atAddress.matches)
        if plain.meetsWholeQuery || need.isPlainErrand { return plain }
        let quoted = try finder.matches(quoting: text)
        if !quoted.isEmpty { return SearchOutcome(matches: quoted) }
        if try !isTyping && names.isChain(text) { return SearchOutcome() }

        func ifBetter(_ outcome: SearchOutcome?) -> SearchOutcome? {
            outcome.flatMap { $0.meetsWholeQuery || (!plain.matches.hasAnswer && $0.matches.hasAnswer) ? $0 : nil }
        }
        if let begun = ifBetter(try asBeginnings(need)) { return begun }
        let respelling = Respelling(finder: finder)
        if let heard = ifBetter(try respelling.asSound(text)) { return heard }
        let corrected = try respelling.asTypos(need) { try asWritten(NeedSearch($0, finder: finder)) }
        if let corrected, corrected.meetsWholeQuery { return corrected }
        return try ifBetter(respelling.asNearSound(need)) ?? ifBetter(corrected) ?? plain
    }

    private func asAddress(_ address: TypedAddress, text: String) throws -> SearchOutcome {
        let search = try AddressSearch(address, in: tables)
        var outcome = SearchOutcome(matches: search.matches)
        outcome.matches.keepBetter(of: try names.exact(text))
        if outcome.matches.isEmpty { outcome.matches = try names.matches(of: text, beginnings: false) }
        if search.lacksNumber, !search.matches.isEmpty { outcome.report.lackingNumber = address.number }
        return outcome
    }

    /// Whether to stop at the address. A square may also be a name or a sight, unlike a `calle` or a door.
    private func isOnlyAnAddress(_ address: TypedAddress, found: SearchOutcome, isTyping: Bool) -> Bool {
        guard found.matches.isEmpty else { return address.number != nil || address.street.type == "calle" }
        return address.number != nil && address.street.type != nil && !isTyping
    }

    private func asWritten(_ written: NeedSearch, isTyping: Bool = false) throws -> SearchOutcome {
        var need = written
        if isTyping { try need.completeLastWord() }
        var outcome = try need.outcome()

        var named = try names.exact(need.text)
        named.keepBetter(of: try names.branches(of: need.text))
        // The words of a concept are not matched against names: `Real Madrid` is not the Real Observatorio de Madrid.
        let isConcept =
            need.isPlainErrand
            ? need.isOneConcept || outcome.matches.hasAnswer : need.isOneConcept && outcome.matches.hasAnswer
        if !isConcept || isTyping { named.keepBetter(of: try names.matches(of: need.text, beginnings: isTyping)) }
        guard !named.isEmpty else { return outcome }
        // A shop that is called `Frutas` and sells fruit is one of the sellers.
        for (key, match) in named where need.isPlainErrand && match.mention.text != .chain {
            guard let fit = outcome.matches[key]?.fit, fit >= .likely else { continue }
            if fit == .sure { outcome.matches[key]?.score = match.score }
            named[key] = nil
        }
        outcome.matches.keepBetter(of: named)
        outcome.report = SearchReport(goods: outcome.report.goods)
        return outcome
    }

    private func asBeginnings(_ written: NeedSearch) throws -> SearchOutcome? {
        guard !written.isAllConcepts else { return nil }
        var need = written
        try need.completeUnknownWords()
        var outcome = try written.unknownWords.isEmpty ? SearchOutcome() : need.outcome()
        let named = try names.matches(of: need.text, beginnings: true)
        if !named.isEmpty, !outcome.meetsWholeQuery { outcome = SearchOutcome() }
        outcome.matches.keepBetter(of: named)
        return outcome
    }
}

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
    /// What the query ruled out, as it was typed. The search does not apply it.
    package var denials: [String] = []
    /// A house number that no place on the street has.
    package var lackingNumber: Int?
    /// When nothing is found, a related kind of shop or thing that the guide does have.
    package var suggestion: String?
    /// The name of a place that the query names, and that the user has marked as closed down.
    package var closedDown: String?
}

/// What one way of reading a query found.
struct SearchOutcome {
    /// What the query asks for.
    enum Subject: Equatable {
        /// Goods or a service. `isToTakeAway` holds for any goods but a dish, even for a meal: `wine for dinner`.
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
    var meetsWholeQuery: Bool { matches.values.contains { $0.fit != .mention && $0.lacking.isEmpty } }

    /// Returns the report for the places that are shown, with the parts of the query that none of them meets.
    func report(for keys: [Int]) -> SearchReport {
        let shown = keys.compactMap { matches[$0] }
        var report = report
        report.unmet = shown.first?.lacking.filter { part in shown.allSatisfy { $0.lacking.contains(part) } } ?? []
        return report
    }
}
