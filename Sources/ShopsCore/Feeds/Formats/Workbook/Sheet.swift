/// The filled cells of one sheet of a workbook. It is read by being written out as a table.
struct Sheet {
    private typealias Cell = (column: Int, text: String)

    /// The most rows and columns that Excel and LibreOffice give a sheet.
    static let mostRows = 1_048_576
    static let mostColumns = 16_384

    let name: String
    private var rows: [(number: Int, cells: [Cell])] = []

    init(name: String) {
        self.name = name
    }

    var isEmpty: Bool { rows.isEmpty }

    /// Fills a cell. Rows and columns count from 1, and rows come in order.
    mutating func set(_ text: String, row: Int, column: Int) {
        if rows.last?.number != row { rows.append((row, [])) }
        rows[rows.count - 1].cells.append((column, text))
    }

    /// Returns the sheet as TSV with no empty columns. Each row is on the line of its own number, so that a message
    /// about a line is right for the sheet too.
    func table(limit: Int) throws(FeedFault) -> [UInt8] {
        let columns = Set(rows.lazy.flatMap { $0.cells.map(\.column) }).sorted()
        guard rows.count * columns.count <= Limits.feedValues else { throw .tooManyValues }
        let positions = Dictionary(uniqueKeysWithValues: zip(columns, 0...))
        var text: [UInt8] = []
        var line = 1
        for row in rows {
            var cells = [[UInt8]](repeating: [], count: columns.count)
            for cell in row.cells { cells[positions[cell.column] ?? 0] = Self.quoted(cell.text) }
            text += repeatElement(0x0A, count: max(0, row.number - line))
            text += cells.joined(separator: [0x09])
            text.append(0x0A)
            line = max(line, row.number) + 1
            guard text.count <= limit else { throw .tooLarge }
        }
        return text
    }

    /// A line break becomes Unicode's line separator, which `CleanText` turns back.
    private static func quoted(_ text: String) -> [UInt8] {
        let quote = UInt8(ascii: "\"")
        var bytes = [quote]
        for byte in text.utf8 where byte != 0x0D {
            if byte == quote { bytes.append(quote) }
            if byte == 0x0A { bytes += "\u{2028}".utf8 } else { bytes.append(byte) }
        }
        return bytes + [quote]
    }
}

/// Collects a workbook's sheets as its XML streams past, within the limits on a feed.
struct SheetCollector {
    private(set) var sheets: [Sheet] = []
    private(set) var fault: FeedFault?
    private var cellsLeft = Limits.feedValues
    /// Cells can share or repeat one text, so their size is not bound by that of the file.
    private var bytesLeft = Limits.feedBytes

    mutating func startSheet(named name: String) {
        sheets.append(Sheet(name: CleanText.line(String(name.prefix(Limits.lineBytes)))))
    }

    mutating func set(_ text: String, row: Int, column: Int) {
        bytesLeft -= text.utf8.count
        if bytesLeft < 0 { fault = .tooLarge }
        guard let last = sheets.indices.last, text.utf8.contains(where: { $0 > 0x20 }) else { return }
        cellsLeft -= 1
        if cellsLeft < 0 || row > Sheet.mostRows || column > Sheet.mostColumns { fault = .tooManyValues }
        if fault == nil { sheets[last].set(text, row: row, column: column) }
    }

    /// Streams one XML part of a workbook to a receiver, which stops the parse when `fault` gives it a reason to.
    static func parse(_ xml: [UInt8], into receiver: any MarkupReceiver, fault: () -> FeedFault? = { nil })
        throws(FeedFault)
    {
        if let exceeded = FeedXML.exceededLimit(in: xml) { throw exceeded }
        let mistake = try FeedXML.parse(xml, into: receiver)
        if let fault = fault() { throw fault }
        if let mistake { throw .badXML(line: mistake) }
    }
}

/// Writes the numbers of a workbook as its owner sees them, but with every digit.
enum CellText {
    static func number(_ value: Double) -> String {
        Int64(exactly: value).map { String($0) } ?? String(value)
    }

    static func percentage(_ value: Double) -> String {
        number((value * 1e10).rounded() / 1e8) + "%"
    }

    /// Writes a part of a day as `09:30`.
    static func time(minutes: Int) -> String {
        [minutes / 60, minutes % 60].map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: ":")
    }
}
