/// How strongly a place's name says that it is about each phrase in it.
struct NameProfile {
    private static let strength = 1.2
    /// Added in full for a phrase that is the whole name, and in proportion for one that is part of it.
    private static let wholeName = 3.0
    private static let englishShare = 0.7
    /// Scales a word that the rest of the name, or the description, does not confirm: `Scotch & Soda` sells clothes.
    private static let overruledShare = 0.25
    /// Scales the street in `Zara (Goya)`, and the trade in the name of a sight such as the `Casa de la Panadería`.
    private static let namesakeShare = 0.12
    /// The word after one of these titles is a person's name.
    private static let titles: Set<String> = ["san", "santa", "santo", "don", "dona"]

    let phrases: [PhraseFinder.Found]
    private let words: [Word]
    /// The length of the name in bytes, without any branch in brackets.
    private let ownLength: Int
    private let isShop: Bool
    private let language: Language
    private let spokenOf: Set<Int>?
    private let lexicon: Lexicon

    /// `spokenOf` has the concepts in the place's other texts, or is nil if the place has no description.
    init(_ name: String, in language: Language, isShop: Bool, spokenOf: Set<Int>?, lexicon: Lexicon) {
        let words = Word.words(in: name).withoutSmallWords
        phrases = PhraseFinder(lexicon: lexicon).phrases(in: words, likelier: language).filter { found in
            found.phrase.isProper || !Self.titles.contains(found.previousWord(in: words) ?? "")
        }
        self.words = words
        ownLength = NameWords.ownLength(of: name)
        self.isShop = isShop
        self.language = language
        self.spokenOf = spokenOf
        self.lexicon = lexicon
    }

    func strength(of found: PhraseFinder.Found) -> Double {
        let coverage = Double(found.positions.count) / Double(words.count)
        var strength = Self.strength + Self.wholeName * coverage
        if isEnglishInSpanishName(found) { strength *= Self.englishShare }
        if isNamesake(found) { return strength * Self.namesakeShare }
        return isMeant(found) ? strength : strength * Self.overruledShare
    }

    /// Whether the phrase really describes the place, and is not just what the place happens to be called.
    func isMeant(_ found: PhraseFinder.Found) -> Bool {
        let isForeign = isEnglishInSpanishName(found)
        let mayBeFanciful = isForeign || !found.concept.role.isKindOfPlace
        let isFanciful = mayBeFanciful && spokenOf?.contains(found.concept.id) == false
        // With no description to confirm the goods in a name, only the first word of a Spanish name can be trusted.
        let isUnbacked = spokenOf == nil && found.concept.role.isStock && (isForeign || found.positions.lowerBound > 0)
        return !isNamesake(found) && !isFanciful && !isUnbacked && !isOverruled(found)
    }

    private func isEnglishInSpanishName(_ found: PhraseFinder.Found) -> Bool {
        found.phrase.language == .english && language == .spanish
    }

    private func isNamesake(_ found: PhraseFinder.Found) -> Bool {
        let isLateTrade = found.concept.role == .shops && found.positions.lowerBound > 0 && language == .spanish
        return found.range.lowerBound > ownLength || (isLateTrade && !isShop)
    }

    /// A Spanish name starts with what the place is: `Jardines del Palacio` is no palace, and `Café Gijón` no coffee.
    private func isOverruled(_ found: PhraseFinder.Found) -> Bool {
        let kind = phrases.first { $0.concept.role.isKindOfPlace && $0.phrase.language == .spanish }
        guard let kind else { return false }
        guard found.concept.role.isKindOfPlace else {
            return found.positions == kind.positions && kind.concept.role == .sights
        }
        guard found.positions.lowerBound >= kind.positions.upperBound else { return false }
        return !lexicon.ancestors(of: found.concept.id).contains { $0.id == kind.concept.id }
    }
}
