import Platform

/// One word of a text, and where it stands.
struct Word: Equatable {
    /// What separates a word from the one before.
    enum Gap: Comparable {
        case space, clause, sentence
    }

    /// Articles and the commonest joining words, which no phrase depends on.
    private static let small: Set<String> = [
        "de", "del", "la", "las", "el", "los", "un", "una", "unos", "unas", "y", "al", "en", "con", "para", "por",
        "que", "the", "an", "of", "for", "and", "or", "with", "in", "on", "to", "at", "from", "that", "by", "off", "te",
    ]

    let folded: String
    /// The word's bytes in the text.
    let range: Range<Int>
    var gap: Gap
    let isCapitalised: Bool
    /// Whether this is a lone letter or a `small` word. Accents matter: `té` and `uñas` are not `te` and `unas`.
    var isSmall: Bool

    /// Whether the word's capital marks a name, and not the start of a sentence.
    var isProper: Bool { isCapitalised && gap != .sentence }

    /// Splits a text into words. A mark inside a word is dropped, as in `H&M`, `women's` and `T-shirt`, but the
    /// apostrophe of an elided article splits it: `l'Occitane`.
    static func words(in text: String) -> [Word] {
        var text = text
        return text.withUTF8 { bytes in
            var words: [Word] = []
            var gap = Gap.sentence
            var position = 0
            while position < bytes.count {
                let end = endOfWord(from: position, in: bytes)
                if end > position {
                    words.append(Word(bytes, range: position..<end, gap: gap))
                    gap = .space
                    position = end
                } else {
                    gap = max(gap, Self.gap(of: bytes[position]))
                    position += scalar(at: position, in: bytes).length
                }
            }
            return words
        }
    }

    private init(_ bytes: UnsafeBufferPointer<UInt8>, range: Range<Int>, gap: Gap) {
        let written = String(decoding: UnsafeBufferPointer(rebasing: bytes[range]), as: UTF8.self)
        let isPlain = bytes[range].allSatisfy { $0.isASCIIAlphanumeric && $0 & 0x20 != 0 }
        folded = isPlain ? written : Self.joined(written.folded)
        self.range = range
        self.gap = gap
        isCapitalised = !isPlain && written.unicodeScalars.first?.properties.isUppercase == true
        let isLetter = range.count == 1 && !bytes[range.lowerBound].isASCIIDigit
        let hasAccent = folded.utf8.count != range.count
        isSmall = isLetter || (range.count <= 4 && !hasAccent && Self.small.contains(folded))
    }

    private static func joined(_ folded: String) -> String {
        folded.utf8.contains(UInt8(ascii: " ")) ? folded.foldedWords.joined() : folded
    }

    private static func endOfWord(from start: Int, in bytes: UnsafeBufferPointer<UInt8>) -> Int {
        var end = start
        while end < bytes.count {
            if bytes[end].isASCIIAlphanumeric {
                end += 1
                continue
            }
            let (value, length) = scalar(at: end, in: bytes)
            let next = end + length
            let isInside = end > start && next < bytes.count && bytes[next].isASCIIAlphanumeric
            let isElision = end == start + 1 && value != "&"
            let followsInitial = end == start + 1 && !bytes[start].isASCIIDigit
            let joins = value == "-" ? followsInitial : isInnerMark(value) && !isElision
            guard isLetter(value) || (joins && isInside) else { break }
            end = next
        }
        return end
    }

    private static func scalar(at position: Int, in bytes: UnsafeBufferPointer<UInt8>) -> (
        value: Unicode.Scalar, length: Int
    ) {
        guard bytes[position] >= 0x80 else { return (Unicode.Scalar(bytes[position]), 1) }
        var rest = bytes[position...].makeIterator()
        var decoder = UTF8()
        guard case .scalarValue(let value) = decoder.decode(&rest) else { return (" ", 1) }
        return (value, UTF8.width(value))
    }

    private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
        guard !scalar.isASCII else { return false }
        // Accented letters are common, and looking up their Unicode properties is slow.
        if ("À"..."ÿ").contains(scalar) { return scalar != "×" && scalar != "÷" }
        let properties = scalar.properties
        return properties.isAlphabetic || properties.isJoinControl || ("\u{300}"..."\u{36F}").contains(scalar)
    }

    private static func isInnerMark(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "&" || scalar == "'" || scalar == "`" || scalar == "´" || scalar == "’"
    }

    private static func gap(of byte: UInt8) -> Gap {
        switch Unicode.Scalar(byte) {
        case ".", "!", "?", "\n": .sentence
        case ",", ";", ":", "(", ")": .clause
        default: .space
        }
    }
}
