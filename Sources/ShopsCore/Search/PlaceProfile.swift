/// What one place's texts say it is about: the words and concepts in them, each with how strongly.
///
/// Every mention adds strength by where it stands.
struct PlaceProfile {
    private enum Strength {
        static let category = 2.5
        /// For the goods that a kind of shop is named after.
        static let categoryGoods = 0.6
        static let categoryWord = 0.8
        static let keyword = 1.8
        static let highlight = 6.0
    }

    private enum Share {
        static let faint = 0.25
        static let insideLongerPhrase = 0.6
        /// Each of two translations of one text.
        static let translated = 0.6
    }

    private(set) var stems: [String: Tally] = [:]
    private(set) var concepts: [Int: Tally] = [:]
    /// The folded words of its texts other than the name and address.
    private(set) var words: [String] = []
    /// The concepts that it mentions other than within a proper name, such as its own.
    private var plainlyNamed: Set<Int> = []
    private let lexicon: Lexicon
    private let isShop: Bool
    /// Whether it is in a list of businesses, whose categories say what it is.
    private let isBusiness: Bool
    private var finder: PhraseFinder { PhraseFinder(lexicon: lexicon) }

    init(_ place: Place, details: PlaceDetails, lexicon: Lexicon) {
        self.lexicon = lexicon
        isShop = Standing(of: place).contains(.shop)
        isBusiness = place.trade != .other
        guard place.source != Place.mapSource else {
            addMapPoint(place, details: details)
            return
        }
        if place.isHighlight { addHighlight(after: place.categories.count) }
        for (position, category) in place.categories.enumerated() {
            add(category, at: position)
        }
        if let keywords = details.keywords { addKeywords(keywords) }
        if let authors = details.authors { addWords(of: authors, as: .authors) }
        if let venue = place.venue { addWords(of: venue, as: .venue) }
        addDescriptions(details.description)
        let broader = plainlyNamed.flatMap(lexicon.ancestors).map(\.id)
        let spokenOf = details.description[.spanish] == nil ? nil : plainlyNamed.union(broader)
        guard !place.isNameless else { return }
        addName(place.name, in: .spanish, spokenOf: spokenOf)
        if let name = place.englishName { addName(name, in: .english, spokenOf: spokenOf) }
    }

    /// They count as keywords do, since the user took the trouble to write them.
    mutating func addNotes(_ notes: String) {
        let affirmed = Word.words(in: notes).telling.affirmed
        for found in finder.phrases(in: affirmed, likelier: Language(guessedFrom: notes) ?? .spanish) {
            add(found, at: Mention(text: .note, range: found.range), strength: Strength.keyword)
        }
        add(affirmed, as: .note)
    }

    /// Its kind says more than its category. Its name only adds what fits that kind: a café called `La Farmacia` is none.
    private mutating func addMapPoint(_ place: Place, details: PlaceDetails) {
        let kinds = finder.phrases(in: Word.words(in: details.description.spanish ?? "").telling, likelier: .spanish)
        for found in kinds {
            let mention = Mention(text: .category, range: 0..<0)
            concepts[found.concept.id, default: Tally(mention)].add(mention, strength: Strength.category)
        }
        if let keywords = details.keywords { addKeywords(keywords) }
        guard !place.isNameless else { return }
        let own = Set(kinds.map(\.concept.id))
        let name = NameProfile(place.name, in: .spanish, isShop: true, spokenOf: nil, lexicon: lexicon)
        for found in name.phrases where own.isEmpty || lexicon.fits(found.concept, kinds: own) {
            add(found, at: Mention(text: .name, range: found.range), strength: name.strength(of: found))
        }
    }

    /// It is told as one more category.
    private mutating func addHighlight(after categoryCount: Int) {
        guard let id = lexicon.categoryConcepts[Category.highlights.key] else { return }
        let mention = Mention(text: .category, range: categoryCount..<categoryCount)
        concepts[id, default: Tally(mention)].add(mention, strength: isShop ? Strength.keyword : Strength.highlight)
    }

