import Platform

/// What one place's texts say: the words and concepts in them, each with how much the place is about it. That only
/// ranks places. `PlaceKinds` and `Stock` decide what a place is and what it sells.
struct PlaceProfile {
    /// One occurrence of a phrase of the lexicon in a place's texts.
    struct PhraseUse {
        let concept: Concept
        let mention: Mention
        /// Whether the phrase describes the place today, and not a proper name, a neighbour, the past or an ingredient.
        var isPlain = true
        /// Whether the phrase usually means something else.
        var isAmbiguous = false
        /// Whether the phrase is in the name, a keyword or a note, or in the first sentence of the description.
        var isInOpening = false
        var opensText = false
        /// Whether the phrase says what the place is, as in `esta pequeña mercería`.
        var introducesPlace = false
        /// Whether the phrase says what the place deals in, as in `tienda especializada en juegos de mesa`.
        var isSpeciality = false
    }

    /// The strength that a mention adds, by the text that it is in. For descriptions, see `DescriptionProfile`.
    private enum Strength {
        static let category = 2.5
        static let categoryWord = 0.8
        static let keyword = 1.8
        static let highlight = 6.0
    }

    private enum Share {
        static let ambiguous = 0.25
        static let insideLongerPhrase = 0.6
        /// Scales a description that comes in both languages, since its mentions are counted twice.
        static let translated = 0.6
    }

    let isShop: Bool
    private(set) var stems: [String: MentionTally] = [:]
    private(set) var concepts: [Int: MentionTally] = [:]
    private(set) var uses: [PhraseUse] = []
    /// The kinds that the place has according to its categories or the map.
    private(set) var categoryKinds: [(id: Int, isCoarse: Bool)] = []
    /// The folded words of the place's texts, other than its name and address.
    private(set) var words: [String] = []
    /// The concepts that the place mentions outside any proper name, including its own.
    private var plainlyNamed: Set<Int> = []
    private let lexicon: Lexicon
    private var finder: PhraseFinder { PhraseFinder(lexicon: lexicon) }

    /// `notes` are the notes that were imported with one of the user's own places.
    init(_ place: Place, details: PlaceDetails, notes: String?, lexicon: Lexicon) {
        self.lexicon = lexicon
        isShop = place.lists.contains(.shops) || place.trade == .shop
        if place.source == Place.mapSource {
            addMapKind(named: details.description.spanish ?? "")
        } else {
            if place.isHighlight { addHighlight(after: place.categories.count) }
            for (position, category) in place.categories.enumerated() {
                add(category, at: position, isBusiness: isShop || place.trade != .other)
            }
            addDescriptions(details.description)
            if place.schedule?.isRoundTheClock == true { addRoundTheClock() }
        }
        if let keywords = details.keywords { addLine(keywords, as: .keywords, in: .spanish) }
        if let authors = details.authors { addWords(Word.words(in: authors).withoutSmallWords, as: .authors) }
        if let venue = place.venue { addWords(Word.words(in: venue).withoutSmallWords, as: .venue) }
        if let noted = details.labelled.searchedText(after: notes) {
            addLine(noted, as: .note, in: Language(guessedFrom: noted) ?? .spanish)
        }
        guard !place.isNameless else { return }
        let broader = plainlyNamed.flatMap(lexicon.ancestors).map(\.id)
        let spokenOf = details.description[.spanish] == nil ? nil : plainlyNamed.union(broader)
        addName(place.name, in: .spanish, spokenOf: spokenOf)
        if let name = place.englishName { addName(name, in: .english, spokenOf: spokenOf) }
    }

    /// The phrases that plainly name a kind of shop.
    var shopUses: [PhraseUse] { uses.filter { $0.concept.role == .shops && $0.isPlain } }

    /// The kinds of sight that the place says it is, as in its name or the opening of its description.
    var statedKinds: [Concept] {
        let stated = uses.filter { use in
            guard use.isPlain, use.concept.role == .sights else { return false }
            switch use.mention.field {
            case .name: return use.opensText
            case .description: return use.introducesPlace && !use.concept.isProper
            default: return true
            }
        }
        return stated.map(\.concept)
    }

    /// Whether a text other than the name mentions a kind of shop, or goods in which that kind specialises.
    func speaks(of kind: Int) -> Bool {
        uses.contains { use in
            guard use.isPlain, !use.isAmbiguous, use.mention.field != .name else { return false }
            return use.concept.id == kind || use.concept.sellers.first == kind
        }
    }

    private mutating func addMapKind(named name: String) {
        let mention = Mention(text: .category, range: 0..<0)
        for found in finder.phrases(in: Word.words(in: name).withoutSmallWords, likelier: .spanish)
        where !found.isInside {
            concepts[found.concept.id, default: MentionTally(mention)].add(mention, strength: Strength.category)
            plainlyNamed.insert(found.concept.id)
            if found.concept.role.isKindOfPlace { categoryKinds.append((found.concept.id, false)) }
        }
    }

    /// Records being a highlight as one more category, after the place's real ones.
    private mutating func addHighlight(after categoryCount: Int) {
        guard let id = lexicon.categoryConcepts[Category.highlights.key]?.id else { return }
        let mention = Mention(text: .category, range: categoryCount..<categoryCount)
        concepts[id, default: MentionTally(mention)].add(
            mention, strength: isShop ? Strength.keyword : Strength.highlight)
    }

