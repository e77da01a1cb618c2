extension String {
    /// The text as it is compared and searched: lower case, with no accents or apostrophes, and one space for each run
    /// of anything else that is not a letter or digit. `Women´s  Secret!` folds to `womens secret`.
    package var folded: String {
        String(decoding: foldedBytes(), as: UTF8.self)
    }

    /// Bytes that sort in Spanish alphabetical order: as `folded`, but with ñ a letter of its own after n.
    package var spanishSortKey: [UInt8] {
        foldedBytes(enye: Array("n~".utf8))
    }

    package var foldedWords: [String] {
        folded.pieces(between: " ")
    }

    /// Whether some word, or run of words, starts with a text, once both are folded.
    package func hasWord(startingWith text: String) -> Bool {
        " \(folded)".utf8.containsRun(" \(text.folded)".utf8)
    }

    /// The base letter of each of U+00C0 to U+017F, or a dot where it takes two or is none.
    private static let latinBases: [UInt8] = Array(
        """
        aaaaaa.ceeeeiiiidnooooo.ouuuuy..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y\
        aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkkkllllllllllnnnnnnnnnoooooo..rrrrrrssssssss\
        ttttttuuuuuuuuuuuuwwyyyzzzzzzs
        """.utf8)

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
            case "æ", "Æ": bytes += "ae".utf8
            case "œ", "Œ": bytes += "oe".utf8
            case "ĳ", "Ĳ": bytes += "ij".utf8
            case "þ", "Þ": bytes += "th".utf8
            case "ß": bytes += "ss".utf8
            case "\u{C0}"..."\u{17F}": bytes.append(Self.latinBases[Int(scalar.value) - 0xC0])
            case _ where scalar.properties.isAlphabetic || scalar.properties.numericType != nil:
                bytes += scalar.properties.lowercaseMapping.utf8
            default: if let last = bytes.last, last != space { bytes.append(space) }
            }
        }
        if bytes.last == space { bytes.removeLast() }
        return bytes
    }
}
