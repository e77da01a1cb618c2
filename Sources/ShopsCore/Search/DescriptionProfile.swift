/// How strongly a description says that its place is about each word and phrase in it.
struct DescriptionProfile {
    private static let openingStrength = 1.1
    private static let passingStrength = 0.8
    /// `Calle del Pez` sells no fish, and `next to the church` is no church.
    private static let ofSomethingElseShare = 0.35
    /// For a kind of place that is named after the opening.
    private static let lateKindShare = 0.55
    /// For what was sold there once.
    private static let pastShare = 0.55
    /// A description says what a place is in its first sentence, or this many bytes of it.
    private static let openingBytes = 260
    /// A mention counts for less in a description longer than this many words.
    private static let usualLength = 80.0
    private static let beforeNeighbour: Set<String> = [
        "junto", "frente", "cerca", "lado", "encima", "detras", "proximo", "proxima", "pasos", "metros", "near", "next",
        "opposite", "beside", "behind",
    ]
    private static let beforeNamesake: Set<String> = [
        "calle", "plaza", "glorieta", "paseo", "avenida", "barrio", "parque", "torre", "metro",
    ]

    let words: [Word]
    let stems: [String]
    let phrases: [PhraseFinder.Found]
    private let openingEnd: Int
    private let passing: Double
    private let history: [Range<Int>]

    init(_ description: String, in language: Language, lexicon: Lexicon) {
        let all = Word.words(in: description)
        // A full stop among the first words is an abbreviation's.
        let secondSentence = all.dropFirst(3).first { $0.gap == .sentence }
        openingEnd = min(secondSentence?.range.lowerBound ?? .max, Self.openingBytes)
        history = all.history
        words = all.telling.affirmed
        stems = words.stems(in: language)
        phrases = PhraseFinder(lexicon: lexicon).phrases(in: words, stems: stems, language: language)
        let brevity = (Self.usualLength / Double(max(1, words.count))).squareRoot()
        passing = Self.passingStrength * min(1, brevity)
    }

    func strength(of word: Word) -> Double {
        word.range.lowerBound < openingEnd ? Self.openingStrength : passing
    }

    func strength(of found: PhraseFinder.Found) -> Double {
        var strength = strength(of: found.firstWord)
        let isKind = found.concept.role.isKindOfPlace
        if isOfSomethingElse(found) { strength *= Self.ofSomethingElseShare }
        if isOfPastTrade(found) { strength *= Self.pastShare }
        if isKind, found.range.lowerBound >= openingEnd { strength *= Self.lateKindShare }
        return strength
    }

    func isInProperName(_ found: PhraseFinder.Found) -> Bool {
        guard !found.phrase.isProper, found.firstWord.isCapitalised else { return false }
        return found.firstWord.isProper || words.dropFirst(found.positions.upperBound).first?.isProper == true
    }

    private func isOfSomethingElse(_ found: PhraseFinder.Found) -> Bool {
        let previous = found.previousWord(in: words) ?? ""
        let isNeighbour = found.concept.role.isKindOfPlace && Self.beforeNeighbour.contains(previous)
        let isNamesake =
            found.phrase.isProper && found.firstWord.gap == .space && Self.beforeNamesake.contains(previous)
        return isNeighbour || isNamesake || isInProperName(found)
    }

    /// A sight is visited for its history, but nothing can be bought from a shop's.
    private func isOfPastTrade(_ found: PhraseFinder.Found) -> Bool {
        [.goods, .shops].contains(found.concept.role) && history.contains(where: found.range.overlaps)
    }
}
