import Platform

/// Finds the places that answer one part of a need: those that sell it, or else speak of it by concept or by word.
struct TermFinder {
    /// What each sort of evidence is worth, compared with a mention of the concept itself.
    private enum Share {
        /// A text has the typed word, but the lexicon did not take it for the concept.
        static let plainWord = 0.45
        /// The place is of a kind that always has the thing, as a zoo has penguins.
        static let kind = 0.45
        /// The texts mention the concept's parts separately: a museum, and modern art.
        static let parts = 0.75
        static let beginning = 0.8
    }

    private enum Score {
        static let name = 0.6
        static let wholeName = 0.3
        static let address = 0.4
        /// With this weight or more, a place counts as the kind of place that it mentions.
        static let kind = 0.45
        /// Below this score, a word was used in some other sense.
        static let least = 0.15
    }

    /// A shorter word too often means something else in the other language: `red`, `pie`, `pan`.
    private static let shortestPlainWord = 5
    /// A letter or two may be the start of a name, but would start some word of every description.
    private static let shortestBeginning = 3
    private static let longestQuotation = 4

    let tables: SearchTables
    let notes: NoteIndex
    /// The reader's language.
    let language: Language

    private var index: SearchDAO { tables.index }
    private var stock: Stock { Stock(tables: tables, notes: notes, language: language) }

    /// With `isShopping`, an interest stands for the shops that cater for it.
    func matches(of part: Need.Part, isShopping: Bool, wearers: Audience) throws -> Matches {
        guard part.isConcept else { return try matches(ofWord: part.words[0].folded) }
        var matches = Matches()
        for sense in part.senses where matches.isEmpty {
            let isForSale = sense.contains { $0.role.isSoughtInShops }
            for concept in sense where concept.role.namesSomething {
                if concept.role.isSoughtInShops || (concept.role == .interests && isShopping) {
                    matches.keepBetter(of: try stock.sellers(of: concept, for: wearers))
                    matches.merge(try mentions(of: concept).changing { $0.fit = .mention }) { seller, _ in seller }
                } else if isForSale, concept.role == .qualities {
                    // `naranja` is also a colour, and a search for oranges must not offer an orange sofa.
                    matches.merge(try mentions(of: concept).changing { $0.fit = .mention }) { seller, _ in seller }
                } else {
                    matches.keepBetter(of: try places(about: concept))
                }
            }
        }
        guard part.words.count == 1, !part.isSoughtInShops, !(isShopping && part.has(.interests)) else {
            return matches
        }
        let word = part.words[0].folded
        let isTelling = word.utf8.count >= Self.shortestPlainWord && !part.isAmbiguous
        let byWord = try isTelling ? self.matches(ofWord: word) : inNames(word)
        matches.keepBetter(
            of: byWord.filter { $0.value.score * Share.plainWord >= Score.least }, share: Share.plainWord)
        return matches
    }

    /// Finds the places with a word, or a concept, that begins with these letters.
    func matches(beginning letters: String, onlyInNames: Bool = false) throws -> Matches {
        guard !letters.utf8.allSatisfy(\.isASCIIDigit) else { return [:] }
        var matches = Matches(try index.postings(startingWith: .name(letters)), for: language, score: Self.nameScore)
        if !onlyInNames, letters.utf8.count >= Self.shortestBeginning {
            matches.keepBetter(of: Matches(try index.postings(startingWith: .stem(letters)), for: language))
            let addresses = try index.postings(startingWith: .address(letters))
            matches.keepBetter(of: Matches(addresses, for: language) { _ in Score.address })
            matches.keepBetter(of: notes.matches { $0.hasPrefix(letters) })
            let ids = try tables.lexicon.phrases(completing: letters, in: language).map(\.concept).uniqued()
            for concept in try ids.compactMap(tables.lexicon.concept) where concept.role.namesSomething {
                matches.keepBetter(of: try mentions(of: concept), share: Share.beginning)
            }
        }
        return matches.scaled(by: Share.beginning)
    }

    /// Finds the places whose text has exactly these words side by side, such as the brand `New Balance`.
    func matches(quoting text: String) throws -> Matches {
        let words = Word.words(in: text)
        guard (2...Self.longestQuotation).contains(words.count) else { return [:] }
        let common = Matches.common(to: try words.map { try matches(ofWord: $0.folded) })
        return common.filter { _, match in
            zip(match.mentions, match.mentions.dropFirst()).allSatisfy {
                $0.text == $1.text && $0.range.upperBound + 1 == $1.range.lowerBound
            }
        }
    }

    /// Finds the places with a word in their name that sounds like this one.
    func matches(soundingLike word: String) throws -> Matches {
        Matches(try index.postings(of: .sound(Sound.of(word))), for: language, score: Self.nameScore)
    }

    private func mentions(of concept: Concept) throws -> Matches {
        Matches(try index.postings(of: .concept(concept.id)), for: language)
    }

    /// Finds the places that are about a sight, a subject or a quality.
    private func places(about concept: Concept) throws -> Matches {
        var matches = try mentions(of: concept)
        for kind in try concept.sellers.compactMap(tables.lexicon.concept) {
            let term: IndexTerm = kind.role == .shops ? .kind(kind.id) : .concept(kind.id)
            let places = try index.postings(of: term).filter { $0.weight >= Score.kind }
            matches.keepBetter(of: Matches(places, for: language) { min($0.weight, Score.name) }, share: Share.kind)
        }
        let parts = try concept.broader.compactMap(tables.lexicon.concept)
        if parts.count > 1, !concept.isProper, parts.contains(where: { !$0.role.isThing }) {
            matches.keepBetter(of: Matches.common(to: try parts.map(mentions)), share: Share.parts)
        }
        matches.keepBetter(of: try notes.matches(of: concept))
        return matches.values.contains { $0.score < Score.least }
            ? matches.filter { $0.value.score >= Score.least } : matches
    }

    private func matches(ofWord word: String) throws -> Matches {
        let stems = Stem.inEitherLanguage(of: word)
        var matches = Matches(try stems.flatMap { try index.postings(of: .stem($0)) }, for: language)
        matches.keepBetter(of: try inNames(word))
        matches.keepBetter(of: Matches(try index.postings(of: .address(word)), for: language) { _ in Score.address })
        matches.keepBetter(of: notes.matches { Stem.inEitherLanguage(of: $0).contains(where: stems.contains) })
        return matches
    }

    private func inNames(_ word: String) throws -> Matches {
        let terms = NameWords.forms(of: word).map(IndexTerm.name) + [.joinedName(word)]
        return Matches(try terms.flatMap(index.postings(of:)), for: language, score: Self.nameScore)
    }

    private static func nameScore(of posting: Posting) -> Double {
        Score.name + Score.wholeName * posting.weight
    }
}
