import Platform

/// Some words read as a need, with the places that answer each part of it.
struct NeedSearch {
    let text: String
    private let need: Need
    private var terms: [Term]
    private let finder: TermFinder

    /// Joins the scattered words of a phrase (see `Rephrasing`), if that gives a phrase that can be answered.
    init(_ typed: String, finder: TermFinder) throws {
        let lexicon = finder.tables.lexicon
        let asWorded = try Need(typed, preferring: finder.language, lexicon: lexicon)
        let rephrased = try Rephrasing(need: asWorded, lexicon: lexicon).applied(to: typed)
        let need = try rephrased.map { try Need($0, preferring: asWorded.language, lexicon: lexicon) }
        let terms = try need.map { try Self.terms(of: $0, finder: finder) } ?? []
        let isBetter = terms.contains { $0.part.words.count > 1 && ($0.isSoughtInShops || $0.matches.hasAnswer) }
        text = typed
        self.finder = finder
        self.need = (isBetter ? need : nil) ?? asWorded
        self.terms = try isBetter ? terms : Self.terms(of: asWorded, finder: finder)
    }

    /// Whether the text is one phrase of the lexicon and nothing else.
    var isOneConcept: Bool { terms.count == 1 && terms[0].part.isConcept && terms[0].part.text.folded == text.folded }
    var isAllConcepts: Bool { terms.allSatisfy(\.part.isConcept) }
    /// Whether the lexicon knows every term, and the need is for something to buy or a kind of shop.
    var isPlainErrand: Bool {
        isAllConcepts && NeedSyntax(terms, in: need.language).map { terms[$0.head].isSoughtInShops } == true
    }
    /// The unknown words: no place has them, they name no concept, and they are not everyday words.
    var unknownWords: [Word] { terms.filter(\.isUnknownWord).map { $0.part.words[0] } }

    /// Lets the word at the very end of the text match as a prefix.
    mutating func completeLastWord() throws {
        guard let last = terms.last?.part, last.words.count == 1, text.folded.hasSuffix(last.words[0].folded),
            !text.hasSuffix(" ")
        else { return }
        let begun = try finder.matches(beginning: last.words[0].folded)
        // If some place sells the thing, a place that only has a longer word in its texts is no answer.
        let isSold = terms[terms.count - 1].isSoughtInShops && terms[terms.count - 1].matches.hasAnswer
        if !isSold { terms[terms.count - 1].matches.merge(begun) { own, new in own.score > new.score ? own : new } }
    }

    /// Lets each unknown word match as a prefix. A real word may only be the prefix of a word in a name.
    mutating func completeUnknownWords() throws {
        for index in terms.indices where terms[index].isUnknownWord {
            let word = terms[index].part.words[0].folded
            terms[index].matches = try finder.matches(
                beginning: word, onlyInNames: finder.tables.spelling.isReal(word))
        }
    }

    func outcome() throws -> SearchOutcome {
        let placeCount = try max(1, finder.tables.directory.guide.describedCount())
        let ranking = NeedRanking(terms, of: need, placeCount: placeCount)
        var outcome = SearchOutcome(matches: ranking.matches)
        outcome.report.denials = need.denials
        guard let head = ranking.head else { return outcome }
        if !head.isSoughtInShops {
            outcome.subject = terms.contains(where: \.part.isSubject) ? .sight : .words
        } else if head.part.has(.shops) {
            outcome.subject = .kindOfShop
        } else {
            outcome.subject = .goods(isToTakeAway: head.part.concepts.contains { $0.role == .goods && !$0.isDish })
            outcome.report.goods = head.part.text
        }
        guard !outcome.matches.hasAnswer else { return outcome }
        let answered = ([head] + terms).first { $0.part.isThing && $0.matches.hasAnswer }
        let closest =
            try head.matches.hasAnswer ? nil : head.part.concepts.first.flatMap(finder.tables.lexicon.closest)
        outcome.report.suggestion = (closest ?? answered?.part.concepts.first(where: \.role.isThing))?.name(
            in: finder.language)
        return outcome
    }

    private static func terms(of need: Need, finder: TermFinder) throws -> [Term] {
        let isShopping = need.isBuying || (!need.isVisiting && need.parts.contains { $0.has(.goods) })
        let wearers = Audience(need.parts.map(\.audience))
        return try need.parts.map { part in
            let matches = try finder.matches(of: part, isShopping: isShopping, wearers: wearers)
            var term = Term(part: part, matches: matches)
            term.isSoughtInShops = part.isSoughtInShops || (isShopping && part.has(.interests))
            guard need.parts.count > 1, !part.isConcept else { return term }
            let word = part.words[0].folded
            // No word list has every verb, so verbs are also guessed from their endings.
            term.isVerb = need.parts.count > 2 && Stem.isLikeAVerb(word, in: need.language)
            term.isPlainWord = try term.isVerb || finder.tables.spelling.isReal(word)
            return term
        }
    }
}

/// A part of a need, with the places that answer it or speak of it.
struct Term {
    /// A match in a name with this score or more means that the word is at least half of the name.
    private static let ownNameScore = 0.75

    let part: Need.Part
    var matches: Matches
    /// Whether `Stock` decides which places answer the term.
    var isSoughtInShops = false
    /// Whether the term is an everyday word that names nothing in the lexicon.
    var isPlainWord = false
    var isVerb = false

    var isUnknownWord: Bool { matches.isEmpty && !part.isConcept && !isPlainWord }
    var isInShops: Bool { matches.values.contains { $0.place.isShop && $0.fit != .mention } }
    var isProperInterest: Bool { part.concepts.contains { $0.role == .interests && $0.isProper } }

    /// Whether the term is the name of some place, and neither a concept nor an everyday word.
    var isOwnName: Bool {
        guard !isPlainWord, !part.isConcept else { return false }
        return matches.values.contains { $0.score >= Self.ownNameScore && $0.mention.field == .name }
    }

    /// Whether some place answers both terms.
    func meets(_ other: Term) -> Bool {
        matches.contains { $0.value.fit != .mention && other.matches[$0.key].map { $0.fit != .mention } == true }
    }
}
