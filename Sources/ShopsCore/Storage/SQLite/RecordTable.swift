/// Declares the columns of a table once, for both writing and reading its records.
struct RecordTable<Record> {
    /// One value of the current row.
    struct Cell {
        fileprivate let row: SQLRow
        fileprivate let position: Int32

        var int: Int { row.int(position) }
        var optionalText: String? { row.text(position) }
        /// The text of a column that is never null.
        var text: String { optionalText ?? "" }
        /// The position in this latitude column and the longitude column after it.
        var coordinate: Coordinate? { row.coordinate(position) }

        func blob<Element: FixedWidthInteger>(of type: Element.Type) -> [Element]? {
            row.blob(position, of: type)
        }
    }

    struct Column {
        let name: String
        let write: @Sendable (Record) -> any SQLValue
        let read: @Sendable (inout Record, Cell) -> Void

        init(
            _ name: String, write: @escaping @Sendable (Record) -> any SQLValue,
            read: @escaping @Sendable (inout Record, Cell) -> Void = { _, _ in }
        ) {
            self.name = name
            self.write = write
            self.read = read
        }
    }

    /// A query for whole records, to which a `WHERE` or `ORDER BY` may be added.
    let select: String
    private let name: String
    private let columns: [Column]
    private let insert: String

    private var upsert: String {
        let assignments = columns.map { "\($0.name) = excluded.\($0.name)" }.joined(separator: ", ")
        return "\(insert) ON CONFLICT(id) DO UPDATE SET \(assignments)"
    }

    init(_ name: String, columns: [Column]) {
        self.name = name
        self.columns = columns
        let names = columns.map(\.name).joined(separator: ", ")
        let marks = columns.map { _ in "?" }.joined(separator: ", ")
        select = "SELECT \(names) FROM \(name)"
        insert = "INSERT INTO \(name)(\(names)) VALUES (\(marks))"
    }

    func insert(_ record: Record, in database: Database) throws {
        try database.run(insert, columns.map { $0.write(record) })
    }

    /// Inserts a record, or updates the row that has its `id`. An updated row keeps its position in the table.
    func insertOrUpdate(_ record: Record, in database: Database) throws {
        try database.run(upsert, columns.map { $0.write(record) })
    }

    /// Writes every column of the row with this `id`.
    func update(_ record: Record, id: Int, in database: Database) throws {
        let assignments = columns.map { "\($0.name) = ?" }.joined(separator: ", ")
        try database.run("UPDATE \(name) SET \(assignments) WHERE id = ?", columns.map { $0.write(record) } + [id])
    }

    /// Fills in a blank record from a row of `select`.
    func read(_ row: SQLRow, into blank: consuming Record) -> Record {
        var record = blank
        for position in columns.indices {
            columns[position].read(&record, Cell(row: row, position: Int32(position)))
        }
        return record
    }
}
