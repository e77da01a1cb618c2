import Platform

/// A text from which phrases are cut, one by one. A range is of positions among its words as they now stand.
struct PhraseCutter {
    private(set) var rest: String
    private(set) var words: [Word]

    init(_ text: String) {
        rest = text
        words = Word.words(in: text)
    }

    /// As it was typed.
    subscript(range: Range<Int>) -> String {
        rest.slice(words[range].byteRange)
    }

    /// Where some folded phrases are, from the left.
    func find(_ phrases: [String]) -> [Range<Int>] {
        words.indices.flatMap { start in
            phrases.filter { $0.hasPrefix(words[start].folded) }.compactMap { phrase in
                let wanted = phrase.foldedWords
                let run = words[start...].prefix(wanted.count)
                return run.map(\.folded) == wanted ? run.indices : nil
            }
        }
    }

    /// Whether some words end the text and are not all of it.
    func isAtEnd(_ range: Range<Int>) -> Bool {
        range.upperBound == words.count && range.lowerBound > 0
    }

    /// Returns what was cut, as it was typed.
    @discardableResult
    mutating func cut(_ range: Range<Int>) -> String {
        let typed = self[range]
        self = PhraseCutter(CleanText.line(rest.replacingBytes(words[range].byteRange, with: "")))
        return typed
    }
}
