import OpeningHours
import Platform

/// Reads the sheets of an `.xlsx` file (ECMA-376, part 1, section 18).
final class ExcelReader: MarkupReceiver {
    private struct Cell {
        var type = ""
        var style = 0
        var value: [UInt8] = []
        var hasFormula = false
    }

    private var collector = SheetCollector()
    private let formats: ExcelFormats
    private var sharedStrings: [String] = []

    private var element = ""
    private var cell = Cell()
    private var row = 0
    private var column = 0
    /// Whether the parser is in a phonetic guide, whose text is not part of the cell's.
    private var isInPhonetics = false

    /// Returns nil if the archive is not an Excel workbook.
    static func sheets(in archive: ZipArchive, unpacker: Unpacker) throws(FeedFault) -> [Sheet]? {
        func tree(_ name: String) throws(FeedFault) -> MarkupNode? {
            guard let xml = try unpacker.content(named: name, in: archive) else { return nil }
            if let fault = FeedXML.exceededLimit(in: xml) { throw fault }
            return try MarkupNode.root(of: xml)
        }
        guard let workbook = try tree("xl/workbook.xml") else { return nil }
        let links = try tree("xl/_rels/workbook.xml.rels")?.children ?? []
        let linksByID = Dictionary(links.map { ($0.attribute("id"), $0) }, uniquingKeysWith: { first, _ in first })
        func path(of link: MarkupNode?) -> String {
            let target = link?.attribute("target") ?? ""
            return target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
        }
        func path(ofType type: String) -> String {
            path(of: links.first { $0.attribute("type")?.hasSuffix(type) == true })
        }

        let reader = ExcelReader(ExcelFormats(styles: try tree(path(ofType: "/styles")), workbook: workbook))
        if let strings = try unpacker.content(named: path(ofType: "/sharedStrings"), in: archive) {
            try SheetCollector.parse(strings, into: reader)
        }
        for sheet in workbook["sheets"]?.children ?? [] {
            guard let xml = try unpacker.content(named: path(of: linksByID[sheet.attribute("id")]), in: archive) else {
                throw .cutShort
            }
            reader.collector.startSheet(named: sheet.attribute("name") ?? "")
            reader.row = 0
            try SheetCollector.parse(xml, into: reader) { reader.collector.fault }
        }
        return reader.collector.sheets
    }

    private init(_ formats: ExcelFormats) {
        self.formats = formats
    }

    /// A row or cell that does not state its place follows the one before it.
    func open(_ name: String) -> Bool {
        element = name
        switch name {
        case "row": (row, column) = (row + 1, 0)
        case "c": (cell, column) = (Cell(), column + 1)
        case "si": cell = Cell()
        case "f": cell.hasFormula = true
        case "rPh": isInPhonetics = true
        default: break
        }
        return collector.fault == nil
    }

    func attribute(_ name: String, value: UnsafeBufferPointer<UInt8>) {
        var text: String { String(decoding: value, as: UTF8.self) }
        switch (element, name) {
        case ("row", "r"): row = Int32(text).map(Int.init) ?? row
        case ("c", "r"): column = Self.column(of: value) ?? column
        case ("c", "t"): cell.type = text
        case ("c", "s"): cell.style = Int(text) ?? 0
        default: break
        }
    }

    func text(_ bytes: UnsafeBufferPointer<UInt8>) {
        if element == "v" || (element == "t" && !isInPhonetics) { cell.value += bytes }
    }

    func close(_ name: String) {
        element = ""
        switch name {
        case "c": collector.set(cellText, row: row, column: column)
        case "si": sharedStrings.append(Self.unescaped(cell.value))
        case "rPh": isInPhonetics = false
        default: break
        }
    }

