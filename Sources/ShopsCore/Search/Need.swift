import Platform

/// A query read as what somebody needs: the things that it names, with the asking words left out.
struct Need {
    /// One concept of the query, or one word that the lexicon does not know.
    struct Part {
        var words: [Word]
        /// The part as it was typed.
        let text: String
        /// The concepts that the part can mean, grouped by language, with the query's language first.
        var senses: [[Concept]] = []
        var isAmbiguous = false
        /// The word such as `for` or `de` that comes before the part.
        var link: String?
        /// Whether the part comes after words such as `I need`.
        var followsWish = false

        /// The part's bytes in the query.
        var range: Range<Int> { words.byteRange }
        var isFigure: Bool { !isConcept && text.utf8.allSatisfy(\.isASCIIDigit) }
        var concepts: [Concept] { senses.first ?? [] }
        var isConcept: Bool { !senses.isEmpty }
        var isQuality: Bool { isConcept && concepts.allSatisfy { $0.role == .qualities } }
        var isSubject: Bool { isConcept && !isQuality }
        var isThing: Bool { concepts.contains(where: \.role.isThing) }
        var isSoughtInShops: Bool { concepts.contains(where: \.role.isSoughtInShops) }
        var audience: Audience { isThing ? [] : Audience(concepts.map(\.audience)) }
        var isVague: Bool { concepts.contains(where: \.isVague) }
        /// Whether the part follows `and` or `or`, and so is wanted in its own right.
        var isListed: Bool { link.map(Need.conjunctions.contains) ?? false }

        func has(_ role: Concept.Role) -> Bool {
            concepts.contains { $0.role == role }
        }
    }

    private static let mostWords = 24
    private static let links: Set<String> = [
        "for", "with", "in", "of", "from", "that", "at", "on", "by", "off", "de", "del", "para", "con", "en", "que",
        "por",
    ]
    private static let conjunctions: Set<String> = ["and", "or", "y", "o"]
    private static let beforeVerb: Set<String> = ["i", "we", "to"]
    private static let beforePronoun: Set<String> = ["donde", "que", "quien", "se"]

    private(set) var parts: [Part] = []
    /// Whether the query explicitly asks for a shop or to buy.
    private(set) var isBuying = false
    /// Whether the query asks to see something.
    private(set) var isVisiting = false
    /// Whether the query has only asking words, in which case they become its parts.
    private(set) var namesNothing = false
    /// What the query rules out, as it was typed: `without leather`.
    private(set) var denials: [String] = []
    let language: Language

    init(_ text: String, preferring preferred: Language, lexicon: LexiconDAO) throws {
        var all = Array(Word.words(in: text).prefix(Self.mostWords))
        // Nobody types the accent of `té`.
        for index in all.indices where all[index].folded == "te" {
            all[index].isSmall = Self.beforePronoun.contains(all[..<index].last?.folded ?? "")
        }
        let telling = all.withoutSmallWords
        let words = telling.isEmpty ? all : telling
        let readings = try [preferred, preferred.other].map { try WordSenses(words, in: $0, lexicon: lexicon) }
        let isOtherLanguage = readings[1].knownWords > readings[0].knownWords
        language = isOtherLanguage ? preferred.other : preferred

        let likelierFirst = isOtherLanguage ? readings.reversed() : readings
        let found = Self.parts(of: words, in: text, readings: likelierFirst)
        let nouns = Self.withoutVerbs(found, among: all)
        let links = all.filter { Self.links.contains($0.folded) || Self.conjunctions.contains($0.folded) }
        keep(Self.withoutMeasures(nouns, among: all), links: links.filter(\.isSmall), in: text)
    }

    private static func parts(of words: [Word], in text: String, readings: [WordSenses]) -> [Part] {
        var parts: [Part] = []
        var start = 0
        while start < words.count {
            let options = readings.map { $0.senses[start] }
            let length = options.joined().map(\.length).max() ?? 1
            let senses = options.map { likeliest(of: $0.filter { $0.length == length }) }.filter { !$0.isEmpty }
            let own = Array(words[start..<start + length])
            var part = Part(words: own, text: text.slice(own.byteRange))
            part.senses = senses.map { $0.map(\.concept) }
            part.isAmbiguous = senses.first?.contains(where: \.isAmbiguous) ?? false
            parts.append(part)
            start += length
        }
        return parts
    }

    /// Drops an unusual sense of goods when there is an everyday one: `sellos` are for letters before albums.
    private static func likeliest(of senses: [WordSenses.Sense]) -> [WordSenses.Sense] {
        guard senses.contains(where: { $0.concept.role == .goods && !$0.concept.sellers.isEmpty }) else {
            return senses
        }
        return senses.filter { $0.concept.role != .goods || !$0.isAmbiguous || !$0.concept.sellers.isEmpty }
    }

