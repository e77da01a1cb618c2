/// Which of a need's terms is the thing sought, and how the others bear on it.
struct NeedSyntax {
    /// The index of the term for the thing sought.
    let head: Int
    private let terms: [Term]
    private let language: Language

    init?(_ terms: [Term], in language: Language) {
        let candidates = Self.wanted(among: Self.candidates(among: terms), in: terms)
        guard let byPosition = Self.head(byPositionAmong: candidates, in: terms, language: language) else { return nil }
        head = Self.substitute(for: byPosition, among: candidates, in: terms) ?? byPosition
        self.terms = terms
        self.language = language
    }

    /// Whether a term turns the head into a different thing. Not any `helmet` will do for a `motorcycle helmet`, nor
    /// any café for a `cat café`, whereas any shoe shop may have `red shoes`.
    func definesHead(_ index: Int) -> Bool {
        let part = terms[index].part
        let sought = terms[head].part
        let isForSale = terms[head].isSoughtInShops
        if part.concepts.contains(where: \.isStrict) { return true }
        // Where a shop has `Real Madrid` shirts, another club's will not do.
        if isForSale, terms[index].isProperInterest, terms[index].meets(terms[head]) { return true }
        // `cloro` is bleach, but `cloro para la piscina` is not.
        let isPurpose = index == head + 1 && ["para", "for"].contains(part.link) && part.audience.isEmpty
        if isForSale, isPurpose, sought.isAmbiguous, !terms[index].isVerb { return true }
        guard isBesideHead(index), !part.isQuality, !part.isVague, !terms[index].isVerb else { return false }
        guard !sought.concepts.contains(where: \.isProper) else { return false }
        // `sacos de cemento` are not just sacks, whether or not the lexicon knows cement.
        guard !terms[index].isPlainWord else {
            return part.link != nil && (sought.isVague || terms[head].isSoughtInShops)
        }
        let isGeneral = sought.isVague || (sought.isConcept && sought.concepts.allSatisfy(\.role.isKindOfPlace))
        let isNoun =
            part.isConcept && part.concepts.allSatisfy { !$0.isProper && !$0.isVague && ($0.role.isThing || isForSale) }
        return isGeneral || (isNoun && part.audience.isEmpty)
    }

    /// Whether a term narrows down the thing sought, and is not just background.
    func qualifiesHead(_ index: Int) -> Bool {
        let part = terms[index].part
        guard !terms[index].isVerb, part.followsWish || !terms[head].part.followsWish else { return false }
        if part.isVague { return part.has(.services) }
        // `for my mum` matters for a coat, and not for chocolates.
        if !part.audience.isEmpty, part.audience != .children {
            return terms[head].part.concepts.contains(where: \.isWorn)
        }
        return isBesideHead(index) || part.isQuality || !part.audience.isEmpty
            || (!part.isConcept && !terms[index].isPlainWord)
    }

    /// Whether every match must have this term. A query with no subject is a name or a quotation, so all its words are
    /// required. A shop's own name may do without the rest: `Zara Home` still finds a Zara.
    func isRequired(_ index: Int) -> Bool {
        guard !terms.contains(where: \.part.isSubject) else { return false }
        return index == head || !terms[head].isOwnName || terms[index].isUnknownWord
    }

    /// Whether a term stands where a noun that qualifies the head would.
    private func isBesideHead(_ index: Int) -> Bool {
        guard language == .spanish else { return index == head - 1 && terms[head].part.link == nil }
        return index == head + 1 && [nil, "de"].contains(terms[index].part.link)
    }

    /// Picks the head from the first group of words. It is the last in English (`running shoes for my son`), and the
    /// first in Spanish, after any unknown verbs.
    private static func head(byPositionAmong candidates: [Int], in terms: [Term], language: Language) -> Int? {
        guard let first = candidates.first else { return nil }
        let groupEnd = terms.indices.first { $0 > first && terms[$0].part.link != nil } ?? terms.count
        let group = candidates.filter { $0 < groupEnd }
        let isAllWords = !terms.contains(where: \.part.isSubject)
        if isAllWords, let name = group.first(where: { terms[$0].isOwnName }) { return name }
        guard language == .spanish else { return group.last }
        // In `llevar a los niños al circo`, the children are not what is sought.
        let thing = group.first { terms[$0].part.isThing && !terms[$0].part.isAmbiguous && !terms[$0].matches.isEmpty }
        let subject = group.first { terms[$0].part.isSubject } ?? first
        return terms[subject].part.has(.interests) && !terms[subject].matches.isEmpty ? thing ?? subject : subject
    }

    /// Returns another term that says better than `head` what is wanted, if there is one.
    private static func substitute(for head: Int, among candidates: [Int], in terms: [Term]) -> Int? {
        let sought = terms[head]
        guard !sought.matches.hasAnswer else {
            // For a `Real Madrid shirt`, the club's shop will do better than a shirtmaker.
            guard sought.part.has(.goods) else { return nil }
            return candidates.first { terms[$0].isProperInterest && terms[$0].isInShops && !terms[$0].meets(sought) }
        }
        return candidates.first { terms[$0].part.isListed && terms[$0].matches.hasAnswer }
    }

    /// Prefers the terms after a `wishing` word: in `tengo un cuadro y quiero un marco`, only the frame is wanted.
    private static func wanted(among candidates: [Int], in terms: [Term]) -> [Int] {
        let wished = candidates.filter { terms[$0].part.followsWish }
        return wished.contains { terms[$0].part.isThing && !terms[$0].matches.isEmpty } ? wished : candidates
    }

    /// Returns the terms that could be the head, leaving out qualities and weak words when there are better terms.
    private static func candidates(among terms: [Term]) -> [Int] {
        let nouns = terms.indices.filter { !terms[$0].part.isQuality }
        // `cloro para la piscina` asks for chlorine even if no place has any, and not for a pool.
        let isForSomething = ["para", "for"].contains(terms.dropFirst().first?.part.link)
        let opensWithAbsentThing = isForSomething && !terms[0].matches.hasAnswer
        var telling = nouns.filter { !terms[$0].isPlainWord || ($0 == 0 && opensWithAbsentThing) }

        let definite = terms.filter { $0.part.isSubject && !$0.part.isVague }
        if definite.contains(where: \.isInShops) { telling.removeAll { terms[$0].part.isVague } }
        let things = definite.filter(\.part.isThing)
        if things.contains(where: { !$0.part.isAmbiguous }) { telling.removeAll { terms[$0].part.isAmbiguous } }
        return [telling, nouns, Array(terms.indices)].first { !$0.isEmpty } ?? []
    }
}
