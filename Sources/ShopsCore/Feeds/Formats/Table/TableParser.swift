/// Splits CSV into rows and cells, as RFC 4180 has it and as people write it.
struct TableParser {
    struct Row {
        /// The line on which the row starts, counted from 1.
        let line: Int
        var cells: [String]

        var filled: [String] { cells.filter { !$0.isEmpty } }
    }

    private static let quote = UInt8(ascii: "\"")
    private static let space = UInt8(ascii: " ")

    private var rest: ArraySlice<UInt8>
    private let separator: UInt8
    private var line = 1

    init(_ text: [UInt8], separator: UInt8) {
        rest = text[...]
        self.separator = separator
    }

    /// Returns the next row that is not empty, with the spaces trimmed from its cells.
    mutating func nextRow() throws(FeedFault) -> Row? {
        while !rest.isEmpty {
            var row = Row(line: line, cells: [])
            var ending: UInt8? = separator
            while ending == separator {
                row.cells.append(try cell(column: row.cells.count + 1))
                ending = rest.popFirst()
            }
            if ending == 0x0D, rest.first == 0x0A { rest.removeFirst() }
            line += 1
            if row.cells.contains(where: { !$0.isEmpty }) { return row }
        }
        return nil
    }

    /// Reads one cell, and stops before the separator or line end that follows it.
    private mutating func cell(column: Int) throws(FeedFault) -> String {
        rest = rest.drop { $0 == Self.space }
        if rest.first == Self.quote, let quoted = try quotedCell(column: column) { return Self.trimmed(quoted[...]) }
        let bare = rest.prefix { !endsCell($0) }
        rest = rest[bare.endIndex...]
        return Self.trimmed(bare)
    }

    /// Reads a quoted cell, taking an undoubled quote inside it as text. Returns nil for a cell that only starts with a
    /// quotation, such as `"Ojalá" bar`.
    private mutating func quotedCell(column: Int) throws(FeedFault) -> [UInt8]? {
        var ahead = rest.dropFirst()
        var content: [UInt8] = []
        var lineEnds = 0
        var hasStrayQuote = false
        while let byte = ahead.popFirst() {
            if byte == 0x0A || (byte == 0x0D && ahead.first != 0x0A) {
                if hasStrayQuote { return nil }
                lineEnds += 1
            } else if byte == Self.quote, ahead.first == Self.quote {
                ahead.removeFirst()
            } else if byte == Self.quote {
                let after = ahead.drop { $0 == Self.space }
                if after.first.map(endsCell) ?? true {
                    rest = after
                    line += lineEnds
                    return content
                }
                // This quote opens a cell in a later row, so the present cell was never closed.
                if lineEnds > 0, content.last.map(endsCell) == true { break }
                hasStrayQuote = lineEnds == 0
            } else if byte == separator, hasStrayQuote, ahead.first(where: { $0 != Self.space }) == Self.quote {
                return nil
            }
            content.append(byte)
        }
        guard hasStrayQuote else { throw .unclosedQuote(line: line, column: column) }
        return nil
    }

    private func endsCell(_ byte: UInt8) -> Bool {
        byte == separator || byte == 0x0A || byte == 0x0D
    }

    private static func trimmed(_ bytes: ArraySlice<UInt8>) -> String {
        var text = bytes.drop(while: " \t\r\n".utf8.contains)
        while let last = text.last, " \t\r\n".utf8.contains(last) { text.removeLast() }
        return String(decoding: text, as: UTF8.self)
    }
}
