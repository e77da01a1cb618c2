import Platform
import StreetMap

/// The words of names and addresses, as they are indexed and as they are typed.
enum NameWords {
    /// These words are ignored in a query, unless it has no others.
    private static let optional: Set<String> = [
        "de", "del", "la", "las", "el", "los", "y", "en", "the", "of", "and", "in", "calle", "street",
    ]
    private static let marks = "&'-`´’"
    private static let mostWords = 16

    /// Returns each folded word with its byte range. A word with punctuation inside gives every way to type it:
    /// `occitane` and `loccitane` for `L'Occitane`, `hm` for `H&M`, `cocacola` for `Coca-Cola`.
    static func indexed(in text: String) -> [(word: String, range: Range<Int>)] {
        let bytes = Array(text.utf8)
        return bytes.split(separator: UInt8(ascii: " ")).flatMap { piece in
            let written = String(decoding: piece, as: UTF8.self)
            guard !piece.allSatisfy(\.isASCIIAlphanumeric) else { return [(written.lowercased(), piece.indices)] }
            let parts = written.split(whereSeparator: marks.contains).map { String($0).folded }
            let variants = parts.filter { $0.count > 1 } + [parts.joined()]
            return (written.foldedWords + variants.flatMap(\.foldedWords)).uniqued().map { ($0, piece.indices) }
        }
    }

    /// Returns the length in bytes of a name without its branch, which is the bracketed part of `ZARA (Preciados)`.
    static func ownLength(of name: String) -> Int {
        name.utf8.prefix { $0 != UInt8(ascii: "(") }.count
    }

    /// Returns the folded words that a name or address must have to match the typed text.
    static func typed(in text: String) -> [String] {
        // `h&m` is one word, as the index also has it; `c/serrano` and `miu-miu` are two.
        let joined = String(String.UnicodeScalarView(text.unicodeScalars.filter { $0 != "&" }))
        let typed = joined.foldedWords
        let all = typed.enumerated().map { index, word in
            // A final `c` or `pl` may be the start of any word, but `pza` and `avda` can only be abbreviations.
            let mayBeAbbreviation = index < typed.count - 1 || word.count > 2
            return mayBeAbbreviation ? StreetName.type(of: word) ?? word : word
        }
        let telling = all.filter { !optional.contains($0) }
        return Array((telling.isEmpty ? all : telling).uniqued().prefix(mostWords))
    }

    /// Returns the word, followed by its possible singulars or plurals in either language.
    static func forms(of word: String) -> [String] {
        var forms = [word]
        let plurals = [("y", "ies"), ("z", "ces"), ("", "s"), ("", "es")]
        for (singular, plural) in plurals {
            let (ending, replacement) = word.hasSuffix("s") ? (plural, singular) : (singular, plural)
            guard word.hasSuffix(ending), word.utf8.count - ending.count >= 3 else { continue }
            forms.append(word.dropLast(ending.count) + replacement)
        }
        return forms
    }
}
