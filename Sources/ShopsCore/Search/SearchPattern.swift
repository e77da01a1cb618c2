import Platform
import StreetMap

/// What a user typed, as words that must all match. Only folded letters and digits ever reach FTS5, in quotes, so no
/// input is a syntax error.
package struct SearchPattern: Equatable {
    /// Words that say nothing unless they are all there is.
    private static let optional: Set<String> = [
        "de", "del", "la", "las", "el", "los", "y", "en", "the", "of", "and", "in", "calle", "street",
    ]
    /// The same, but only after the search has failed with them: `shoe shop`, `tienda de zapatos`.
    private static let generic: Set<String> = ["tienda", "tiendas", "shop", "shops", "store", "stores"]
    private static let mostWords = 16

    private(set) var words: [SearchWord] {
        didSet { openings = Self.openings(of: words) }
    }
    private var openings: [UInt16]
    /// Whether it says "street", and so asks what is on one.
    let namesStreet: Bool

    package init(_ text: String) {
        // `h&m` is one word, as the index also has it; `c/serrano` and `miu-miu` are two.
        let joined = String(String.UnicodeScalarView(text.unicodeScalars.prefix(1_000).filter { $0 != "&" }))
        let typed = joined.foldedWords.map { String($0.prefix(60)) }
        let all = typed.enumerated().map { index, word in
            // A lone `c` or `pl` may be the start of anything, but `pza` and `avda` can be nothing else.
            index < typed.count - 1 || word.count > 2 ? StreetName.type(of: word) ?? word : word
        }
        namesStreet = all.contains("calle") || all.contains("street")
        let telling = all.filter { !Self.optional.contains($0) }
        let words = (telling.isEmpty ? all : telling).uniqued().prefix(Self.mostWords).map(SearchWord.init)
        self.words = words
        openings = Self.openings(of: words)
    }

    private static func openings(of words: [SearchWord]) -> [UInt16] {
        words.flatMap { $0.forms.map { opening(of: $0.utf8) } }.uniqued()
    }

    package var isEmpty: Bool { words.isEmpty }
    package var text: String { words.map { $0.forms[0] }.joined(separator: " ") }

    var withoutGenericWords: SearchPattern {
        var pattern = self
        pattern.words.removeAll { Self.generic.contains($0.forms[0]) }
        return pattern.isEmpty ? self : pattern
    }

    func replacing(_ index: Int, with word: String) -> SearchPattern {
        var pattern = self
        pattern.words[index] = SearchWord(word)
        return pattern
    }

    /// The FTS5 query for all the words, or for one, within some columns.
    func expression(columns: String, shortestPrefix: Int = 1, only index: Int? = nil) -> String {
        let terms = (index.map { [words[$0]] } ?? words).map { word in
            let isPrefix = word.takesPrefix && word.forms[0].utf8.count >= shortestPrefix
            let others = word.forms.dropFirst().filter { !isPrefix || !$0.hasPrefix(word.forms[0]) }
            let forms = ["\"\(word.forms[0])\"" + (isPrefix ? "*" : "")] + others.map { "\"\($0)\"" }
            return "(" + forms.joined(separator: " OR ") + ")"
        }
        return "{\(columns)}: (" + terms.joined(separator: " AND ") + ")"
    }

    /// Whether a text holds every word.
    func matches(_ text: String) -> Bool {
        let present = Self.indexedWords(text).foldedWords
        return !words.isEmpty && words.allSatisfy { present.contains(where: $0.matches) }
    }

    /// Whether a word as it is written, with its accents and punctuation, is one that was searched for.
    package func matches(written word: Substring) -> Bool {
        // Folding every word of every description would take longer than the search did.
        let isPlain = word.utf8.dropLast().allSatisfy(\.isASCIIAlphanumeric)
        if isPlain, word.utf8.count > 2,
            ![1, 2].contains(where: { openings.contains(Self.opening(of: word.utf8.prefix($0))) })
        {
            return false
        }
        return Self.indexedWords(String(word)).foldedWords.contains { part in words.contains { $0.matches(part) } }
    }

    /// A word's first two letters in lower case.
    private static func opening(of word: some Collection<UInt8>) -> UInt16 {
        word.prefix(2).reduce(0) { $0 << 8 | UInt16($1 | 0x20) }
    }

    /// Which of a place's categories was searched for.
    package func category(among categories: [Category]) -> Category? {
        guard categories.count > 1 else { return categories.first }
        return categories.first { category in category.terms.contains { matches(written: $0[...]) } }
    }

    /// Where the first word of a text that was searched for starts.
    package func firstMatch(in text: String) -> String.Index? {
        var start = 0
        var offset = 0
        var isWorthFolding = false
        var opening: UInt16 = 0
        for byte in Array(text.utf8) + [0x20] {
            defer { offset += 1 }
            guard byte <= 0x20 else {
                if offset - start < 2 {
                    opening = opening << 8 | UInt16(byte | 0x20)
                    isWorthFolding = isWorthFolding || !byte.isASCIIAlphanumeric || openings.contains(opening)
                }
                isWorthFolding = isWorthFolding || Self.isMark(byte)
                continue
            }
            if isWorthFolding {
                let from = text.utf8.index(text.startIndex, offsetBy: start)
                if matches(written: text[from..<text.utf8.index(from, offsetBy: offset - start)]) { return from }
            }
            start = offset + 1
            opening = 0
            isWorthFolding = false
        }
        return nil
    }

    /// `&`, `'`, `-` and a grave accent, and the final bytes of `´` and `’`.
    private static func isMark(_ byte: UInt8) -> Bool {
        byte == 0x26 || byte == 0x27 || byte == 0x2D || byte == 0x60 || byte == 0xB4 || byte == 0x99
    }

    /// A text's folded words, then other ways to type those with a mark inside: `occitane` for `L'Occitane`, `hm` for
    /// `H&M`, `cocacola` for `Coca-Cola`.
    static func indexedWords(_ text: String) -> String {
        var indexed = text.folded
        let bytes = Array(text.utf8)
        var next = 0
        while let mark = bytes[next...].firstIndex(where: isMark) {
            let start = bytes[next..<mark].lastIndex { $0 <= 0x20 } ?? next
            next = bytes[mark...].firstIndex { $0 <= 0x20 } ?? bytes.count
            guard next - start < 40 else { continue }
            let parts = String(decoding: bytes[start..<next], as: UTF8.self).split { "&'-`´’".contains($0) }.map {
                String($0).folded
            }
            if parts.count > 1 {
                indexed += " " + (parts.filter { $0.count > 1 } + [parts.joined()]).joined(separator: " ")
            }
        }
        return indexed
    }

    /// An address's words, with its street type spelled out.
    static func indexedAddress(_ address: String) -> String {
        let words = indexedWords(address)
        return StreetName.type(of: String(words.prefix { $0 != " " })).map { "\($0) \(words)" } ?? words
    }
}
