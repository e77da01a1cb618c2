import Foundation

extension String {
    /// The text as it is compared and searched: lower case, with no accents or apostrophes, and one space for each run
    /// of anything else that is not a letter or digit. `Women´s  Secret!` folds to `womens secret`.
    package var folded: String {
        String(decoding: foldedBytes(), as: UTF8.self)
    }

    /// Bytes that sort in Spanish alphabetical order. They are `folded`, except that ñ is a letter of its own after n.
    package var spanishSortKey: [UInt8] {
        foldedBytes(enye: Array("n~".utf8))
    }

    package var foldedWords: [String] {
        folded.pieces(between: " ")
    }

    /// Whether some word, or run of words, starts with a text, once both are folded.
    package func hasWord(startingWith text: String) -> Bool {
        " \(folded)".contains(" \(text.folded)")
    }

    /// The letters that Unicode does not write as a plain letter with an accent.
    private static let spellings: [Character: String] = [
        "æ": "ae", "ð": "d", "ø": "o", "þ": "th", "ß": "ss", "đ": "d", "ħ": "h", "ı": "i", "ĳ": "ij", "ĸ": "k",
        "ŀ": "l", "ł": "l", "ŉ": "n", "ŋ": "n", "œ": "oe", "ŧ": "t", "ſ": "s",
    ]

    /// The plain spelling of each letter from U+00C0 to U+017F. `folding(options:locale:)` cannot do the whole job: it
    /// also changes Greek, Cyrillic and Vietnamese names, and so would change the ids that are made from them.
    private static let plainLatin: [[UInt8]] = {
        let letters = String(String.UnicodeScalarView((0xC0...0x17F).compactMap(Unicode.Scalar.init)))
        return letters.lowercased().decomposedStringWithCanonicalMapping.map { letter in
            (spellings[letter] ?? String(letter)).utf8.filter(\.isASCIIAlphanumeric)
        }
    }()

    private func foldedBytes(enye: [UInt8] = [UInt8(ascii: "n")]) -> [UInt8] {
        let space = UInt8(ascii: " ")
        var bytes: [UInt8] = []
        bytes.reserveCapacity(utf8.count)
        for scalar in unicodeScalars {
            switch scalar {
            case "a"..."z", "0"..."9": bytes.append(UInt8(truncatingIfNeeded: scalar.value))
            case "A"..."Z": bytes.append(UInt8(truncatingIfNeeded: scalar.value + 32))
            case "'", "`", "´", "‘", "’", "ʼ", "\u{300}"..."\u{36F}", "\u{200C}", "\u{200D}": break
            case "\0"..."\u{7F}", "×", "÷": if let last = bytes.last, last != space { bytes.append(space) }
            case "ñ", "Ñ": bytes += enye
            case "º": bytes += "o".utf8
            case "ª": bytes += "a".utf8
            case "\u{C0}"..."\u{17F}": bytes += Self.plainLatin[Int(scalar.value) - 0xC0]
            case _ where scalar.properties.isAlphabetic || scalar.properties.numericType != nil:
                bytes += scalar.properties.lowercaseMapping.utf8
            default: if let last = bytes.last, last != space { bytes.append(space) }
            }
        }
        if bytes.last == space { bytes.removeLast() }
        return bytes
    }
}
