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
        for row in header.preamble where row.filled.count > 1 {
            try sink.add(RawRecord(faults: [.notARecord], line: row.line))
        }
        var headings = header.row.cells
        var rows: [TableParser.Row] = []
        while let row = try parser.nextRow() {
            let isRemark = row.filled.count == 1 && row.cells[0].hasPrefix("# ")
            // A line of dashes or backticks only rules off the table.
            let isRule = row.cells.allSatisfy { $0.allSatisfy("-=_*`:".contains) }
            guard !isRemark, !isRule, row.cells != headings else { continue }
            if startsTable(row, after: rows.last, keys: sink.keys) {
                try read(rows, under: headings, into: sink)
                (headings, rows) = (row.cells, [])
            } else {
                rows.append(row)
            }
        }
        try read(rows, under: headings, into: sink)
    }

    /// Whether a row is the header of a further table. That comes after a gap or a title, and names two fields.
    private static func startsTable(_ row: TableParser.Row, after previous: TableParser.Row?, keys: KeyReader) -> Bool {
        guard let previous, row.line > previous.line + 1 || previous.filled.count == 1, row.filled.count > 1 else {
            return false
        }
        let fields = Set(row.cells.prefix(Limits.details).compactMap { $0.utf8.count < 20 ? keys.field(of: $0) : nil })
        return fields.contains(.name) && fields.count > 1
    }

    private static func read(_ rows: [TableParser.Row], under headings: [String], into sink: RecordSink)
        throws(FeedFault)
    {
        let columns = TableColumns(header: headings, rows: rows, keys: sink.keys)
        if columns.hasTwoTables { try sink.refuseIfNew(.tablesSideBySide) }
        // Some programs end every row but the header with a separator, so the median row sets the usual width.
        let widths = rows.map(\.cells.count).sorted()
        let width = max(headings.count, widths.dropFirst(max(0, widths.count - 1) / 2).first ?? 0)
        let faults = rows.map { overflow(of: $0, columns: headings.count, usualWidth: width) }
        let ragged = faults.compactMap(\.self)
        if let fault = ragged.first, ragged.count * raggedShare > rows.count { throw fault }

        let hasTitles = 2 * rows.count { $0.filled.count > 1 } >= rows.count && !sink.keys.profile.keepsEveryRecord
        let category = sink.part.flatMap(category(ofPart:))
        for (row, fault) in zip(rows, faults) {
            let isRecord = !isSum(row) && !(hasTitles && isTitle(row))
            let problem: RecordProblem.Kind? = fault != nil ? .raggedRow : isRecord ? nil : .notARecord
            var record = problem.map { RawRecord(faults: [$0]) } ?? columns.record(of: row.cells, keys: sink.keys)
            record.line = row.line
            if let category { record.add(category, to: .folder) }
            try sink.add(record)
        }
    }

    /// Whether a row only heads the rows below it, as `Restaurantes` or `Total: 2` does.
    private static func isTitle(_ row: TableParser.Row) -> Bool {
        guard row.filled.count == 1, let text = row.filled.first else { return false }
        return NameList.namesASort(text)
            || (text.contains(":") && text.foldedWords.first.map(sumWords.contains) == true)
    }

    /// Whether a row is a row of totals: its only text is one of `sumWords`.
    private static func isSum(_ row: TableParser.Row) -> Bool {
        let wordy = row.cells.lazy.filter { $0.contains(where: \.isLetter) }
        return wordy.first.map { sumWords.contains($0.folded) } == true && wordy.count == 1
            && !TableColumns.hasPosition(row.cells)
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
