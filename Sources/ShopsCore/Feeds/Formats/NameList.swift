import Foundation
import Platform

/// A plain or Markdown list of names, one a line, as a friend would send it.
package struct NameList {
    enum Role: Equatable {
        case name, heading
        /// A line that ends in a colon or stands above bullets. It is a heading unless it names a place.
        case nameOrHeading
        /// An indented line or a bullet. It may be a remark on the place above it.
        case nameOrRemark(isIndented: Bool)
    }

    package struct Item {
        /// The number of the line, counted from 1.
        let line: Int
        /// The line without its bullet or its Markdown.
        package let text: String
        let role: Role

        /// The ways to split the line into a name and a remark, the longest name first. A name may have a dash or a
        /// comma of its own, so only the guide can tell which is right.
        package var readings: [(name: String, remark: String?)] {
            let breaks = text.ranges(of: /\s[-–—=>→|]+\s|[–—→]|[:,;.!]\s|\s\(|\shttps?:|\s\p{Emoji_Presentation}/)
                .prefix(Self.mostBreaks)
            let parted = breaks.reversed().map { gap in
                (name: String(text[..<gap.lowerBound]), remark: Optional(Self.remark(text[gap.lowerBound...])))
            }
            return [(text, nil)] + parted
        }

        private static let mostBreaks = 4

        private static func remark(_ rest: Substring) -> String {
            let remark = rest.drop { $0.isWhitespace || "-–—=>→|:,;.!".contains($0) }
            let isBracketed = remark.first == "(" && remark.firstIndex(of: ")") == remark.indices.last
            return String(isBracketed ? remark.dropFirst().dropLast() : remark)
        }
    }

    private struct Line {
        let number: Int
        let written: Substring
        /// What follows the bullet, number or box, if the line has one.
        let bulleted: Substring?
        let isIndented: Bool

        init(number: Int, _ line: Substring) {
            self.number = number
            isIndented = line.first?.isWhitespace == true
            written = line.trimmingCharacters(in: .whitespaces.union(["\""])).trimmingPrefix(NameList.chatStamp)
            let mark = /(?:>\s*)?(?:[-*+]\s+(?:\[[ xX]\]\s+)?|\[[ xX]\]\s+|[•·◦▪☐✓✔–—-]\s*|\d{1,3}[.)]-?\s+)/
            let isKeycap = written.first?.unicodeScalars.contains("\u{20E3}") == true
            let end = isKeycap ? written.dropFirst().startIndex : written.prefixMatch(of: mark)?.range.upperBound
            bulleted = end.map { [written] in written[$0...] }
        }

        var isUnderline: Bool { written.count > 2 && written.allSatisfy("=-".contains) }
    }

    /// This many bytes are enough to tell a list from a table.
    private static let glance = 4_000

    /// What WhatsApp puts before each message of an exported chat: `[12/10/26, 18:03:40] Ana: `.
    private static var chatStamp: Regex<Substring> {
        #/\[?\d{1,2}/\d{1,2}/\d{2,4},?\s\d{1,2}:\d\d[^\]\n-]{0,12}(?:\]|-)\s[^:\n]{1,40}:\s/#
    }

    package let items: [Item]

    /// Returns nil when the text is a table, or is in any other format.
    package init?(_ text: FeedText) throws(FeedFault) {
        guard text.documents.count == 1, let bytes = text.documents.first?.text, Self.isList(bytes) else { return nil }
        let written = String(decoding: bytes, as: UTF8.self).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let filled = written.enumerated().filter { !$0.element.allSatisfy(\.isWhitespace) }
        guard filled.count <= Limits.listedNames else { throw .tooManyNames }
        let lines = filled.map { Line(number: $0.offset + 1, $0.element.prefix(Limits.lineBytes)) }
        items = lines.indices.compactMap { index in
            let line = lines[index]
            let text = Self.plain(line.bulleted ?? line.written)
            let next = lines.indices.contains(index + 1) ? lines[index + 1] : nil
            return text.folded.isEmpty
                ? nil : Item(line: line.number, text: text, role: Self.role(of: line, text: text, above: next))
        }
        guard !items.isEmpty else { return nil }
    }

    static func isList(_ bytes: [UInt8]) -> Bool {
        let start = String(decoding: bytes.drop { $0 <= UInt8(ascii: " ") }.prefix(glance), as: UTF8.self)
        if start.starts(with: chatStamp) { return true }
        if let first = start.first, "{[<".contains(first) {
            return start.prefixMatch(of: /\[[ xX]\]\s+\w|\[[^\]\n"]+\]\(/) != nil
        }
        guard !start.isEmpty, !bytes.contains(0) else { return false }
        do {
            let header = try TableHeader.find(in: bytes, keys: KeyReader(profile: SourceProfile(guessesKeys: true)))
            return header.score == 1 && isOrdinaryLine(header, in: start)
        } catch .noHeader {
            // People put a space after a comma, and programs do not.
            return !start.prefix { !$0.isNewline }.contains(/[,;|]\S|\t|\d[.,]\d{3}/)
        } catch {
            return true
        }
    }

    /// Whether a row that names one field is only a line of the list, such as `Tiendas:` or `Casa Mira, tienda`.
    private static func isOrdinaryLine(_ header: TableHeader, in text: String) -> Bool {
        let cells = header.row.cells
        if Line(number: 0, cells[0][...]).bulleted != nil { return true }
        guard cells.count == 1 else {
            return Field.meaning(of: cells[0]) == nil && text.contains("\(cells[0]), \(cells[1])")
        }
        let isMarked = cells[0].contains(where: "#*:".contains)
        let isFirstAndSingular = header.preamble.isEmpty && !cells[0].folded.hasSuffix("s")
        return isMarked || (Field.meaning(of: cells[0]) == nil && !isFirstAndSingular)
    }

    private static func role(of line: Line, text: String, above next: Line?) -> Role {
        let isUnderlined = next?.isUnderline == true && next?.number == line.number + 1 && line.bulleted == nil
        if line.written.hasPrefix("#") || isUnderlined || (line.bulleted == nil && namesASort(text)) { return .heading }
        if text.hasSuffix(":") || (line.bulleted == nil && !line.isIndented && next?.bulleted != nil) {
            return .nameOrHeading
        }
        return line.isIndented || line.bulleted != nil ? .nameOrRemark(isIndented: line.isIndented) : .name
    }

    /// Whether a text is only a word for a sort of place, such as `Restaurantes`.
    static func namesASort(_ text: String) -> Bool {
        PlaceList(named: text) != nil || Category(known: text) != nil || MapKind.named(text) != nil
    }

    /// Removes Markdown's emphasis, and writes a link as its text followed by its address.
    private static func plain(_ markdown: Substring) -> String {
        let unlinked = markdown.replacing(/\[([^\]]*)\]\((\S*)\)/) { "\($0.1) \($0.2)" }
        let words = unlinked.split(separator: " ").map { word in
            word.contains("://")
                ? String(word) : String(word.filter { !"*`".contains($0) }).trimmingCharacters(in: ["_"])
        }
        return CleanText.line(words.joined(separator: " ").replacing("\t", with: " - "))
    }
}

/// The lines of a list of names that did not become places.
package struct UnusedLines: Equatable, Sendable {
    package struct Unmatched: Equatable, Sendable {
        package let number: Int
        package let text: String
        /// How many of the guide's places it could be: none, or several.
        package let candidates: Int
    }

    package var unmatched: [Unmatched] = []
    package var headings: [String] = []
}
