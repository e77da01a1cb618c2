/// The words and concepts of the user's notes, and of the names of saved places that are gone. Notes change between
/// syncs and are few, so they are read when a search is made. Imported ones, which may be thousands, are in `OwnIndex`.
struct NoteIndex {
    private struct Text {
        let key: Int
        let noteID: Int?
        let words: [Word]
        var phrases: [(concept: Int, range: Range<Int>)] = []

        func match(at range: Range<Int>) -> Match {
            Match(
                score: NoteIndex.score,
                mentions: [Mention(text: noteID == nil ? .name : .note, range: range, noteID: noteID)])
        }
    }

    /// Above a passing mention, since the user took the trouble to write it.
    private static let score = 0.65

    private var texts: [Text] = []
    private let lexicon: LexiconDAO

    init(_ notebook: Notebook?, lexicon: LexiconDAO) throws {
        self.lexicon = lexicon
        for page in notebook?.writtenPages ?? [] {
            try add(page.note.text, key: page.place.key, noteID: page.note.id)
        }
        for place in notebook?.gone ?? [] {
            try add(place.name, key: place.key, noteID: nil)
        }
    }

    /// `test` is asked of each folded word.
    func matches(where test: (String) -> Bool) -> Matches {
        var matches = Matches()
        for text in texts {
            if let word = text.words.first(where: { test($0.folded) }) {
                matches[text.key] = text.match(at: word.range)
            }
        }
        return matches
    }

    func matches(of concept: Concept) throws -> Matches {
        var matches = Matches()
        for text in texts {
            let phrase = try text.phrases.first { try lexicon.concept($0.concept, isWithin: concept.id) }
            if let phrase { matches[text.key] = text.match(at: phrase.range) }
        }
        return matches
    }

    private mutating func add(_ written: String, key: Int, noteID: Int?) throws {
        let words = Word.words(in: written).telling.affirmed
        var text = Text(key: key, noteID: noteID, words: words)
        for language in Language(guessedFrom: written).map({ [$0] }) ?? Language.allCases {
            let stems = words.stems(in: language)
            for start in words.indices {
                for phrase in try lexicon.phrases(at: start, in: words, stems: stems, language: language) {
                    text.phrases.append((phrase.concept, words[start...].prefix(phrase.stems.count).byteRange))
                }
            }
        }
        texts.append(text)
    }
}
