import CSQLite

/// The current row of a query. It is valid only inside the closure that receives it.
package struct SQLRow {
    let handle: OpaquePointer?

    package func int(_ column: Int32) -> Int {
        Int(sqlite3_column_int64(handle, column))
    }

    package func optionalInt(_ column: Int32) -> Int? {
        sqlite3_column_type(handle, column) == SQLITE_NULL ? nil : int(column)
    }

    package func double(_ column: Int32) -> Double? {
        sqlite3_column_type(handle, column) == SQLITE_NULL ? nil : sqlite3_column_double(handle, column)
    }

    package func text(_ column: Int32) -> String? {
        guard let start = sqlite3_column_text(handle, column) else { return nil }
        let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column)))
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A blob as an array of integers, in this machine's byte order.
    package func blob<Element: FixedWidthInteger>(_ column: Int32, of type: Element.Type = UInt8.self) -> [Element]? {
        guard sqlite3_column_type(handle, column) != SQLITE_NULL else { return nil }
        let start = sqlite3_column_blob(handle, column)
        let count = Int(sqlite3_column_bytes(handle, column)) / MemoryLayout<Element>.stride
        return Array(unsafeUninitializedCapacity: count) { buffer, filled in
            let source = UnsafeRawBufferPointer(start: start, count: count * MemoryLayout<Element>.stride)
            UnsafeMutableRawBufferPointer(buffer).copyMemory(from: source)
            filled = count
        }
    }

    /// Reads a position from a latitude column and the longitude column after it.
    func coordinate(_ column: Int32) -> Coordinate? {
        guard let latitude = double(column), let longitude = double(column + 1) else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude)
    }
}

/// A value that can be bound to a `?` in a statement.
package protocol SQLValue {
    func bind(to statement: OpaquePointer?, at index: Int32) -> Int32
}

/// `SQLITE_TRANSIENT`, a macro that Swift cannot import: SQLite copies the value at once.
private var transient: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

extension Int: SQLValue {
    package func bind(to statement: OpaquePointer?, at index: Int32) -> Int32 {
        sqlite3_bind_int64(statement, index, Int64(self))
    }
}

extension Double: SQLValue {
    package func bind(to statement: OpaquePointer?, at index: Int32) -> Int32 {
        sqlite3_bind_double(statement, index, self)
    }
}

extension String: SQLValue {
    package func bind(to statement: OpaquePointer?, at index: Int32) -> Int32 {
        sqlite3_bind_text(statement, index, self, Int32(clamping: utf8.count), transient)
    }
}

extension Array: SQLValue where Element: FixedWidthInteger {
    package func bind(to statement: OpaquePointer?, at index: Int32) -> Int32 {
        guard !isEmpty else { return sqlite3_bind_zeroblob(statement, index, 0) }
        return withUnsafeBytes { sqlite3_bind_blob64(statement, index, $0.baseAddress, UInt64($0.count), transient) }
    }
}

extension Optional: SQLValue where Wrapped: SQLValue {
    package func bind(to statement: OpaquePointer?, at index: Int32) -> Int32 {
        self?.bind(to: statement, at: index) ?? sqlite3_bind_null(statement, index)
    }
}
