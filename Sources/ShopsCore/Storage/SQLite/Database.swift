import CSQLite
import Foundation
import Platform

/// One connection to a SQLite file.
package final class Database {
    package enum Access {
        /// Opens a file that nobody changes. It takes no locks, so it works on read-only media (sqlite.org/uri.html).
        case immutable
        /// Opens a file without ever creating it. SQLite falls back to read-only where it cannot write.
        case existing
        case create
    }

    package let path: String
    let handle: OpaquePointer?
    private var statements: [String: Statement] = [:]

    package convenience init(path: String, access: Access) throws(DatabaseError) {
        let flags =
            switch access {
            case .immutable: SQLITE_OPEN_READONLY
            case .existing: SQLITE_OPEN_READWRITE
            case .create: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
            }
        try self.init(path: path, uri: Self.uri(for: path, isImmutable: access == .immutable), flags: flags)
    }

    private init(path: String, uri: String, flags: Int32) throws(DatabaseError) {
        self.path = path
        var opened: OpaquePointer?
        let status = sqlite3_open_v2(uri, &opened, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nil)
        handle = opened
        try check(status)
        sqlite3_busy_timeout(handle, 30_000)
    }

    deinit {
        statements = [:]
        sqlite3_close_v2(handle)
    }

    /// An empty database in memory, whose errors name the file that it stands in for.
    static func inMemory(standingFor path: String) throws -> Database {
        try Database(path: path, uri: ":memory:", flags: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
    }

    /// A copy that is deleted when it closes, and whose errors name this file (sqlite.org/inmemorydb.html).
    func temporaryCopy() throws -> Database {
        let copy = try Database(path: path, uri: "", flags: SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
        let backup = sqlite3_backup_init(copy.handle, "main", handle, "main")
        let status = backup == nil ? sqlite3_errcode(copy.handle) : sqlite3_backup_step(backup, -1)
        sqlite3_backup_finish(backup)
        do {
            try copy.check(status == SQLITE_DONE ? SQLITE_OK : status)
        } catch let error where error.cause == .diskFull {
            throw DatabaseError(cause: .diskFull, path: "$TMPDIR")
        }
        return copy
    }

    /// Returns the bytes that the database would have as a file. It is meant for a database in memory.
    func serialized() -> [UInt8]? {
        var size: Int64 = 0
        guard let start = sqlite3_serialize(handle, "main", &size, 0) else { return nil }
        defer { sqlite3_free(start) }
        return Array(UnsafeBufferPointer(start: start, count: Int(size)))
    }

    /// Returns the names of a table's columns, or an empty array when there is no such table.
    func columns(of table: String, schema: String = "main") throws -> [String] {
        try rows("SELECT name FROM pragma_table_info(?, ?)", [table, schema]) { $0.text(0) }
    }

    /// Returns the `file:` URI by which SQLite opens or attaches a path.
    static func uri(for path: String, isImmutable: Bool) -> String {
        let escaped = path.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed) ?? path
        return (path.hasPrefix("/") ? "file://" : "file:") + escaped + (isImmutable ? "?immutable=1" : "")
    }

    package var lastRowID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// The number of rows that the last statement changed.
    package var changes: Int { Int(sqlite3_changes(handle)) }

    /// Runs any number of statements that take no arguments.
    package func execute(_ sql: String) throws(DatabaseError) {
        try check(sqlite3_exec(handle, sql, nil, nil, nil))
    }

    package func run(_ sql: String, _ arguments: [any SQLValue] = []) throws {
        try scan(sql, arguments) { _ in true }
    }

    package func rows<Value>(_ sql: String, _ arguments: [any SQLValue] = [], _ read: (SQLRow) throws -> Value?) throws
        -> [Value]
    {
        var values: [Value] = []
        try scan(sql, arguments) { row in
            if let value = try read(row) { values.append(value) }
            return true
        }
        return values
    }

    package func first<Value>(_ sql: String, _ arguments: [any SQLValue] = [], _ read: (SQLRow) throws -> Value?) throws
        -> Value?
    {
        var value: Value?
        try scan(sql, arguments) { row in
            value = try read(row)
            return false
        }
        return value
    }

    /// The first column of the first row, or 0.
    package func number(_ sql: String, _ arguments: [any SQLValue] = []) throws -> Int {
        try first(sql, arguments) { $0.int(0) } ?? 0
    }

    /// Visits each row until `visit` returns false.
    package func scan(_ sql: String, _ arguments: [any SQLValue] = [], _ visit: (SQLRow) throws -> Bool) throws {
        let statement = try idleStatement(sql)
        defer { withExtendedLifetime(statement) { _ = sqlite3_reset($0.handle) } }
        for (offset, argument) in arguments.enumerated() {
            try check(argument.bind(to: statement.handle, at: Int32(offset + 1)))
        }
        while case let status = sqlite3_step(statement.handle), status != SQLITE_DONE {
            if status != SQLITE_ROW { try check(status) }
            guard try visit(SQLRow(handle: statement.handle)) else { return }
        }
    }

    /// Returns the cached statement, or a new one if that is busy, as when a scan's visitor runs the same query.
    private func idleStatement(_ sql: String) throws -> Statement {
        if let known = statements[sql], sqlite3_stmt_busy(known.handle) == 0 { return known }
        let statement = try Statement(sql, in: self)
        statements[sql] = statement
        return statement
    }

    /// Takes the write lock first, so two writers wait in turn and never deadlock (sqlite.org/lang_transaction.html).
    package func transaction<Value>(_ work: () throws -> Value) throws -> Value {
        try execute("BEGIN IMMEDIATE")
        do {
            let value = try work()
            try execute("COMMIT")
            return value
        } catch {
            // SQLite rolls some failures back itself, and the first error is the one to report.
            try? execute("ROLLBACK")
            throw error
        }
    }

    /// Runs `work` so that all its reads see the database at one moment, whatever others write meanwhile.
    func snapshot<Value>(_ work: () throws -> Value) throws -> Value {
        try execute("SAVEPOINT snapshot")
        defer { try? execute("RELEASE snapshot") }
        return try work()
    }

    func check(_ status: Int32) throws(DatabaseError) {
        guard status != SQLITE_OK else { return }
        // SQLite reports a full disk only for ENOSPC. It keeps no errno for a quota or size limit met in a commit.
        let systemError = SystemError.last(path: path)
        let message = String(cString: sqlite3_errmsg(handle))
        let cause: DatabaseError.Cause =
            switch status {
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged
            case SQLITE_ERROR where ["no such table", "no such column"].contains(where: message.hasPrefix): .damaged
            case SQLITE_BUSY, SQLITE_LOCKED: .busy
            case SQLITE_FULL: .diskFull
            case SQLITE_IOERR where systemError.cause == .diskFull: .diskFull
            case SQLITE_READONLY: .readOnly
            case SQLITE_CANTOPEN, SQLITE_PERM: .cannotOpen
            default: .other(message)
            }
        throw DatabaseError(cause: cause, path: path)
    }
}

private final class Statement {
    let handle: OpaquePointer?

    init(_ sql: String, in database: Database) throws(DatabaseError) {
        var prepared: OpaquePointer?
        try database.check(sqlite3_prepare_v2(database.handle, sql, -1, &prepared, nil))
        handle = prepared
    }

    deinit {
        sqlite3_finalize(handle)
    }
}

/// A failed SQLite call, with the file that it was about.
package struct DatabaseError: Error, Equatable {
    package enum Cause: Equatable, Sendable {
        case damaged, busy, diskFull, readOnly, cannotOpen
        /// Any rarer failure, with SQLite's own message.
        case other(String)
    }

    package let cause: Cause
    package let path: String

    package init(cause: Cause, path: String) {
        self.cause = cause
        self.path = path
    }
}
