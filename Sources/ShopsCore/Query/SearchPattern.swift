import Platform
import StreetMap

/// One folded word of a search, with the other forms that it stands for.
struct SearchWord: Equatable {
    /// The word itself, then its singular or plural in either language, then its Spanish if it is in the glossary.
    let forms: [String]

    init(_ word: String) {
        var forms = [word]
        let endings = [
            ("ies", "y"), ("ces", "z"), ("es", ""), ("s", ""), ("y", "ies"), ("z", "ces"), ("", "s"), ("", "es"),
        ]
        for (ending, replacement) in endings where word.hasSuffix(ending) && word.utf8.count - ending.count >= 3 {
            if !ending.isEmpty || !word.hasSuffix("s") { forms.append(word.dropLast(ending.count) + replacement) }
        }
        self.forms = forms + (forms.lazy.compactMap(Glossary.spanish).first.map { SearchWord($0).forms } ?? [])
    }

    /// A house number is not the start of another.
    var takesPrefix: Bool { !forms[0].utf8.allSatisfy(\.isASCIIDigit) }

    func matches(_ word: String) -> Bool {
        forms.contains(word) || (takesPrefix && word.utf8.starts(with: forms[0].utf8))
    }
}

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

    private(set) var words: [SearchWord]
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
        words = (telling.isEmpty ? all : telling).uniqued().prefix(Self.mostWords).map(SearchWord.init)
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
    func expression(columns: String, takesPrefixes: Bool = true, only index: Int? = nil) -> String {
        let terms = (index.map { [words[$0]] } ?? words).map { word in
            let isPrefix = takesPrefixes && word.takesPrefix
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
    package func matches(written word: some StringProtocol) -> Bool {
        Self.indexedWords(String(word)).foldedWords.contains { part in words.contains { $0.matches(part) } }
    }

    /// Which of a place's categories was searched for.
    package func category(among categories: [Category]) -> Category? {
        guard categories.count > 1 else { return categories.first }
        return categories.first { matches(written: $0.terms.joined(separator: " ")) }
    }

    /// Where the first word of a text that was searched for starts.
    package func firstMatch(in text: String) -> String.Index? {
        let initials = words.compactMap(\.forms[0].utf8.first)
        var rest = text.utf8[...]
        while !rest.isEmpty {
            let word = rest.prefix { $0 > 0x20 }
            // Folding every word of every description would take longer than the search did.
            let isWorthFolding = word.first.map { !$0.isASCIIAlphanumeric || initials.contains($0 | 0x20) } == true
            if isWorthFolding, matches(written: Substring(word)) { return word.startIndex }
            rest = rest[word.endIndex...].dropFirst()
        }
        return nil
    }

    /// A text's folded words, then other ways to type those with a mark inside: `occitane` for `L'Occitane`, `hm` for
    /// `H&M`, `cocacola` for `Coca-Cola`.
    static func indexedWords(_ text: String) -> String {
        var indexed = text.folded
        // The last two are the final bytes of ´ and ’.
        func isMark(_ byte: UInt8) -> Bool {
            byte == 0x26 || byte == 0x27 || byte == 0x2D || byte == 0x60 || byte == 0xB4 || byte == 0x99
        }
        guard text.utf8.contains(where: isMark) else { return indexed }
        for word in text.utf8.split(separator: UInt8(ascii: " ")) where word.count < 40 && word.contains(where: isMark)
        {
            let parts = Substring(word).split { "&'-`´’".contains($0) }.map { String($0).folded }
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
