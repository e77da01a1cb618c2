import Platform

/// Stores the words that a typo may be corrected to, and the real words that are never typos. All the words of one
/// length are run together in one blob.
struct SpellingDAO {
    /// The lengths of the words that are corrected. A shorter word is one letter away from too many others.
    private static let lengths = 4...24
    /// A word of this length or more may have two slips, and any of its letters may be the wrong one.
    private static let longWord = 8
    private static let keyboard = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map { Array($0.utf8) }

    let database: Database
    var own: OwnIndex?

    /// Stores the vocabulary with the words of names first, and then the commonest words.
    func insert(_ index: SearchIndex) throws {
        var counts = index.vocabulary
        for word in index.lexicon.words {
            counts[word, default: 0] += 3
        }
        try insert(vocabulary: counts)
        try insert(index.lexicon.words.union(EverydayWords.all).sorted(), into: "real_word")
    }

    func insert(vocabulary counts: [String: Int]) throws {
        let likeliestFirst = counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
        try insert(likeliestFirst, into: "vocabulary")
    }

    /// Whether this is a word of either language, according to the lexicon and the everyday words.
    func isReal(_ word: String) throws -> Bool {
        try EverydayWords.baseForms(of: word).contains { form in
            let letters = Array(form.utf8)
            let words = try words(ofLength: letters.count, in: "real_word")
            return stride(from: 0, to: words.count, by: max(1, letters.count)).contains { start in
                words[start] == letters[0] && words[start...].starts(with: letters)
            }
        }
    }

    /// Returns the words nearest to a mistyped one, the likeliest first.
    func corrections(for word: String) throws -> [String] {
        let typed = Array(word.utf8)
        guard Self.lengths.contains(typed.count), !typed.contains(where: \.isASCIIDigit) else { return [] }
        let limit = typed.count >= Self.longWord ? 2 : 1
        var found: [(word: String, distance: Int, standing: Double)] = []
        for length in (typed.count - limit)...(typed.count + limit) {
            let words = try vocabulary(ofLength: length)
            for start in stride(from: 0, through: words.count - length, by: length) {
                let candidate = words[start..<start + length]
                // Slips do not change both ends of a word.
                guard candidate.first == typed.first || candidate.last == typed.last else { continue }
                guard let distance = editDistance(typed, candidate, limit: limit), distance > 0 else { continue }
                guard Self.isLikelySlip(typed, for: candidate, distance: distance) else { continue }
                let standing = Double(start) / Double(words.count)
                found.append((String(decoding: candidate, as: UTF8.self), distance, standing))
            }
        }
        return found.sorted { ($0.distance, $0.standing) < ($1.distance, $1.standing) }.uniqued(by: \.word).prefix(5)
            .map(\.word)
    }

    /// Whether a word is one likely slip away from another.
    static func isPlainTypo(_ typed: String, for word: String) -> Bool {
        let letters = Array(typed.utf8)
        let meant = Array(word.utf8)[...]
        return editDistance(letters, meant, limit: 1) == 1 && isLikelySlip(letters, for: meant, distance: 1)
    }

    /// Whether a difference looks like a typo. A changed letter usually makes another word, unless the letters sound
    /// alike or their keys touch. Two slips count only if they leave nearly the same sound.
    private static func isLikelySlip(_ typed: [UInt8], for word: ArraySlice<UInt8>, distance: Int) -> Bool {
        let sounds = [typed[...], word].map { Array(Sound.of(String(decoding: $0, as: UTF8.self)).utf8) }
        if sounds[0] == sounds[1] { return true }
        guard distance == 1 else { return editDistance(sounds[0], sounds[1][...], limit: 1) != nil }
        let changes = zip(typed, word).filter { $0 != $1 }
        guard typed.count == word.count else { return typed.first == word.first || typed.count >= longWord }
        guard changes.count == 1, typed.count < longWord - 1 else { return true }
        // In a word of four letters, one changed letter makes a brand as often as a slip: `nike` and `hike`.
        return typed.count > lengths.lowerBound && areNeighbours(changes[0].0, changes[0].1)
    }

    private static func areNeighbours(_ one: UInt8, _ other: UInt8) -> Bool {
        let positions = [one, other].compactMap { key in
            keyboard.enumerated().lazy.compactMap { row, keys in keys.firstIndex(of: key).map { (row, $0) } }.first
        }
        guard positions.count == 2 else { return false }
        return abs(positions[0].0 - positions[1].0) <= 1 && abs(positions[0].1 - positions[1].1) <= 1
    }

    private func insert(_ words: [String], into table: String) throws {
        let usable = words.filter {
            Self.lengths.contains($0.utf8.count + 1) && !$0.utf8.contains(where: \.isASCIIDigit)
        }
        for (length, group) in Dictionary(grouping: usable, by: \.utf8.count) {
            try database.run("INSERT INTO \(table) VALUES (?, ?)", [length, Array(group.joined().utf8)])
        }
    }

    private func vocabulary(ofLength length: Int) throws -> [UInt8] {
        let owned = try own.map { try SpellingDAO(database: $0.database).vocabulary(ofLength: length) }
        return try words(ofLength: length, in: "vocabulary") + (owned ?? [])
    }

    private func words(ofLength length: Int, in table: String) throws -> [UInt8] {
        try database.first("SELECT words FROM \(table) WHERE length = ?", [length]) { $0.blob(0) } ?? []
    }
}

/// Common words of both languages, which are never taken for typos.
enum EverydayWords {
    /// The words, folded and in their base forms. Only indexing reads them: a search uses the `real_word` table.
    static let all: [String] = ["en", "es"].flatMap { language in
        TableRow.rows(in: Resource.text("lexicon/words-\(language).txt")).flatMap(\.text.foldedWords)
    }

    /// Returns the word itself, and then the base forms of which it may be a plural, a feminine or a verb form.
    static func baseForms(of word: String) -> [String] {
        let endings: KeyValuePairs<String, [String]> = [
            "s": [""], "ied": ["ie"], "es": [""], "ies": ["y"], "ces": ["z"], "ly": [""], "a": ["o", "ar"],
            "as": ["o", "ar"], "o": ["ar", "er", "ir"], "e": ["er", "ir"],
        ]
        let inflected: [String] = endings.filter { word.hasSuffix($0.key) }.flatMap { ending, replacements in
            replacements.map { String(word.dropLast(ending.count)) + $0 }
        }
        return [word] + inflected + Language.allCases.flatMap { Stem.relatives(of: word, in: $0) }
    }
}
