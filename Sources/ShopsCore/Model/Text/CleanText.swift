import Foundation
import Platform

/// Makes outside text fit to store and show: no control or stray zero-width characters, no padding, composed accents.
package enum CleanText {
    package enum Layout: Int, Sendable {
        /// The raw value is the most line feeds that may stand together.
        case line, lines, paragraphs
    }

    /// Cleans a feed's text and turns any HTML into plain text. Returns nil when only dashes, or nothing, remain.
    static func fromFeed(_ bytes: [UInt8], _ layout: Layout) -> String? {
        var plain = bytes
        // Feeds sometimes escape their text twice: `&amp;iacute;`.
        for _ in 0..<2 {
            guard let text = HTMLText.text(of: plain) else { break }
            plain = text
        }
        let text = tidy(String(decoding: plain, as: UTF8.self), layout, keepsSpacing: false)
        return text.utf8.allSatisfy { $0 == UInt8(ascii: "-") } ? nil : text
    }

    /// Cleans what a user wrote, and keeps their markup and indentation.
    package static func fromUser(_ text: String) -> String {
        tidy(text, .paragraphs, keepsSpacing: true)
    }

    /// Cleans pasted text. The spaces at its ends are kept, since it is inserted among other text.
    package static func pasted(_ text: String, keepsLines: Bool) -> String {
        let framed = "x\(text)x"
        return String(tidy(framed, keepsLines ? .paragraphs : .line, keepsSpacing: keepsLines).dropFirst().dropLast())
    }

    package static func line(_ text: String) -> String {
        tidy(text, .line, keepsSpacing: false)
    }

    /// Cleans a line that programs read, such as an id or a link. Unlike `line`, it also drops zero-width joiners.
    static func code(_ text: String) -> String {
        let clean = line(text)
        guard clean.unicodeScalars.contains(where: \.properties.isJoinControl) else { return clean }
        return String(clean.unicodeScalars.filter { !$0.properties.isJoinControl })
    }

    private static func tidy(_ text: String, _ layout: Layout, keepsSpacing: Bool) -> String {
        var output: [UInt8] = []
        output.reserveCapacity(text.utf8.count)
        var rest = text.unicodeScalars[...]
        var spaces = 0
        var lineFeeds = 0
        var hasCombiningMarks = false
        while let scalar = rest.popFirst() {
            switch scalar.value {
            case 0x0D where rest.first == "\n":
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
                skipEscapeSequence(in: &rest)
                continue
            // Persian needs the non-joiner, and emoji the joiner, but only inside a word.
            case 0x200C, 0x200D:
                let isInsideWord = !output.isEmpty && spaces + lineFeeds == 0 && rest.first ?? " " > " "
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
            UTF8.encode(scalar) { output.append($0) }
        }
        let tidied = String(decoding: output, as: UTF8.self)
        return hasCombiningMarks ? tidied.precomposedStringWithCanonicalMapping : tidied
    }

    /// Skips the rest of a colour or cursor sequence, so that no `[31m` is left behind.
    private static func skipEscapeSequence(in rest: inout Substring.UnicodeScalarView) {
        guard rest.first == "[" else { return }
        rest = rest.dropFirst().drop { (" "..."?").contains($0) }
        if let last = rest.first, ("@"..."~").contains(last) { rest.removeFirst() }
    }
}
