import Platform

/// What each column of a table holds. A heading settles that if it can, and otherwise the column's values do.
struct TableColumns {
    /// This many rows are sampled.
    private static let glance = 50

    /// The key under which each column is read: its heading, or a usual key for what its values are.
    private(set) var keys: [String]
    /// The column of names when it is headed by a kind of place, such as `Farmacia`.
    private var kindColumn: (index: Int, kind: MapKind)?
    private var fields: [Field?]
    /// The columns of dates that are written with the month first.
    private var monthFirst: [Int] = []
    private let sample: [[String]]

    init(header: [String], rows: [TableParser.Row], keys reader: KeyReader) {
        keys = header.enumerated().map { $1.isEmpty ? "#\($0 + 1)" : $1 }
        fields = reader.fields(ofHeader: keys)
        sample = rows.prefix(Self.glance).map(\.cells)
        if lacks(.latitude, .position, .geometry) { findPosition() }
        if lacks(.address, .street), let column = unknownColumn(where: { Address.isOne($0[0]) }) {
            set(column, to: .address, key: "address")
        }
        if lacks(.name, .englishName) { findNames() }
        monthFirst = keys.indices.filter { column in
            guard [.firstDay, .lastDay].contains(fields[column]) else { return false }
            let dates = rows.compactMap { $0.cells.dropFirst(column).first.flatMap(Self.figures) }
            return dates.contains { $0[1] > 12 } && !dates.contains { $0[0] > 12 }
        }
    }

    /// Whether the heading of the names comes twice, as it does above two tables that stand side by side.
    var hasTwoTables: Bool {
        fields.firstIndex(of: .name).map { first in keys.count { $0 == keys[first] } > 1 } ?? false
    }

    func record(of cells: [String], keys reader: KeyReader) -> RawRecord {
        var record = reader.record(from: members(of: cells), areHeadings: true, keepsUnknown: true)
        guard kindColumn != nil, let column = fields.firstIndex(of: .firstDay), record.has(.firstDay) else {
            return record
        }
        // In a table of pharmacies on duty, the hours are those of that day's shift, and not the opening hours.
        let duty = [Field.firstDay, .lastDay, .hours, .spanishHours, .englishHours]
        record.details.append(
            LabelledDetail(label: keys[column], text: duty.flatMap(record.texts).joined(separator: " ")))
        for field in duty { record.replace(field, with: []) }
        return record
    }

    /// Returns a row's cells under their keys.
    private func members(of cells: [String]) -> [KeyReader.Member] {
        var members: [KeyReader.Member] = zip(keys, cells).map { ($0, Self.value(of: $1)) }
        for column in monthFirst where members.indices.contains(column) {
            members[column].value = .string(cells[column].replacing(/^(\d+)\/(\d+)/) { "\($0.2)/\($0.1)" })
        }
        guard let (index, kind) = kindColumn, members.indices.contains(index) else { return members }
        // A table of pharmacies on duty may give only a number, so `123` becomes `Farmacia 123`.
        if !cells[index].isEmpty, !cells[index].contains(where: \.isLetter) {
            members[index].value = .string("\(kind.spanishName) \(cells[index])")
        }
        return members + [("amenity", JSON(kind.tags.first.map(Path.name)))]
    }

    /// Returns the first two numbers of a date such as `1/25/2027`.
    private static func figures(of date: String) -> [Int]? {
        let numbers = date.split(separator: "/").prefix(2).compactMap { $0.count <= 2 ? Int($0) : nil }
        return numbers.count == 2 ? numbers : nil
    }

    private mutating func findPosition() {
        // Metres on the old datum look the same, and are 200 m out.
        guard !keys.contains(where: { $0.foldedWords.contains("ed50") }) else { return }
        if let column = unknownColumn(where: { Self.isPosition($0[0]) }) {
            set(column, to: .position, key: "position")
        } else if let column = unknownColumn(width: 2, where: { Self.areInMadrid($0[0], $0[1]) }) {
            set(column, to: .latitude, key: "latitude")
            set(column + 1, to: .longitude, key: "longitude")
        } else if let column = unknownColumn(width: 2, where: { Self.areInMadrid($0[1], $0[0]) }) {
            set(column, to: .longitude, key: "longitude")
            set(column + 1, to: .latitude, key: "latitude")
        }
    }

    private mutating func findNames() {
        let kinds = keys.indices.lazy.filter { [fields] in fields[$0] == nil }.compactMap { [keys] index in
            MapKind.named(keys[index]).map { (index: index, kind: $0) }
        }
        if let column = kinds.first {
            kindColumn = column
            set(column.index, to: .name, key: "name")
        } else if let column = fields.firstIndex(of: .position), !lacks(.address, .street, .latitude),
            holds(column, where: { !Self.isPosition($0[0]) && !Address.isOne($0[0]) })
        {
            // Beside an address, a column such as `Location` is the place's name.
            set(column, to: .name, key: "name")
        }
    }

    private func lacks(_ wanted: Field...) -> Bool {
        !fields.contains { $0.map(wanted.contains) == true }
    }

    private mutating func set(_ column: Int, to field: Field, key: String) {
        fields[column] = field
        keys[column] = key
    }

    /// Returns the first of `width` neighbouring columns of no known meaning whose values mostly pass a test.
    private func unknownColumn(width: Int = 1, where test: ([String]) -> Bool) -> Int? {
        keys.indices.dropLast(width - 1).first { column in
            fields[column..<column + width].allSatisfy { $0 == nil } && holds(column, width: width, where: test)
        }
    }

    private func holds(_ column: Int, width: Int = 1, where test: ([String]) -> Bool) -> Bool {
        let values = sample.map { Array($0.dropFirst(column).prefix(width)) }.filter {
            $0.count == width && !$0.contains("")
        }
        return 2 * values.count(where: test) > values.count
    }

    /// A position needs at least nine digits here, or a price such as `12,50` would pass for one.
    private static func isPosition(_ text: String) -> Bool {
        MapLink(text)?.coordinate != nil || UTM.coordinate(pair: text) != nil
            || (text.count(where: \.isNumber) >= 9 && Coordinate(text: text) != nil)
    }

    static func hasPosition(_ cells: [String]) -> Bool {
        cells.contains(where: isPosition)
            || zip(cells, cells.dropFirst()).contains { areInMadrid($0, $1) || areInMadrid($1, $0) }
    }

    private static func areInMadrid(_ north: String, _ east: String) -> Bool {
        UTM.coordinate(east, north) != nil || Coordinate(text: "\(north) \(east)").map(Madrid.isNear) == true
    }

    private static func value(of cell: String) -> JSON {
        // A formula that failed leaves a word such as `#N/A` or `#¡REF!`.
        if cell.hasPrefix("#"), cell.wholeMatch(of: /#(N\/[AD]|[¡¿]?[A-Z\/0]+[!?])/) != nil { return .unreadable }
        // An apostrophe stops a spreadsheet from running a text as a formula.
        let isGuarded = cell.first == "'" && cell.dropFirst().first.map("=+-@".contains) == true
        return .string(isGuarded ? String(cell.dropFirst()) : cell)
    }
}
