import CSQLite

/// What can stand for a `?` in a statement.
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
