import Platform

/// Reads the rows of CSV or TSV as records.
enum TableReader {
    /// When more than one row in this many has too many cells, the whole file is refused.
    private static let raggedShare = 20
    private static let sumWords: Set<String> = ["total", "totals", "totales", "subtotal", "suma", "grand total"]

    /// Estimates the number of cells by counting every character that could end one.
    static func exceededLimit(in text: [UInt8]) -> FeedFault? {
        let marks = Array("\t;,|\n\r".utf8)
        return text.count(where: marks.contains) > Limits.feedValues ? .tooManyValues : nil
    }

    static func read(_ text: [UInt8], into sink: RecordSink) throws(FeedFault) {
        let header = try TableHeader.find(in: text, keys: sink.keys)
        sink.title = header.title
        var parser = header.parser
        var rows: [TableParser.Row] = []
        while let row = try parser.nextRow() {
            let isRemark = row.filled.count == 1 && row.cells[0].hasPrefix("# ")
            if !isRemark, row.cells != header.row.cells { rows.append(row) }
        }
        let columns = TableColumns(header: header.row.cells, rows: rows, keys: sink.keys)
        // Some programs end every row but the header with a separator, so the median row sets the usual width.
        let widths = rows.map(\.cells.count).sorted()
        let width = max(columns.keys.count, widths.dropFirst(max(0, widths.count - 1) / 2).first ?? 0)
        let faults = rows.map { overflow(of: $0, columns: columns.keys.count, usualWidth: width) }
        let ragged = faults.compactMap(\.self)
        if let fault = ragged.first, ragged.count * raggedShare > rows.count { throw fault }

        for row in header.preamble where row.filled.count > 1 {
            try sink.add(RawRecord(faults: [.notARecord], line: row.line))
        }
        let category = sink.part.flatMap(category(ofPart:))
        for (row, fault) in zip(rows, faults) {
            var record = fault == nil ? record(of: row, in: columns, sink: sink) : RawRecord(faults: [.raggedRow])
            record.line = row.line
            if let category { record.add(category, to: .folder) }
            try sink.add(record)
        }
    }

    private static func record(of row: TableParser.Row, in columns: TableColumns, sink: RecordSink) -> RawRecord {
        // A line of dashes or backticks only rules off the table.
        let isRule = row.cells.allSatisfy { $0.allSatisfy("-=_*`:".contains) }
        guard !isSum(row), !isRule else { return RawRecord(faults: [.notARecord]) }
        return sink.keys.record(from: columns.members(of: row.cells), areHeadings: true, keepsUnknown: true)
    }

    /// Whether a row is a row of totals: its only text is one of `sumWords`.
    private static func isSum(_ row: TableParser.Row) -> Bool {
        let wordy = row.cells.lazy.filter { $0.contains(where: \.isLetter) }
        return wordy.first.map { sumWords.contains($0.folded) } == true && wordy.count == 1
    }

    /// Returns a fault for a row that is too wide. Its cells have been shifted, even if the extra ones are empty.
    private static func overflow(of row: TableParser.Row, columns: Int, usualWidth: Int) -> FeedFault? {
        let filled = row.cells.dropFirst(columns).firstIndex { !$0.isEmpty }
        let column = filled ?? (row.cells.count > usualWidth ? usualWidth : nil)
        return column.map { .raggedRow(line: row.line, column: $0 + 1) }
    }

    /// Returns the name of a sheet or file as a category, unless it is one that a program gave.
    private static func category(ofPart part: String) -> String? {
        let name =
            ["csv", "tsv", "txt", "xlsx", "ods"].contains(Path.suffix(of: part)) ? part.prefix { $0 != "." } : part[...]
        let word = String(name).folded.filter(\.isLetter)
        return ["", "sheet", "hoja", "table", "tabla", "feuil", "tabelle", "foglio"].contains(word) ? nil : String(name)
    }
}
