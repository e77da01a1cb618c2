import Foundation
import Platform

/// A plain or Markdown list of names, one a line, as a friend would send it.
package struct NameList {
    package struct Item {
        /// The number of the line, counted from 1.
        let line: Int
        /// The line without its bullet or its Markdown.
        package let text: String

        /// The ways to part the line into a name and a remark, the longest name first. A name may have a dash or a
        /// comma of its own, so only the guide can tell which is right.
        package var readings: [(name: String, remark: String?)] {
            let breaks = text.ranges(of: /\s[-–—=>→|]+\s|[–—→]|[:,;.!]\s|\s\(|\shttps?:/).prefix(Self.mostBreaks)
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

        init(number: Int, _ line: Substring) {
            self.number = number
            written = line.trimmingCharacters(in: .whitespaces.union(["\""]))[...]
            let mark = /(?:>\s*)?(?:[-*+]\s+(?:\[[ xX]\]\s+)?|\[[ xX]\]\s+|[•·◦▪☐✓✔–—-]\s*|\d{1,3}[.)]-?\s+)/
            bulleted = written.prefixMatch(of: mark).map { [written] in written[$0.range.upperBound...] }
        }

        var isUnderline: Bool { written.count > 2 && written.allSatisfy("=-".contains) }
    }

    /// This many bytes are enough to tell a list from a table.
    private static let glance = 4_000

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
            let isName = !text.folded.isEmpty && !Self.isHeading(line, text: text, above: next)
            return isName ? Item(line: line.number, text: text) : nil
        }
        guard !items.isEmpty else { return nil }
    }

    static func isList(_ bytes: [UInt8]) -> Bool {
        let start = String(decoding: bytes.drop { $0 <= UInt8(ascii: " ") }.prefix(glance), as: UTF8.self)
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

    private static func isHeading(_ line: Line, text: String, above next: Line?) -> Bool {
        if line.written.hasPrefix("#") || text.hasSuffix(":") { return true }
        guard line.bulleted == nil else { return false }
        if namesASort(text) { return true }
        return next.map { $0.bulleted != nil || ($0.isUnderline && $0.number == line.number + 1) } ?? false
    }

    /// Whether a text is only a word for a sort of place, such as `Restaurantes`.
    private static func namesASort(_ text: String) -> Bool {
        PlaceList(named: text) != nil || Category(known: text) != nil || MapKind.named(text) != nil
    }

    /// Removes Markdown's emphasis, and writes a link as its text followed by its address.
    private static func plain(_ markdown: Substring) -> String {
        let unlinked = markdown.replacing(/\[([^\]]*)\]\((\S*)\)/) { "\($0.1) \($0.2)" }
        let words = unlinked.split(separator: " ").map { word in
            word.contains("://")
                ? String(word) : String(word.filter { !"*`".contains($0) }).trimmingCharacters(in: ["_"])
        }
        return CleanText.fromUser(words.joined(separator: " ").replacing("\t", with: " - "))
    }
}

/// A line of a list of names that was not imported.
package struct UnmatchedLine: Equatable, Sendable {
    package let number: Int
    package let text: String
    /// How many of the guide's places it could be: none, or several.
    package let candidates: Int
}
