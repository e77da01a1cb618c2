/// The row that names a table's columns, which also settles what separates them.
struct TableHeader {
    /// The tab comes first because it wins a tie: in a table of one column, it is the least likely to be inside a cell.
    private static let separators = Array("\t;,|".utf8)
    /// The header must be among this many rows, since titles and remarks may stand above it.
    private static let glance = 30
    /// A header must name at least one of these fields.
    private static let essentials: Set<Field> = [.name, .address, .street, .latitude, .position, .geometry, .mapLink]

    let row: TableParser.Row
    /// A parser positioned at the row after the header.
    let parser: TableParser
    /// The rows above the header.
    let preamble: [TableParser.Row]
    /// The number of fields that the header names.
    let score: Int

    /// The first text above the header that has a row to itself.
    var title: String? {
        let texts = preamble.map(\.filled).filter { $0.count == 1 }.joined()
        return texts.first { !$0.lowercased().hasPrefix("sep=") && !$0.hasPrefix("#") }
    }

    /// Looks for a header with each separator, and returns the best.
    static func find(in text: [UInt8], keys: KeyReader) throws(FeedFault) -> TableHeader {
        let parsers = separators.map { TableParser(text, separator: $0) }
        let headers = parsers.compactMap { header(from: $0, keys: keys) }
        // Split at the wrong separator, `Name,Why` still has a known word, so more columns break a tie.
        if let best = headers.max(by: { ($0.score, $0.row.filled.count) < ($1.score, $1.row.filled.count) }) {
            return best
        }

        for var parser in parsers {
            guard let first = try? parser.nextRow(), first.cells.count > 1 else { continue }
            guard let second = try? parser.nextRow(), second.cells.count == first.cells.count else { continue }
            throw .noHeader(first.filled.prefix(4).map { CleanText.line(String($0.prefix(40))) })
        }
        throw .unknownFormat
    }

    private static func header(from start: TableParser, keys: KeyReader) -> TableHeader? {
        var parser = start
        var above: [TableParser.Row] = []
        var found: TableHeader?
        while above.count < glance, let row = try? parser.nextRow() {
            defer { above.append(row) }
            // JSON with some words above it has lines that would pass for a header.
            guard row.cells != ["["], !["{", "[{"].contains(where: row.cells[0].hasPrefix) else { break }
            guard row.cells.count <= Limits.listItems else { continue }
            let fields = Set(keys.fields(ofHeader: row.cells).compactMap(\.self))
            // A line of prose may also contain a word such as `name`, and must not pass for a header.
            let isProse = fields.count == 1 && !row.cells.contains { $0.utf8.count < 20 && !$0.contains(" ") }
            guard !fields.isDisjoint(with: essentials), !isProse else { continue }
            let header = TableHeader(row: row, parser: parser, preamble: above, score: fields.count)
            if found.map(header.outranks) ?? true { found = header }
        }
        return found
    }

    /// A row of data can contain a word such as `Hotel`, so a later row wins only when it is clearly better.
    private func outranks(_ earlier: TableHeader) -> Bool {
        let isWider = row.filled.count > earlier.row.filled.count
        return score > earlier.score && (earlier.row.filled.count == 1 || (isWider && earlier.score == 1))
    }
}