    /// Lets `24 hour pharmacy` find a place that says so only in its hours.
    private mutating func addRoundTheClock() {
        guard let id = lexicon.id(named: "open 24 hours") else { return }
        let mention = Mention(kind: id)
        concepts[id, default: MentionTally(mention)].add(mention, strength: Strength.keyword)
    }

    private mutating func addName(_ text: String, in language: Language, spokenOf: Set<Int>?) {
        let name = NameProfile(text, in: language, isShop: isShop, spokenOf: spokenOf, lexicon: lexicon)
        for found in name.phrases {
            let mention = Mention(text: language == .spanish ? .name : .englishName, range: found.range)
            var use = PhraseUse(concept: found.concept, mention: mention, isInOpening: true)
            use.isPlain = name.isMeant(found)
            use.opensText = found.positions.lowerBound == 0 && found.phrase.language == language
            add(use, as: found, strength: name.strength(of: found))
        }
    }

    private mutating func add(_ category: Category, at position: Int, isBusiness: Bool) {
        let mention = Mention(text: .category, range: position..<position)
        for word in category.terms.flatMap(\.foldedWords).uniqued() where word.utf8.count > 2 {
            for stem in Stem.inEitherLanguage(of: word) {
                stems[stem, default: MentionTally(mention)].add(mention, strength: Strength.categoryWord)
            }
            words.append(word)
        }
        // A concert in the category Music is no music shop.
        if let kind = lexicon.categoryConcepts[category.key], isBusiness || lexicon.concepts[kind.id].role != .shops {
            concepts[kind.id, default: MentionTally(mention)].add(mention, strength: Strength.category)
            categoryKinds.append(kind)
            return
        }
        for found in finder.phrases(in: Word.words(in: category.spanishName).withoutSmallWords, likelier: .spanish) {
            // A known category is a broad heading, and no one shop under it has everything that it names.
            add(
                PhraseUse(concept: found.concept, mention: mention, isPlain: !category.isKnown), as: found,
                strength: Strength.category)
            if found.concept.role == .shops, isBusiness { categoryKinds.append((found.concept.id, category.isKnown)) }
        }
    }

    /// Adds keywords or notes. They count for more than a description, since somebody took the trouble to write them.
    private mutating func addLine(_ line: String, as text: Mention.Text, in language: Language) {
        let affirmed = Word.words(in: line).withoutSmallWords.affirmed
        for found in finder.phrases(in: affirmed, likelier: language) {
            let use = PhraseUse(
                concept: found.concept, mention: Mention(text: text, range: found.range), isInOpening: true)
            add(use, as: found, strength: Strength.keyword)
        }
        addWords(affirmed, as: text)
    }

    private mutating func addWords(_ telling: [Word], as text: Mention.Text) {
        for word in telling {
            let mention = Mention(text: text, range: word.range)
            for stem in Stem.inEitherLanguage(of: word.folded) {
                stems[stem, default: MentionTally(mention)].add(mention, strength: Strength.keyword)
            }
            words.append(word.folded)
        }
    }

    private mutating func addDescriptions(_ description: LocalizedText) {
        let share = description.spanish != nil && description.english != nil ? Share.translated : 1
        // A text of unknown language is stored as both, and its phrases may be in either.
        let isOneText = description.spanish == description.english
        if let text = description.spanish { addDescription(text, in: .spanish, share: isOneText ? 1 : share) }
        if let text = description.english { addDescription(text, in: .english, share: share) }
    }

    private mutating func addDescription(_ written: String, in language: Language, share: Double) {
        let text: Mention.Text = language == .spanish ? .spanishDescription : .englishDescription
        let description = DescriptionProfile(written, in: language, lexicon: lexicon)
        for (word, stem) in zip(description.words, description.stems) {
            let mention = Mention(text: text, range: word.range)
            stems[stem, default: MentionTally(mention)].add(
                mention, strength: share * description.strength(of: word), in: language)
            words.append(word.folded)
        }
        for found in description.phrases {
            if !description.isInProperName(found) { plainlyNamed.insert(found.concept.id) }
            add(description.use(of: found, in: text), as: found, strength: share * description.strength(of: found))
        }
    }

    private mutating func add(_ said: PhraseUse, as found: PhraseFinder.Found, strength: Double) {
        var use = said
        use.isAmbiguous = found.phrase.isAmbiguous
        // An ambiguous phrase, or one inside a longer phrase, never says what a place is.
        if found.concept.role.isKindOfPlace, found.phrase.isAmbiguous || found.isInside { use.isPlain = false }
        uses.append(use)

        let mention = use.mention
        let share = (found.isInside ? Share.insideLongerPhrase : 1) * (found.phrase.isAmbiguous ? Share.ambiguous : 1)
        if mention.field != .description { plainlyNamed.insert(found.concept.id) }
        let language = mention.field > .category ? found.phrase.language : nil
        concepts[found.concept.id, default: MentionTally(mention)].add(
            mention, strength: share * strength, in: language)
    }
}
