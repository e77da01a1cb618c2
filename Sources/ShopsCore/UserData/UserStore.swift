import Platform

/// `user.sqlite`: favourites, notes, places, plans and settings. Nothing here ever deletes or repairs the file.
package final class UserStore {
    /// `MADU` in ASCII.
    private static let applicationID = 0x4D41_4455

    let database: Database
    private let migrations = UserSchema.migrations

    var savedPlaceDAO: SavedPlaceDAO { SavedPlaceDAO(database: database) }
    var ownPlaceDAO: OwnPlaceDAO { OwnPlaceDAO(database: database) }
    var noteDAO: NoteDAO { NoteDAO(database: database) }
    var planDAO: PlanDAO { PlanDAO(database: database) }

    /// Opens the user's file, or returns nil if nothing has been saved there. Reading never creates a file.
    package static func existing(at path: String) throws -> UserStore? {
        guard try Files.isFile(path) else { return nil }
        let store = UserStore(try Database(path: path, access: .existing))
        guard try store.version() > 0 else { return nil }
        do {
            try store.migrateFile()
            return store
        } catch let error as DatabaseError where [.readOnly, .cannotOpen, .diskFull].contains(error.cause) {
            return try store.migratedCopy()
        }
    }

    package static func writable(in folder: DataFolder) throws -> UserStore {
        try Files.makeFolder(folder.path)
        try Files.createPrivate(folder.userPath)
        let store = UserStore(try Database(path: folder.userPath, access: .existing))
        try store.checkIntegrity()
        try store.migrateFile()
        return store
    }

    /// Returns an empty store in memory.
    static func empty() throws -> UserStore {
        let store = UserStore(try Database(path: ":memory:", access: .create))
        try store.migrate()
        return store
    }

    init(_ database: Database) {
        self.database = database
    }

    /// Returns a temporary copy in the current format, for a file that must not or cannot be changed.
    func migratedCopy() throws -> UserStore {
        let copy = UserStore(try database.temporaryCopy())
        try copy.migrate()
        return copy
    }

    /// Writing to a damaged file could spread the damage, so every writer looks first.
    func checkIntegrity() throws {
        _ = try version()
        guard try database.first("PRAGMA quick_check(1)", [], { $0.text(0) }) == "ok" else {
            throw UserDataError.damaged(path: database.path)
        }
    }

    /// Returns the version of the schema, or 0 for a file that is still empty.
    func version() throws -> Int {
        do {
            // This is one statement, so that another command's first write cannot come between the three answers.
            let header = try database.first(
                """
                SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                FROM pragma_application_id, pragma_user_version
                """
            ) { (id: $0.int(0), version: $0.int(1), tables: $0.int(2)) }
            guard let header, header == (0, 0, 0) || (header.id == Self.applicationID && header.version > 0) else {
                throw UserDataError.damaged(path: database.path)
            }
            guard header.version <= migrations.latest else { throw UserDataError.tooNew(path: database.path) }
            return header.version
        } catch let error as DatabaseError where error.cause == .damaged {
            throw UserDataError.damaged(path: database.path)
        }
    }

    /// A file of version 1 may be readable by anyone. It is made private only once, so a later choice of mode stands.
    private func migrateFile() throws {
        let isOfFirstRelease = try version() == 1
        try migrate()
        if isOfFirstRelease { try? Files.makePrivate(database.path) }
    }

    private func migrate() throws {
        guard try version() < migrations.latest else { return }
        try checkIntegrity()
        try database.transaction {
            // The version is read again, since another command may have migrated while this one waited for the lock.
            try migrations.run(from: version(), in: database)
            try database.execute("PRAGMA application_id = \(Self.applicationID)")
            try database.execute("PRAGMA user_version = \(migrations.latest)")
        }
    }

    package func photo(ofNote id: Int) throws -> [UInt8]? {
        try noteDAO.photo(id: id)
    }

    package func settings() throws -> [String: String] {
        let pairs = try database.rows("SELECT key, value FROM setting") { ($0.text(0) ?? "", $0.text(1) ?? "") }
        return Dictionary(pairs, uniquingKeysWith: { first, _ in first })
    }

    /// Returns the location that the user has saved.
    func location() throws -> SavedLocation? {
        try settings()[SavedLocation.settingKey].flatMap(SavedLocation.init(stored:))
    }

    /// Adds the settings that are not set here, and returns them.
    func addMissingSettings(_ offered: [String: String]) throws -> [String: String] {
        let own = try settings()
        let missing = offered.filter { own[$0.key] == nil }
        for (key, value) in missing {
            try database.run("INSERT INTO setting VALUES (?, ?)", [key, value])
        }
        return missing
    }

    /// A nil value restores the default.
    package func set(_ key: String, to value: String?) throws {
        try database.transaction { try write(key, as: value) }
    }

    /// Changes a setting, inside a transaction that the caller has begun.
    func write(_ key: String, as value: String?) throws {
        try database.run("DELETE FROM setting WHERE key = ?", [key])
        if let value { try database.run("INSERT INTO setting VALUES (?, ?)", [key, value]) }
    }
}

/// Why the user's data could not be read or changed.
package enum UserDataError: Error, Equatable {
    case damaged(path: String)
    /// A later release of madshops wrote it.
    case tooNew(path: String)
    case notABackup(path: String)
    case noSuchNote(Int)
    case noSuchPlan(String)
    case planExists(String)
    case badPlanName(longest: Int)
    case nothingToBackUp(folder: String, path: String)
    /// Output was aimed at one of the data folder's own files.
    case ownFile(path: String)
    case notOwnPlace(String)
    case noSuchImport(String, known: [String])
    /// A name that several imported files have, with their paths.
    case severalImports(String, [String])
    case tooManyPlaces
    /// A name, address, category or hours that is blank where it may not be, or too long.
    case badPlaceText
    case unreadableList(path: String, FeedFault)
    case noListsInFolder(String, [PassedOver])
    case emptyNote
    case noteTooLong
    case notAPicture(path: String)
}
