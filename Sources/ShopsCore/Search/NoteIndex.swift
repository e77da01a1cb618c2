/// The words and concepts of the user's notes, and of the names of saved places that are gone. Notes change between
/// syncs and are few, so they are read when a search is made. Imported ones, which may be thousands, are in `OwnIndex`.
struct NoteIndex {
    private struct Text {
        let key: Int
        let coordinate: Coordinate?
        let noteID: Int?
        let words: [Word]
        var phrases: [(concept: Int, range: Range<Int>)] = []

        func match(at range: Range<Int>) -> Match {
            let mention = Mention(text: noteID == nil ? .name : .note, range: range, noteID: noteID)
            return Match(score: NoteIndex.score, place: PlaceFacts(coordinate: coordinate), mention: mention)
        }
    }

    /// A note scores more than a passing mention, since the user took the trouble to write it.
    private static let score = 0.65

    private var texts: [Text] = []
    private let lexicon: LexiconDAO

    init(lexicon: LexiconDAO) {
        self.lexicon = lexicon
    }

    /// Finds the places whose notes have a folded word that passes `test`.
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

    /// With no `noteID`, the text is the name of a place that is gone.
    mutating func add(_ written: String, on place: Place, noteID: Int?) throws {
        let words = Word.words(in: written).withoutSmallWords.affirmed
        var text = Text(key: place.key, coordinate: place.coordinate, noteID: noteID, words: words)
        for language in Language(guessedFrom: written).map({ [$0] }) ?? Language.allCases {
            let stems = words.stems(in: language)
            for start in words.indices {
                let phrases = try lexicon.phrases(at: start, in: words, stems: stems, language: language)
                for phrase in phrases where phrase.stems.count == phrases[0].stems.count {
                    text.phrases.append((phrase.concept, words[start...].prefix(phrase.stems.count).byteRange))
                }
            }
        }
        texts.append(text)
    }
}
