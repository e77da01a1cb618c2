/// Reads the rows of CSV or TSV as records.
enum TableReader {
    /// When more than one row in this many has too many cells, the whole file is refused.
    private static let raggedShare = 20
    /// This many rows are sampled to tell what a column with an unknown name holds.
    private static let glance = 50
    private static let sumWords: Set<String> = ["total", "totals", "totales", "subtotal", "suma", "grand total"]

    /// Estimates the number of cells by counting every character that could end one.
    static func exceededLimit(in text: [UInt8]) -> FeedFault? {
        let marks = Array("\t;,|\n\r".utf8)
        return text.count(where: marks.contains) > Limits.feedValues ? .tooManyValues : nil
    }

    static func read(_ text: [UInt8], into sink: RecordSink) throws(FeedFault) {
        let header = try TableHeader.find(in: text, sink: sink)
        sink.title = header.title
        var parser = header.parser
        var rows: [TableParser.Row] = []
        while let row = try parser.nextRow() {
            let isRemark = row.filled.count == 1 && row.cells[0].hasPrefix("# ")
            if !isRemark, row.cells != header.row.cells { rows.append(row) }
        }
        let keys = keys(of: header.row.cells, above: rows, sink: sink)
        // Some programs end every row but the header with a separator, so the median row sets the usual width.
        let widths = rows.map(\.cells.count).sorted()
        let width = max(keys.count, widths.dropFirst(max(0, widths.count - 1) / 2).first ?? 0)
        let faults = rows.map { overflow(of: $0, columns: keys.count, usualWidth: width) }
        let ragged = faults.compactMap(\.self)
        if let fault = ragged.first, ragged.count * raggedShare > rows.count { throw fault }

        for row in header.preamble where row.filled.count > 1 {
            try sink.add(RawRecord(faults: [.notARecord], line: row.line))
        }
        for (row, fault) in zip(rows, faults) {
            var record = fault == nil ? record(of: row, keys: keys, sink: sink) : RawRecord(faults: [.raggedRow])
            record.line = row.line
            try sink.add(record)
        }
    }

    private static func record(of row: TableParser.Row, keys: [String], sink: RecordSink) -> RawRecord {
        // A line of dashes or backticks only rules off the table.
        let isRule = row.cells.allSatisfy { $0.allSatisfy("-=_*`".contains) }
        guard !isSum(row), !isRule else { return RawRecord(faults: [.notARecord]) }
        let members = zip(keys, row.cells).map { (key: $0, value: JSON(withoutApostrophe($1))) }
        return sink.keys.record(from: members, areHeadings: true)
    }

    /// Whether a row is a row of totals: its only text is one of `sumWords`.
    private static func isSum(_ row: TableParser.Row) -> Bool {
        let wordy = row.cells.lazy.filter { $0.contains(where: \.isLetter) }
        return wordy.first.map { sumWords.contains($0.folded) } == true && wordy.count == 1
    }

    /// Returns the key of each column. A column of positions or map links is known by its values, whatever its name.
    private static func keys(of header: [String], above rows: [TableParser.Row], sink: RecordSink) -> [String] {
        var keys = header.enumerated().map { $1.isEmpty ? "#\($0 + 1)" : $1 }
        let fields = sink.keys.fields(ofHeader: keys)
        guard Set(fields).isDisjoint(with: [.latitude, .position, .geometry]) else { return keys }
        let column = keys.indices.first { column in
            let values = rows.prefix(glance).compactMap { $0.cells.dropFirst(column).first }.filter { !$0.isEmpty }
            return fields[column] == nil && 2 * values.count(where: isPosition) > values.count
        }
        if let column { keys[column] = "position" }
        return keys
    }

    /// A position needs at least nine digits here, or a price such as `12,50` would pass for one.
    private static func isPosition(_ text: String) -> Bool {
        MapLink(text)?.coordinate != nil || (text.count(where: \.isNumber) >= 9 && Coordinate(text: text) != nil)
    }

    /// Returns a fault for a row that is too wide. Its cells have been shifted, even if the extra ones are empty.
    private static func overflow(of row: TableParser.Row, columns: Int, usualWidth: Int) -> FeedFault? {
        let filled = row.cells.dropFirst(columns).firstIndex { !$0.isEmpty }
        let column = filled ?? (row.cells.count > usualWidth ? usualWidth : nil)
        return column.map { .raggedRow(line: row.line, column: $0 + 1) }
    }

    /// Removes the apostrophe that stops a spreadsheet from running a text as a formula.
    private static func withoutApostrophe(_ cell: String) -> String {
        guard cell.first == "'", let next = cell.dropFirst().first, "=+-@".contains(next) else { return cell }
        return String(cell.dropFirst())
    }
}
