/// Reads the sheets of an `.ods` file (OpenDocument 1.3, part 3, section 9).
final class OpenDocumentReader: MarkupReceiver {
    private struct Cell {
        var repeats = 1
        /// The value of a number, date or time, which its text may have rounded or written in any way.
        var value: String?
        var isPercentage = false
        var paragraphs: [[UInt8]] = []

        var text: String {
            let shown = String(decoding: Array(paragraphs.joined(separator: [0x0A])), as: UTF8.self)
            guard let value else { return shown }
            guard let number = Double(value) else { return value }
            // A postcode's format gives it a zero that its value lacks.
            if shown.hasPrefix("0"), Int(shown).map(Double.init) == number { return shown }
            return isPercentage ? CellText.percentage(number) : CellText.number(number)
        }
    }

    private static let mediaType = "application/vnd.oasis.opendocument.spreadsheet"
    /// Comments and drawings have paragraphs that are not the cell's.
    private static let unwanted: Set<String> = ["annotation", "frame", "custom-shape", "shapes", "dde-links"]

    private var collector = SheetCollector()
    private var element = ""
    private var unwantedDepth = 0
    private var isInParagraph = false

    private var cell = Cell()
    /// The present row's filled cells. The row may stand for several that are alike.
    private var cells: [(columns: Range<Int>, text: String)] = []
    private var rowRepeats = 1
    private var row = 1
    private var column = 1

    /// Returns nil if the archive is not an OpenDocument spreadsheet.
    static func sheets(in archive: ZipArchive, unpacker: Unpacker) throws(FeedFault) -> [Sheet]? {
        guard try unpacker.content(named: "mimetype", in: archive)?.starts(with: mediaType.utf8) == true else {
            return nil
        }
        guard let xml = try unpacker.content(named: "content.xml", in: archive) else { throw .cutShort }
        let reader = OpenDocumentReader()
        try SheetCollector.parse(xml, into: reader) { reader.collector.fault }
        return reader.collector.sheets
    }

    func open(_ name: String) -> Bool {
        if unwantedDepth > 0 || Self.unwanted.contains(name) { unwantedDepth += 1 }
        element = unwantedDepth > 0 ? "" : name
        switch element {
        case "table": row = 1
        case "table-row": (cells, rowRepeats, column) = ([], 1, 1)
        case "table-cell", "covered-table-cell": cell = Cell()
        case "p":
            cell.paragraphs.append([])
            isInParagraph = true
        case "s", "tab": append(" ".utf8)
        case "line-break": append("\n".utf8)
        default: break
        }
        return collector.fault == nil
    }

    func attribute(_ name: String, value: UnsafeBufferPointer<UInt8>) {
        var text: String { MarkupParser.attributeText(value) }
        var count: Int { max(1, Int(Int32(text) ?? .max)) }
        switch (element, name) {
        case ("table", "name"): collector.startSheet(named: text)
        case ("table-row", "number-rows-repeated"): rowRepeats = count
        case ("table-cell", "number-columns-repeated"), ("covered-table-cell", "number-columns-repeated"):
            cell.repeats = count
        case ("table-cell", "value-type"): cell.isPercentage = text == "percentage"
        case ("table-cell", "value"), ("table-cell", "boolean-value"): cell.value = text
        case ("table-cell", "date-value"): cell.value = Self.date(text)
        case ("table-cell", "time-value"): cell.value = Self.time(text)
        default: break
        }
    }

    func text(_ bytes: UnsafeBufferPointer<UInt8>) {
        if unwantedDepth == 0 { append(bytes) }
    }

    func close(_ name: String) {
        guard unwantedDepth == 0 else {
            unwantedDepth -= 1
            return
        }
        switch name {
        case "p":
            isInParagraph = false
        case "table-cell", "covered-table-cell":
            let text = cell.text
            if text.utf8.contains(where: { $0 > 0x20 }) { cells.append((column..<column + cell.repeats, text)) }
            column += cell.repeats
        case "table-row":
            if !cells.isEmpty { fillRows() }
            row += rowRepeats
        default:
            break
        }
    }

    private func append(_ bytes: some Sequence<UInt8>) {
        if isInParagraph, let last = cell.paragraphs.indices.last { cell.paragraphs[last] += bytes }
    }

    private func fillRows() {
        for number in row..<row + rowRepeats {
            for (columns, text) in cells {
                for column in columns {
                    collector.set(text, row: number, column: column)
                    guard collector.fault == nil else { return }
                }
            }
        }
    }

    /// Turns `2027-03-05T20:00:00` into `2027-03-05 20:00`. Midnight is no time at all.
    private static func date(_ text: String) -> String {
        let time = text.dropFirst(11).prefix(5)
        return String(text.prefix(10)) + (["", "00:00"].contains(time) ? "" : " " + time)
    }

    /// Turns `PT09H30M00S` into `09:30`.
    private static func time(_ text: String) -> String? {
        let numbers = text.split { !$0.isNumber }.compactMap { Int16($0) }.map(Int.init)
        return numbers.count >= 2 ? CellText.time(minutes: numbers[0] * 60 + numbers[1]) : nil
    }
}