    private mutating func addName(_ text: String, in language: Language, spokenOf: Set<Int>?) {
        let name = NameProfile(text, in: language, isShop: isShop, spokenOf: spokenOf, lexicon: lexicon)
        for found in name.phrases {
            let mention = Mention(text: language == .spanish ? .name : .englishName, range: found.range)
            add(found, at: mention, strength: name.strength(of: found))
        }
    }

    private mutating func add(_ category: Category, at position: Int) {
        let mention = Mention(text: .category, range: position..<position)
        for word in category.terms.flatMap(\.foldedWords).uniqued() where word.utf8.count > 2 {
            for stem in Stem.inEitherLanguage(of: word) {
                stems[stem, default: Tally(mention)].add(mention, strength: Strength.categoryWord)
            }
            words.append(word)
        }
        let named = finder.phrases(in: Word.words(in: category.spanishName).telling, likelier: .spanish)
        // A concert in the category Music is no music shop.
        guard let id = lexicon.categoryConcepts[category.key], isBusiness || lexicon.concepts[id].role != .shops else {
            for found in named {
                add(found, at: mention, strength: Strength.category)
            }
            return
        }
        concepts[id, default: Tally(mention)].add(mention, strength: Strength.category)
        for found in named where found.concept.role == .goods && found.concept.id != id {
            add(found, at: mention, strength: Strength.categoryGoods)
        }
    }

    private mutating func addKeywords(_ keywords: String) {
        for found in finder.phrases(in: Word.words(in: keywords).telling, likelier: .spanish) {
            add(found, at: Mention(text: .keywords, range: found.range), strength: Strength.keyword)
        }
        addWords(of: keywords, as: .keywords)
    }

    private mutating func addWords(of line: String, as text: Mention.Text) {
        add(Word.words(in: line).telling, as: text)
    }

    private mutating func add(_ telling: [Word], as text: Mention.Text) {
        for word in telling {
            let mention = Mention(text: text, range: word.range)
            for stem in Stem.inEitherLanguage(of: word.folded) {
                stems[stem, default: Tally(mention)].add(mention, strength: Strength.keyword)
            }
            words.append(word.folded)
        }
    }

    private mutating func addDescriptions(_ description: LocalizedText) {
        let share = description.spanish != nil && description.english != nil ? Share.translated : 1
        // A text of no known language stands for both, and its phrases may be of either.
        let isOneText = description.spanish == description.english
        if let text = description.spanish { addDescription(text, in: .spanish, share: isOneText ? 1 : share) }
        if let text = description.english { addDescription(text, in: .english, share: share) }
    }

    private mutating func addDescription(_ written: String, in language: Language, share: Double) {
        let text: Mention.Text = language == .spanish ? .spanishDescription : .englishDescription
        let description = DescriptionProfile(written, in: language, lexicon: lexicon)
        for (word, stem) in zip(description.words, description.stems) {
            let mention = Mention(text: text, range: word.range)
            stems[stem, default: Tally(mention)].add(
                mention, strength: share * description.strength(of: word), in: language)
            words.append(word.folded)
        }
        for found in description.phrases {
            if !description.isInProperName(found) { plainlyNamed.insert(found.concept.id) }
            add(found, at: Mention(text: text, range: found.range), strength: share * description.strength(of: found))
        }
    }

    private mutating func add(_ found: PhraseFinder.Found, at mention: Mention, strength: Double) {
        let share = (found.isInside ? Share.insideLongerPhrase : 1) * (found.phrase.isFaint ? Share.faint : 1)
        if mention.field != .description { plainlyNamed.insert(found.concept.id) }
        let language = mention.field > .category ? found.phrase.language : nil
        concepts[found.concept.id, default: Tally(mention)].add(mention, strength: share * strength, in: language)
    }
}
