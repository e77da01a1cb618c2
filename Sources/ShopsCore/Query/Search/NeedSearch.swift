import Platform

/// Some words read as a need, with the places that speak of each part of it.
struct NeedSearch {
    /// For the words taken one by one, where they also make a phrase.
    private static let outweighedShare = 0.7

    let text: String
    private var need: Need
    private var terms: [Term] = []
    private let evidence: Evidence

    init(_ text: String, evidence: Evidence) throws {
        self.text = text
        self.evidence = evidence
        need = try Need(text, preferring: evidence.language, lexicon: evidence.lexicon)
        try gatherTerms()
        if let wider = try widened() {
            need = wider
            try gatherTerms()
        }
    }

    /// Whether the text is one phrase of the lexicon and nothing else.
    var isOneConcept: Bool { terms.count == 1 && terms[0].part.isConcept && terms[0].part.text.folded == text.folded }
    var isAllConcepts: Bool { terms.allSatisfy(\.part.isConcept) }
    /// The words that no place has, that name no concept, and that are not the plain words of a sentence.
    var strangers: [Word] { terms.filter(\.isStranger).map { $0.part.words[0] } }

    /// Lets the word at the very end of the text be the start of another.
    mutating func completeLastWord() throws {
        guard let last = terms.last?.part, last.words.count == 1, last.range.upperBound == text.utf8.count else {
            return
        }
        terms[terms.count - 1].matches.keepBetter(of: try evidence.matches(beginning: last.words[0].folded))
    }

    /// Lets each stranger be the start of a word, or if it is a real word, only of a name.
    mutating func completeStrangers() throws {
        for index in terms.indices where terms[index].isStranger {
            let word = terms[index].part.words[0].folded
            terms[index].matches = try evidence.matches(
                beginning: word, onlyInNames: evidence.guide.spellingDAO.isReal(word))
        }
    }

    /// The places that meet the need as it is worded, or with a scattered phrase brought together.
    func outcome() throws -> SearchOutcome {
        var outcome = try outcomeAsWorded()
        guard let rephrased = try Rephrasing(need: need, lexicon: evidence.lexicon).applied(to: text) else {
            return outcome
        }
        let other = try NeedSearch(rephrased, evidence: evidence).outcomeAsWorded()
        guard !other.matches.isEmpty else { return outcome }
        guard !outcome.matches.isEmpty else { return other }
        outcome.matches = outcome.matches.scaled(by: Self.outweighedShare)
        outcome.matches.keepBetter(of: other.matches)
        outcome.report.unmet.removeAll { !other.report.unmet.contains($0) }
        if other.report.inferred == nil { outcome.report.inferred = nil }
        return outcome
    }

    private func outcomeAsWorded() throws -> SearchOutcome {
        let ranking = NeedRanking(terms, of: need, placeCount: try max(1, evidence.guide.placeDAO.curatedCount()))
        var outcome = SearchOutcome(matches: ranking.matches, hasTail: terms.contains(where: \.part.isConcept))
        if outcome.matches.isEmpty {
            let closest = try ranking.head?.part.concepts.first.flatMap(evidence.lexicon.closest)
            let found = ([ranking.head].compactMap(\.self) + terms).filter { $0.part.isSubject && !$0.matches.isEmpty }
            let related = found.first?.part.concepts.first { $0.role.isThing }
            outcome.report.suggestion = (closest ?? related)?.name(in: evidence.language)
        } else {
            outcome.report.unmet = ranking.unmet.map(\.text)
            outcome.report.denials = need.denials
            if let head = ranking.head, head.matches.values.allSatisfy(\.isInferred) {
                outcome.report.inferred = head.part.text
            }
        }
        return outcome
    }

    private mutating func gatherTerms() throws {
        terms = try need.parts.map { part in
            var term = Term(part: part, matches: try evidence.matches(of: part))
            guard need.parts.count > 1, !part.isConcept else { return term }
            let word = part.words[0].folded
            // No list has every verb that a sentence may use.
            let isVerb = need.parts.count > 2 && Stem.isLikeAVerb(word, in: need.language)
            term.isPlainWord = try isVerb || evidence.guide.spellingDAO.isReal(word)
            return term
        }
    }

    /// The need with its phrases taken word by word, if no place has one of them but it is a sort of one of its words:
    /// there may be no `loose leaf tea`, and yet tea.
    private func widened() throws -> Need? {
        let absent = terms.filter { $0.matches.isEmpty && $0.part.words.count > 1 }.flatMap(\.part.concepts)
        guard !absent.isEmpty else { return nil }
        var wider = try Need(text, preferring: evidence.language, lexicon: evidence.lexicon, longest: 1)
        for thing in wider.parts.flatMap(\.concepts) where thing.role == .goods || thing.role == .sights {
            let sorts = absent.filter { $0.role == thing.role && $0.id != thing.id }
            guard try sorts.contains(where: { try evidence.lexicon.concept($0.id, isWithin: thing.id) }) else {
                continue
            }
            wider.settle(on: thing)
            return wider
        }
        // Of `productos mexicanos`, only one word says anything.
        return wider.parts.count == 1 && absent.allSatisfy { $0.role == .goods } ? wider : nil
    }
}
