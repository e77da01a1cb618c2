/// A record's values as the feed wrote them, before any cleaning.
struct RawRecord {
    /// This limit leaves room for every list in a record to be at its own limit.
    private static let mostValues = 10 * Limits.listItems

    private var values: [(field: Field, bytes: [UInt8])] = []
    /// An event's runs, each with a first day, a last day and weekdays.
    var runs: [RawRecord] = []
    /// The values of the columns that have no known meaning.
    var details: [LabelledDetail] = []
    /// The line on which the record's row starts, if it comes from a table.
    var line: Int?
    private(set) var faults: [RecordProblem.Kind]

    init(faults: [RecordProblem.Kind] = [], line: Int? = nil) {
        self.line = line
        self.faults = faults
    }

    mutating func add(_ bytes: [UInt8], to field: Field) {
        guard !bytes.isEmpty else { return }
        if values.count < Self.mostValues { values.append((field, bytes)) } else { note(.tooLong) }
    }

    mutating func note(_ fault: RecordProblem.Kind) {
        if !faults.contains(fault) { faults.append(fault) }
    }

    mutating func add(_ text: String, to field: Field) {
        add(Array(text.utf8), to: field)
    }

    func all(_ field: Field) -> [[UInt8]] {
        values.indices.compactMap { values[$0].field == field ? values[$0].bytes : nil }
    }

    /// Returns a field's values as they were written. Use `RecordReader` for values that are clean enough to store.
    func texts(_ field: Field) -> [String] {
        all(field).map { String(decoding: $0, as: UTF8.self) }
    }

    mutating func replace(_ field: Field, with texts: [String]) {
        values.removeAll { $0.field == field }
        for text in texts { add(text, to: field) }
    }

    var hasDates: Bool { !runs.isEmpty || has(.firstDay) || has(.lastDay) || has(.dates) }

    func has(_ field: Field) -> Bool {
        values.contains { $0.field == field }
    }
}

/// Something wrong with one record. The feed's other records are unaffected.
package struct RecordProblem: Equatable, Sendable {
    package enum Kind: CaseIterable, Sendable {
        case noName, notARecord, duplicate, raggedRow, track, vacant
        case namedAfterFile
        case strayCoordinate, swappedCoordinates, halfPosition, badPosition
        case sharedID, borrowedHours, tooLong, badLink, badDate, unreadableValue, conflictingKeys, unknownList,
            datesOfNoEvent

        package var skipsRecord: Bool {
            [.noName, .notARecord, .duplicate, .raggedRow, .track, .vacant].contains(self)
        }
    }

    package let kind: Kind
    /// The feed's file name.
    package let feed: String
    /// The record's position in its feed, counted from 1.
    package let position: Int
    package let id: String?
    /// The line on which the record's row starts, if it comes from a table.
    package var line: Int?
    /// The name of the record's sheet or file, if the feed has several.
    package var part: String?
}
