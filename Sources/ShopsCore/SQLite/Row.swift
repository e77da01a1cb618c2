import CSQLite

/// The current row of a query, good only inside the closure that receives it.
package struct Row {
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

    /// The position in a latitude column and the one after it.
    func coordinate(_ column: Int32) -> Coordinate? {
        guard let latitude = double(column), let longitude = double(column + 1) else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude)
    }
}
