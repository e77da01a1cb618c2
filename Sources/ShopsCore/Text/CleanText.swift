import Platform

/// Makes outside text fit to store and show: no control or stray zero-width characters, no padding, composed accents.
package enum CleanText {
    package enum Layout: Int, Sendable {
        /// The raw value is the most line feeds that may stand together.
        case line, lines, paragraphs
    }

    /// A feed's text, with any HTML turned to plain text. Nil for nothing, or for the dashes that stand for nothing.
    static func fromFeed(_ bytes: [UInt8], _ layout: Layout) -> String? {
        var plain = bytes
        // Feeds escape their text twice over at times: `&amp;iacute;`.
        for _ in 0..<2 {
            guard let text = HTMLText.text(of: plain) else { break }
            plain = text
        }
        let text = tidy(plain, layout, keepsSpacing: false)
        return text.utf8.allSatisfy { $0 == UInt8(ascii: "-") } ? nil : text
    }

    /// What a user wrote, whose markup and indentation are their own.
    package static func fromUser(_ text: String) -> String {
        tidy(Array(text.utf8), .paragraphs, keepsSpacing: true)
    }

    /// Pasted text, which keeps the spaces at its ends since it goes in among other text.
    package static func pasted(_ text: String, keepsLines: Bool) -> String {
        let framed = Array("x\(text)x".utf8)
        return String(tidy(framed, keepsLines ? .paragraphs : .line, keepsSpacing: keepsLines).dropFirst().dropLast())
    }

    package static func line(_ text: String) -> String {
        tidy(Array(text.utf8), .line, keepsSpacing: false)
    }

    /// A line that is for programs to read, such as an id or a link, in which not even a joiner belongs.
    static func code(_ text: String) -> String {
        let clean = line(text)
        guard clean.unicodeScalars.contains(where: \.properties.isJoinControl) else { return clean }
        return String(clean.unicodeScalars.filter { !$0.properties.isJoinControl })
    }

    private static func tidy(_ bytes: [UInt8], _ layout: Layout, keepsSpacing: Bool) -> String {
        var output: [UInt8] = []
        output.reserveCapacity(bytes.count)
        var spaces = 0
        var lineFeeds = 0
        var index = 0
        var hasCombiningMarks = false
        while index < bytes.count {
            let start = index
            switch nextScalar(in: bytes, at: &index) {
            case 0x0D where index < bytes.count && bytes[index] == 0x0A:
                continue
            case 0x0A...0x0D, 0x85, 0x2028, 0x2029:
                spaces = 0
                lineFeeds += 1
                continue
            case 0x09 where keepsSpacing:
                break
            case 0x09, 0x20, 0xA0, 0x2000...0x200A, 0x202F, 0x3000:
                spaces += 1
                continue
            case 0x1B:
                index = endOfEscapeSequence(in: bytes, after: index)
                continue
            // Persian needs the non-joiner, and emoji the joiner. Alone or at an end, they are only dirt.
            case 0x200C, 0x200D:
                let isInsideWord = !output.isEmpty && spaces + lineFeeds == 0 && bytes[index...].first ?? 0 > 0x20
                if !keepsSpacing, !isInsideWord { continue }
            case 0..<0x20, 0x7F...0x9F, 0xAD, 0x200B...0x200F, 0x202A...0x202E, 0x2060...0x2069, 0xFEFF, 0xFFFE, 0xFFFF:
                continue
            case 0x300...0x36F:
                hasCombiningMarks = true
            default:
                break
            }
            let hasGap = spaces + lineFeeds > 0
            if hasGap, keepsSpacing {
                if !output.isEmpty { output += repeatElement(0x0A, count: lineFeeds) }
                output += repeatElement(0x20, count: spaces)
            } else if hasGap, !output.isEmpty {
                let feeds = min(lineFeeds, layout.rawValue)
                if feeds == 0 { output.append(0x20) } else { output += repeatElement(0x0A, count: feeds) }
            }
            spaces = 0
            lineFeeds = 0
            for position in start..<index { output.append(bytes[position]) }
        }
        let text = String(decoding: output, as: UTF8.self)
        return hasCombiningMarks ? String(text.map { composed[$0] ?? $0 }) : text
    }

    /// The value of the UTF-8 sequence at an index, which is moved past it.
    private static func nextScalar(in bytes: [UInt8], at index: inout Int) -> UInt32 {
        let start = index
        var value = UInt32(bytes[start])
        index += 1
        guard value >= 0xC0 else { return value }
        let length = (~bytes[start]).leadingZeroBitCount
        value &= 0x7F >> length
        while index < min(bytes.count, start + length) {
            value = value << 6 | UInt32(bytes[index] & 0x3F)
            index += 1
        }
        return value
    }

    /// Takes a colour or cursor sequence whole, so that no `[31m` is left behind.
    private static func endOfEscapeSequence(in bytes: [UInt8], after escape: Int) -> Int {
        guard bytes.dropFirst(escape).first == UInt8(ascii: "[") else { return escape }
        let end = escape + 1 + bytes[(escape + 1)...].prefix { (0x20...0x3F).contains($0) }.count
        return end < bytes.count && (0x40...0x7E).contains(bytes[end]) ? end + 1 : end
    }

    /// Characters compare by canonical equivalence, so a decomposed letter finds its composed form here.
    private static let composed: [Character: Character] = Dictionary(
        [0xC0...0x24F, 0x386...0x4FF, 0x1E00...0x1EFF].joined().compactMap { (value: UInt32) in
            Unicode.Scalar(value).map { (Character($0), Character($0)) }
        }, uniquingKeysWith: { first, _ in first })
}
