import Platform

/// How a description uses each of its words and phrases: how prominently, and whether about the place itself.
struct DescriptionProfile {
    private static let openingStrength = 1.1
    private static let passingStrength = 0.8
    /// Scales a phrase about something else: `Calle del Pez` sells no fish, and `next to the church` is no church.
    private static let ofSomethingElseShare = 0.35
    /// Scales a kind of place that is named after the opening sentence.
    private static let lateKindShare = 0.55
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
    private static let beforeFormer: Set<String> = ["antiguo", "antigua", "viejo", "vieja", "former", "old"]
    private static let demonstratives: Set<String> = ["esta", "este", "this"]
    private static let beforeSpeciality: Set<String> = [
        "especializada", "especializado", "especialista", "especialistas", "especialidad", "dedicada", "dedicado",
        "tienda", "firma", "venta", "specialises", "specializes", "specialising", "specializing",
    ]
    /// After goods, these words introduce what the goods are made of or are for.
    private static let beforeIngredient: Set<String> = ["de", "del", "con", "para", "al", "of", "with", "for"]

    let words: [Word]
    let stems: [String]
    let phrases: [PhraseFinder.Found]
    private let text: String
    private let openingEnd: Int
    private let passing: Double
    private let history: [Range<Int>]
    private let surroundings: [Range<Int>]
    /// The byte at which each phrase for goods ends, by the position of the word after it.
    private var goodsEnds: [Int: Int] = [:]

    init(_ description: String, in language: Language, lexicon: Lexicon) {
        text = description
        let all = Word.words(in: description)
        // A full stop among the first three words belongs to an abbreviation.
        let secondSentence = all.dropFirst(3).first { $0.gap == .sentence }
        openingEnd = min(secondSentence?.range.lowerBound ?? .max, Self.openingBytes)
        history = all.history
        surroundings = all.surroundings
        words = all.withoutSmallWords.affirmed
        stems = words.stems(in: language)
        phrases = PhraseFinder(lexicon: lexicon).phrases(in: words, stems: stems, language: language)
        let brevity = (Self.usualLength / Double(max(1, words.count))).squareRoot()
        passing = Self.passingStrength * min(1, brevity)
        for found in phrases where found.concept.role == .goods && !found.phrase.isAmbiguous && !found.concept.isVague {
            goodsEnds[found.positions.upperBound] = found.range.upperBound
        }
    }

    func strength(of word: Word) -> Double {
        word.range.lowerBound < openingEnd ? Self.openingStrength : passing
    }

    func strength(of found: PhraseFinder.Found) -> Double {
        var strength = strength(of: found.firstWord)
        if isOfSomethingElse(found) || isOfPastTrade(found) { strength *= Self.ofSomethingElseShare }
        if found.concept.role.isKindOfPlace, found.range.lowerBound >= openingEnd { strength *= Self.lateKindShare }
        return strength
    }

    func use(of found: PhraseFinder.Found, in text: Mention.Text) -> PlaceProfile.PhraseUse {
        let before = words[..<found.positions.lowerBound].suffix(2).map(\.folded)
        var use = PlaceProfile.PhraseUse(concept: found.concept, mention: Mention(text: text, range: found.range))
        use.isInOpening = found.range.lowerBound < openingEnd
        use.isSpeciality = before.last.map(Self.beforeSpeciality.contains) ?? false
        // `Esta mercería se fundó en 1908` describes today's shop, although the sentence is about its past.
        let isThisOne = found.concept.role == .shops && before.contains(where: Self.demonstratives.contains)
        use.isPlain = !isOfSomethingElse(found) && !isIngredient(found) && (isThisOne || !isOfPastTrade(found))
        let isSingular = !found.firstWord.folded.hasSuffix("s")
        let isFormer = before.last.map(Self.beforeFormer.contains) ?? false
        use.introducesPlace = isSingular && (isThisOne || (use.isInOpening && !isFormer))
        return use
    }

    func isInProperName(_ found: PhraseFinder.Found) -> Bool {
        guard !found.phrase.isProper, found.firstWord.isCapitalised else { return false }
        return found.firstWord.isProper || words.dropFirst(found.positions.upperBound).first?.isProper == true
    }

    private func isOfSomethingElse(_ found: PhraseFinder.Found) -> Bool {
        let previous = found.previousWord(in: words) ?? ""
        let isAround = surroundings.contains(where: found.range.overlaps) && isListed(found)
        let isNeighbour = found.concept.role.isKindOfPlace && (isAround || Self.beforeNeighbour.contains(previous))
        let isNamesake =
            found.phrase.isProper && found.firstWord.gap == .space && Self.beforeNamesake.contains(previous)
        return isNeighbour || isNamesake || isInProperName(found)
    }

    /// Whether `and` or `y` comes before the phrase, as in `junto a la iglesia y la chocolatería`.
    private func isListed(_ found: PhraseFinder.Found) -> Bool {
        let previousEnd = words[..<found.positions.lowerBound].last?.range.upperBound ?? 0
        return ["y", "and"].contains(text.slice(previousEnd..<found.range.lowerBound).foldedWords.first)
    }

    /// Whether the phrase is about a shop's past. Sights are exempt, since they are visited for their history.
    private func isOfPastTrade(_ found: PhraseFinder.Found) -> Bool {
        [.goods, .shops].contains(found.concept.role) && history.contains(where: found.range.overlaps)
    }

    /// `tarta de queso` offers no cheese, nor `fundas para móviles` any phones.
    private func isIngredient(_ found: PhraseFinder.Found) -> Bool {
        guard found.concept.role == .goods, let end = goodsEnds[found.positions.lowerBound] else { return false }
        return text.slice(end..<found.range.lowerBound).foldedWords.contains(where: Self.beforeIngredient.contains)
    }
}
