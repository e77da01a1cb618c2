import Platform

/// Finds the places that speak of one part of a need: by its concept, by its words, or in the user's notes.
struct Evidence {
    /// What each sort of evidence is worth, beside a mention of the concept itself.
    private enum Share {
        /// The very word, where the lexicon did not take it for the concept.
        static let bareWord = 0.45
        /// The very word, added to the concept, of which it may be only one sort.
        static let veryWord = 0.4
        static let beginning = 0.8
    }

    private enum Score {
        static let name = 0.6
        static let wholeName = 0.3
        static let address = 0.4
        /// Below this, a word was used in some other sense.
        static let least = 0.15
    }

    /// A shorter word is too often another in the other language: `red`, `pie`, `pan`.
    private static let shortestBareWord = 5
    /// A letter or two may be the start of a name, but would start some word of every description.
    private static let shortestBeginning = 3
    private static let longestQuotation = 4

    let guide: Guide
    let notes: NoteIndex
    /// The reader's.
    let language: Language

    var lexicon: LexiconDAO { guide.lexicon }
    private var index: SearchDAO { guide.searchDAO }
    var concepts: ConceptEvidence { ConceptEvidence(guide: guide, language: language) }

    func matches(of part: Need.Part) throws -> Matches {
        guard part.isConcept else { return try matches(ofWord: part.words[0].folded) }
        var matches = Matches()
        for sense in part.senses where matches.isEmpty {
            for concept in sense where concept.role.namesSomething {
                matches.keepBetter(of: try self.matches(of: concept))
            }
        }
        matches.keepBetter(of: try CompoundEvidence(evidence: self).matches(of: part, besides: matches))
        if part.words.count == 1 {
            let word = part.words[0].folded
            let isTelling = word.utf8.count >= Self.shortestBareWord && !part.isFaint
            let bare = try isTelling ? self.matches(ofWord: word) : inNames(word)
            let weighed = bare.weighed(for: part.concepts[0].role)
            matches.reinforce(with: weighed.filter { matches[$0.key] != nil }, share: Share.veryWord)
            matches.keepBetter(of: weighed, share: Share.bareWord)
        }
        return matches.filter { $0.value.score >= Score.least }
    }

    /// The places that have a word, or a concept, that begins with these letters.
    func matches(beginning letters: String, onlyInNames: Bool = false) throws -> Matches {
        guard !letters.utf8.allSatisfy(\.isASCIIDigit) else { return [:] }
        var matches = Matches(try index.postings(startingWith: .name(letters)), for: language, score: Self.nameScore)
        if !onlyInNames, letters.utf8.count >= Self.shortestBeginning {
            matches.keepBetter(of: Matches(try index.postings(startingWith: .stem(letters)), for: language))
            let addresses = try index.postings(startingWith: .address(letters))
            matches.keepBetter(of: Matches(addresses, for: language) { _ in Score.address })
            matches.keepBetter(of: notes.matches { $0.hasPrefix(letters) })
            let ids = try lexicon.phrases(completing: letters, in: language).map(\.concept).uniqued()
            for concept in try ids.compactMap(lexicon.concept) where concept.role.namesSomething {
                matches.keepBetter(of: try concepts.mentions(of: concept), share: Share.beginning)
            }
        }
        return matches.scaled(by: Share.beginning)
    }

    /// The places whose text has these very words side by side, as it may have a brand: `New Balance`.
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

    /// The places with a word in their name that sounds like this one.
    func matches(soundingLike word: String) throws -> Matches {
        Matches(try index.postings(of: .sound(Sound.of(word))), for: language, score: Self.nameScore)
    }

    func matches(of concept: Concept) throws -> Matches {
        var matches = try concepts.matches(of: concept)
        matches.keepBetter(of: try notes.matches(of: concept))
        return matches
    }

    func matches(ofWord word: String) throws -> Matches {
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
