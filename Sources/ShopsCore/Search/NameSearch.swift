import Platform

/// Finds places by their names alone.
struct NameSearch {
    /// A name with all the words scores `base`, plus up to `wholeName` for the share of the name that they make up.
    private static let base = 0.7
    private static let wholeName = 0.29
    private static let beginningShare = 0.85
    /// Fewer letters than this begin too many names, and sound like too many.
    private static let shortestJoined = 6
    /// A name with this many sounds or more may have one slip per `soundsPerSlip`, but not in its first `sureSounds`.
    private static let shortestNearSound = 9
    private static let soundsPerSlip = 4
    private static let sureSounds = 3

    let tables: SearchTables
    private var index: SearchDAO { tables.index }

    /// Finds the places of exactly this name, and the branches of a chain of this name.
    func exact(_ text: String) throws -> Matches {
        var matches = Matches(try index.postings(of: .chain(text.folded)), for: .spanish) { _ in Self.score(of: [1]) }
        for place in try tables.directory.keys(foldedName: text.folded).compactMap(tables.directory.place) {
            let facts = PlaceFacts(
                isShop: place.trade == .shop, isMapPoint: place.isMapPoint, hasHours: place.schedule != nil,
                coordinate: place.coordinate)
            let mention = matches[place.key]?.mention ?? Mention(text: .name, range: 0..<Limits.lineBytes)
            matches[place.key] = Match(score: 1, place: facts, mention: mention)
        }
        return Self.marked(matches)
    }

    /// Whether the text is the name of a chain, with or without a branch in this guide.
    func isChain(_ text: String) throws -> Bool {
        try index.knows(.chain(text.folded))
    }

    /// Finds the names that are these words plus a branch: `Mango (Preciados)`.
    func branches(of text: String) throws -> Matches {
        Self.marked(try withWords(text, beginnings: false).filter { $0.value.score >= Self.score(of: [1]) })
    }

    /// Finds the names that have every word, as typed or translated into Spanish: `cathedral alm`.
    func translating(_ text: String, beginnings: Bool) throws -> Matches {
        let each = try NameWords.typed(in: text).map { word in
            let stem = Stem.of(word, in: .english)
            let phrases = try tables.lexicon.phrases(startingWith: stem, in: .english).filter { $0.stems.count == 1 }
            let concepts = try phrases.map(\.concept).compactMap(tables.lexicon.concept)
            // A concept that names nothing groups words that are not translations of one another.
            let translations = concepts.filter(\.role.namesSomething).map(\.spanish)
            return try ([word] + translations).reduce(into: Matches()) { matches, wording in
                matches.keepBetter(of: try withWords(wording, beginnings: beginnings))
            }
        }
        return Matches.common(to: each)
    }

    /// Finds the names that have the words, or the same letters spaced differently.
    func matches(of text: String, beginnings: Bool) throws -> Matches {
        var matches = try withWords(text, beginnings: beginnings)
        matches.keepBetter(of: try joined(text, beginnings: beginnings))
        return Self.marked(matches)
    }

    /// Finds the names that have every word, singular or plural. With `beginnings`, each word may be only a prefix.
    func withWords(_ text: String, beginnings: Bool) throws -> Matches {
        let words = NameWords.typed(in: text)
        let whole = try words.map { word in
            Matches(try NameWords.forms(of: word).flatMap { try index.postings(of: .name($0)) }, for: .spanish)
        }
        var matches = Matches.common(to: whole, score: Self.score)
        guard beginnings else { return matches }
        let begun = try zip(words, whole).map { word, found in
            // A number is never a prefix: `1` does not match `12`.
            guard !word.utf8.allSatisfy(\.isASCIIDigit) else { return found }
            var all = found
            all.keepBetter(of: Matches(try index.postings(startingWith: .name(word)), for: .spanish))
            return all
        }
        let longer = Matches.common(to: begun) { Self.base * Self.beginningShare * Self.score(of: $0) }
        matches.merge(longer) { own, _ in own }
        return matches
    }

    /// Finds the names that start with the same letters, wherever the spaces fall.
    func joined(_ text: String, beginnings: Bool) throws -> Matches {
        let words = text.foldedWords
        let letters = words.joined()
        // The index has no `&`, which people type as `and`.
        let withoutAnd = words.count > 1 ? words.filter { $0 != "and" }.joined() : letters.replacing("and", with: "")
        let spellings = [letters, withoutAnd].uniqued()
        var postings = try spellings.flatMap { try index.postings(of: .joinedName($0)) }
        guard words.count > 1 else { return scored(postings) }
        postings += try index.postings(of: .name(letters))
        if beginnings, letters.utf8.count >= Self.shortestJoined {
            postings +=
                try index.postings(startingWith: .joinedName(letters)) + index.postings(startingWith: .name(letters))
        }
        return scored(postings)
    }

    func soundingLike(_ text: String) throws -> Matches {
        let letters = text.foldedWords.joined()
        guard letters.utf8.count >= Self.shortestJoined else { return [:] }
        return scored(try index.postings(of: .sound(Sound.of(letters))))
    }

    /// Finds a long name that sounds nearly the same, for a user who cannot spell its language: `zadic y volter`.
    func soundingNearly(_ text: String) throws -> Matches {
        let heard = Array(Sound.of(Word.words(in: text).withoutSmallWords.map(\.folded).joined()).utf8)
        guard heard.count >= Self.shortestNearSound else { return [:] }
        let candidates = try index.sounds(startingWith: String(decoding: heard.prefix(Self.sureSounds), as: UTF8.self))
        let near = candidates.compactMap { sound in
            editDistance(heard, Array(sound.utf8)[...], limit: (heard.count + 1) / Self.soundsPerSlip).map {
                (sound: sound, slips: $0)
            }
        }
        guard let nearest = near.min(by: { $0.slips < $1.slips }) else { return [:] }
        return scored(try index.postings(of: .sound(nearest.sound)))
    }

    private func scored(_ postings: [Posting]) -> Matches {
        Self.marked(Matches(postings, for: .spanish) { Self.score(of: [$0.weight]) })
    }

    private static func marked(_ matches: Matches) -> Matches {
        matches.changing { $0.fit = .named }
    }

    /// `shares` has the share of the name that each matched word makes up.
    private static func score(of shares: [Double]) -> Double {
        base + wholeName * min(1, shares.reduce(0, +))
    }
}