    /// Drops verbs that look like goods, as in `can I watch horse racing` and `to book a tour`.
    private static func withoutVerbs(_ parts: [Part], among words: [Word]) -> [Part] {
        let verbs = zip(words, words.dropFirst()).filter { beforeVerb.contains($0.0.folded) }.map(\.1.range)
        let leading = parts.dropLast().filter { part in
            let isVerb = part.words.count == 1 && verbs.contains(part.words[0].range)
            return !isVerb || part.concepts.first?.role != .goods
        }
        return leading + parts.suffix(1)
    }

    /// Drops quantities: `2 kg de naranjas` asks for oranges and `a bottle of wine` for wine, but `a bottle` stays.
    private static func withoutMeasures(_ parts: [Part], among words: [Word]) -> [Part] {
        let measured = zip(words, words.dropFirst()).filter { ["of", "de"].contains($0.1.folded) }.map(\.0.range)
        return parts.indices.compactMap { index in
            var part = parts[index]
            let isMeasure = part.senses.joined().contains { $0.role == .measures }
            let follows = index > 0 && parts[index - 1].isFigure
            let isQuantity = isMeasure && (follows || measured.contains(part.words[0].range))
            let isAmount =
                !part.isConcept && part.text.first?.isNumber == true && !part.isFigure && measured.contains(part.range)
            if index < parts.count - 1, isQuantity || isAmount { return nil }
            part.senses = part.senses.map { $0.filter { $0.role != .measures } }.filter { !$0.isEmpty }
            return part
        }
    }

    /// Sets `parts` without the asking words and the things denied. If nothing is left, every word is taken literally.
    private mutating func keep(_ all: [Part], links: [Word], in text: String) {
        var denial: Part?
        var hasWished = false
        // Beside a thing, a figure is a size, an age or a price, and would match only years and house numbers.
        let hasSubject = all.contains { $0.concepts.contains { $0.role.isThing || $0.role == .interests } }
        for var part in all where !(hasSubject && part.isFigure) {
            let roles = Set(part.concepts.map(\.role))
            isBuying = isBuying || roles.contains(.buying)
            isVisiting = isVisiting || roles.contains(.visiting)
            hasWished = hasWished || roles.contains(.wishing)
            part.followsWish = hasWished
            if part.words[0].gap != .space || roles.contains(.buying) { denial = nil }
            if roles.contains(.denying) { denial = part }
            guard roles.allSatisfy(\.namesSomething) else { continue }
            if let denied = denial {
                denials.append(text.slice(denied.range.lowerBound..<part.range.upperBound))
                denial = nil
                continue
            }
            if let previous = parts.last {
                let between = previous.range.upperBound..<part.range.lowerBound
                part.link = links.first { between.contains($0.range.lowerBound) }?.folded
            }
            parts.append(part)
        }
        guard parts.isEmpty else { return }
        namesNothing = true
        denials = []
        parts = all.flatMap(Self.takenLiterally)
    }

    private static func takenLiterally(_ part: Part) -> [Part] {
        let named = part.senses.map { $0.filter(\.role.namesSomething) }.filter { !$0.isEmpty }
        guard named.isEmpty else { return [Part(words: part.words, text: part.text, senses: named)] }
        return part.words.map { Part(words: [$0], text: $0.folded) }
    }
}

/// What a query's words can mean in one language.
struct WordSenses {
    struct Sense {
        let concept: Concept
        /// The number of words in the phrase.
        let length: Int
        let isAmbiguous: Bool
    }

    /// For each word, the phrases that start there, the longest first.
    private(set) var senses: [[Sense]] = []
    /// How many words belong to some phrase as they are written, before their relatives are tried.
    private(set) var knownWords = 0
    private let words: [Word]
    private let language: Language
    private let lexicon: LexiconDAO

    init(_ words: [Word], in language: Language, lexicon: LexiconDAO) throws {
        self.words = words
        self.language = language
        self.lexicon = lexicon
        let written = words.stems(in: language)
        senses = try senses(of: written)
        let known = Set(senses.enumerated().flatMap { start, found in start..<start + (found.first?.length ?? 0) })
        knownWords = known.count
        let related = try words.indices.map {
            known.contains($0) ? written[$0] : try relative(of: words[$0]) ?? written[$0]
        }
        if related != written { senses = try senses(of: related) }
    }

    private func senses(of stems: [String]) throws -> [[Sense]] {
        try words.indices.map { start in
            try lexicon.phrases(at: start, in: words, stems: stems, language: language).compactMap { phrase in
                guard let concept = try lexicon.concept(phrase.concept) else { return nil }
                return Sense(concept: concept, length: phrase.stems.count, isAmbiguous: phrase.isAmbiguous)
            }
        }
    }

    /// Returns the stem of a known relative, such as `repair` for `repaired`. Returns nil if the word as it is means
    /// something in the other language.
    private func relative(of word: Word) throws -> String? {
        guard try !startsPhrase(Stem.of(word.folded, in: language.other), in: language.other) else { return nil }
        let stems = Stem.relatives(of: word.folded, in: language).map { Stem.of($0, in: language) }
        return try stems.first { try startsPhrase($0, in: language) }
    }

    private func startsPhrase(_ stem: String, in language: Language) throws -> Bool {
        try !lexicon.phrases(startingWith: stem, in: language).isEmpty
    }
}
