/// A record's values as the feed wrote them, before any cleaning.
struct RawRecord {
    /// Room for every list in a record to be at its limit.
    private static let mostValues = 10 * Limits.listItems

    private var values: [(field: Field, bytes: [UInt8])] = []
    /// An event's runs, each with a first day, a last day and weekdays.
    var runs: [RawRecord] = []
    /// Where its row starts, in a table.
    var line: Int?
    private(set) var faults: [RecordNote.Kind]

    init(faults: [RecordNote.Kind] = [], line: Int? = nil) {
        self.line = line
        self.faults = faults
    }

    mutating func add(_ bytes: [UInt8], to field: Field) {
        guard !bytes.isEmpty else { return }
        if values.count < Self.mostValues { values.append((field, bytes)) } else { note(.tooLong) }
    }

    mutating func note(_ fault: RecordNote.Kind) {
        if !faults.contains(fault) { faults.append(fault) }
    }

    mutating func add(_ text: String, to field: Field) {
        add(Array(text.utf8), to: field)
    }

    func all(_ field: Field) -> [[UInt8]] {
        values.indices.compactMap { values[$0].field == field ? values[$0].bytes : nil }
    }

    /// As they were written, for a reader to look at. `RecordReader` gives those that are fit to keep.
    func texts(_ field: Field) -> [String] {
        all(field).map { String(decoding: $0, as: UTF8.self) }
    }

    mutating func replace(_ field: Field, with texts: [String]) {
        values.removeAll { $0.field == field }
        for text in texts { add(text, to: field) }
    }

    var hasDates: Bool { !runs.isEmpty || has(.firstDay) || has(.dates) }

    func has(_ field: Field) -> Bool {
        values.contains { $0.field == field }
    }
}