    private var cellText: String {
        let value = Self.unescaped(cell.value)
        switch cell.type {
        case "s": return Int(value).flatMap { sharedStrings.indices.contains($0) ? sharedStrings[$0] : nil } ?? ""
        case "b": return value == "1" ? "true" : "false"
        case "", "n":
            // A program that writes a formula may leave it to Excel to work out.
            if value.isEmpty, cell.hasFormula { return "#N/A" }
            return Double(value).map { formats.text(of: $0, style: cell.style) } ?? value
        default: return value
        }
    }

    /// Returns the column of a reference: 28 for `AB7`.
    private static func column(of reference: UnsafeBufferPointer<UInt8>) -> Int? {
        let letters = reference.prefix(4).prefix { (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains($0) }
        return letters.isEmpty ? nil : letters.reduce(0) { $0 * 26 + Int($1 - UInt8(ascii: "A")) + 1 }
    }

    /// Excel writes a character that XML cannot hold as `_x000D_`.
    private static func unescaped(_ bytes: [UInt8]) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        guard bytes.contains(UInt8(ascii: "_")), text.contains("_x") else { return text }
        return text.replacing(/_x([0-9A-F]{4})_/) { match in
            UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map { $0 == "\0" ? "" : String($0) } ?? ""
        }
    }
}

/// A workbook's number formats. Only its format tells that a number is a date or a time.
private struct ExcelFormats {
    private enum Kind {
        case number, percentage, date, time
        /// A number that is padded with zeros, as a postcode is.
        case padded(Int)
    }

    /// The number of the last day of the year 9999.
    private static let lastDay = 2_958_465.0

    private let kinds: [Kind]
    private let dayZero: Day?

    init(styles: MarkupNode?, workbook: MarkupNode) {
        let custom = (styles?["numfmts"]?.children ?? []).map {
            ($0.attribute("numfmtid"), Self.kind(ofCode: $0.attribute("formatcode") ?? ""))
        }
        let kindsByID = Dictionary(custom, uniquingKeysWith: { first, _ in first })
        kinds = (styles?["cellxfs"]?.children ?? []).map { style in
            let id = style.attribute("numfmtid")
            return kindsByID[id] ?? Self.kind(ofBuiltIn: id.flatMap { Int($0) } ?? 0)
        }
        let isFrom1904 = ["1", "true"].contains(workbook["workbookpr"]?.attribute("date1904"))
        dayZero = Day(iso: "1970-01-01").map { $0 + (isFrom1904 ? -24_107 : -25_569) }
    }

    func text(of value: Double, style: Int) -> String {
        let number = CellText.number(value)
        guard kinds.indices.contains(style) else { return number }
        switch kinds[style] {
        case .number: return number
        case .percentage: return CellText.percentage(value)
        case .padded(let width): return String(repeating: "0", count: max(0, width - number.count)) + number
        case .date, .time:
            guard (0...Self.lastDay).contains(value), let dayZero else { return number }
            let minutes = Int((value * Double(Day.minutes)).rounded())
            if case .time = kinds[style], value < 2 { return CellText.time(minutes: minutes) }
            let (days, time) = minutes.quotientAndRemainder(dividingBy: Day.minutes)
            return (dayZero + days).iso + (time == 0 ? "" : " " + CellText.time(minutes: time))
        }
    }

    private static func kind(ofBuiltIn id: Int) -> Kind {
        switch id {
        case 9, 10: .percentage
        case 14...17, 22, 27...31, 36, 50...58: .date
        case 18...21, 32...35, 45...47: .time
        default: .number
        }
    }

    private static func kind(ofCode code: String) -> Kind {
        // Quoted and escaped text, padding, colours and locales are not part of the pattern.
        let pattern = code.prefix(Limits.lineBytes).lowercased().replacing(
            /"[^"]*"|[\\_*].|\[[^\]]*\]|general/, with: "")
        if pattern.contains(where: "dy".contains) || pattern.contains("mmm") { return .date }
        if pattern.contains(where: "hms".contains) { return .time }
        if pattern.contains("%") { return .percentage }
        return pattern.allSatisfy { $0 == "0" } ? .padded(pattern.count) : .number
    }
}
