/// A part of a need, with the places that speak of it.
struct Term {
    let part: Need.Part
    var matches: Matches
    /// Whether it is an everyday word that names nothing in the lexicon.
    var isPlainWord = false

    var isStranger: Bool { matches.isEmpty && !part.isConcept && !isPlainWord }
}

/// Which of a need's terms is the thing sought, and how the others bear on it.
struct NeedSyntax {
    /// The position of the thing sought.
    let head: Int
    private let terms: [Term]
    private let language: Language

    private var parts: [Need.Part] { terms.map(\.part) }

    /// The head is in the first group of words: its last in English (`running shoes for my son`), its first in Spanish.
    init?(_ terms: [Term], in language: Language) {
        let candidates = Self.candidates(among: terms)
        guard let first = candidates.first else { return nil }
        let groupEnd = terms.indices.first { $0 > first && terms[$0].part.link != nil } ?? terms.count
        let group = candidates.filter { $0 < groupEnd }
        // A Spanish sentence has its verbs, which are mostly unknown, before what it asks for.
        let chosen = (language == .english ? group.last : group.first { terms[$0].part.isSubject }) ?? first
        let listed = candidates.first { terms[$0].part.isListed && !terms[$0].matches.isEmpty }
        // With no `armería`, the shops for `caza` are what was wanted.
        let isShopKind = terms[chosen].part.concepts.contains { $0.role == .shops }
        let trade = candidates.first {
            isShopKind && terms[$0].part.isSubject && terms[$0].matches.values.contains(where: \.isShop)
        }
        head = terms[chosen].matches.isEmpty ? listed ?? trade ?? chosen : chosen
        self.terms = terms
        self.language = language
    }

    /// Whether a term makes another thing of the head: not any `helmet` will do for a `motorcycle helmet`, nor any
    /// café for a `cat café`, as any `shoes` may for `vegan shoes`.
    func definesHead(_ index: Int) -> Bool {
        let part = parts[index]
        let sought = parts[head]
        guard isBesideHead(index), !part.isQuality, !part.isVague, !terms[index].isPlainWord else { return false }
        guard !sought.concepts.contains(where: \.isProper) else { return false }
        let isGeneral = sought.isVague || (sought.isConcept && sought.concepts.allSatisfy(\.role.isKindOfPlace))
        return isGeneral
            || (part.isConcept && !part.isFaint && part.concepts.allSatisfy { $0.role.isThing && !$0.isProper })
    }

    /// With no concept to hold on to, the words are a name or a quotation, and all must be there. A shop's own name may
    /// do without the everyday ones: there is a Zara, though no `Zara Home`.
    func isRequired(_ index: Int) -> Bool {
        guard !parts.contains(where: \.isSubject) else { return false }
        let isName =
            !terms[head].isPlainWord && terms[head].matches.values.contains { $0.mentions.first?.field == .name }
        return !isName || !(terms[index].isPlainWord || parts[index].isQuality)
    }

    /// Whether a term stands where a noun that qualifies the head would.
    private func isBesideHead(_ index: Int) -> Bool {
        guard language == .spanish else { return index == head - 1 && parts[head].link == nil }
        return index == head + 1 && [nil, "de"].contains(parts[index].link)
    }

    /// The terms that say most about what is sought, of those that there are.
    private static func candidates(among terms: [Term]) -> [Int] {
        let nouns = terms.indices.filter { !terms[$0].part.isQuality }
        // `cloro para la piscina` asks for what nobody has, and not for a pool.
        let opensWithAbsentThing =
            terms.first?.matches.isEmpty == true && ["para", "for"].contains(terms.dropFirst().first?.part.link)
        let telling = nouns.filter { !terms[$0].isPlainWord || ($0 == 0 && opensWithAbsentThing) }
        let hasPurpose = terms.contains {
            $0.part.isSubject && !$0.part.isVague && $0.matches.values.contains(where: \.isShop)
        }
        let hasClearThing = terms.contains {
            !$0.part.isFaint && !$0.part.isVague && $0.part.concepts.contains(where: \.role.isThing)
        }
        let definite = telling.filter { !hasPurpose || !terms[$0].part.isVague }
        let clear = definite.filter { !terms[$0].part.isFaint || !hasClearThing }
        return [clear, nouns, Array(terms.indices)].first { !$0.isEmpty } ?? []
    }
}
