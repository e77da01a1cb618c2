import Platform

/// Why a guide cannot be read.
@nonexhaustive
public enum GuideError: Error, Equatable, Sendable {
    /// No sync has finished in this folder.
    case notSaved
    /// A sync with `refresh` replaces it.
    case damaged(path: String)
    /// A later release of madshops wrote it.
    case tooNew(path: String)
}

/// Opens `guide.sqlite`, bringing one of an older format up to date from its own downloads.
struct GuideFile {
    let folder: DataFolder

    func open() throws -> Database {
        let (database, version) = try openAsItIs()
        guard version < GuideSchema.version else { return database }
        // Whoever holds the lock may be a long sync, and the folder may be read-only or full: memory will do then.
        if let lock = try? folder.lock(), (try? withExtendedLifetime(lock, upgradeOnDisk)) != nil {
            return try openAsItIs().database
        }
        let memory = try Database(path: ":memory:", access: .create)
        try attachGuide(to: memory)
        _ = try memory.transaction { try GuideBuilder(database: memory).build() }
        return memory
    }

    /// Only its downloads can be relied on, unless the version is today's.
    func openAsItIs() throws -> (database: Database, version: Int) {
        let path = folder.guidePath
        guard Files.kind(of: path) != nil else { throw GuideError.notSaved }
        do {
            let database = try Database(path: path, access: .immutable)
            guard try database.number("PRAGMA application_id") == GuideSchema.applicationID else {
                throw GuideError.damaged(path: path)
            }
            let version = try database.number("PRAGMA user_version")
            guard version <= GuideSchema.version else { throw GuideError.tooNew(path: path) }
            guard try MetaDAO(database: database).value(of: .saved) == "true" else { throw GuideError.notSaved }
            return (database, version)
        } catch let error as DatabaseError where error.cause == .damaged {
            throw GuideError.damaged(path: path)
        }
    }

    private func upgradeOnDisk() throws {
        try DataFolder.removeDatabase(folder.upgradePath)
        defer { try? DataFolder.removeDatabase(folder.upgradePath) }
        do {
            let database = try Database(path: folder.upgradePath, access: .create)
            try database.execute("PRAGMA synchronous = OFF; PRAGMA application_id = \(GuideSchema.applicationID)")
            try database.execute(GuideSchema.downloads)
            try attachGuide(to: database)
            try database.transaction {
                for table in GuideSchema.downloadTables {
                    try database.execute("INSERT INTO main.\(table) SELECT * FROM old.\(table)")
                }
                try GuideBuilder(database: database).build()
            }
        }
        try Files.publish(folder.upgradePath, as: folder.guidePath)
    }

    private func attachGuide(to database: Database) throws {
        try database.run("ATTACH ? AS old", [Database.uri(for: folder.guidePath, isImmutable: true)])
    }
}
