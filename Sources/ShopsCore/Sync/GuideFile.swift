import Platform

/// Opens `guide.sqlite`, or in place of one of an older format, its rebuilt version.
struct GuideFile {
    private typealias Obstacle = RebuildNotice.Obstacle

    private static let cachedPages = 32

    let folder: DataFolder
    var notify: (RebuildNotice) -> Void = { _ in }
    var progress: (Double) -> Void = { _ in }

    func open() throws -> Database {
        if let database = try upToDate() { return database }
        // Commands that start together take turns, and all but the first then find the work done.
        let turn = try? FileLock(folder.guidePath, waiting: true)
        return try withExtendedLifetime(turn) {
            try upToDate() ?? rebuilt()
        }
    }

    /// Only its downloads can be relied on, unless the version is today's.
    static func openAsItIs(_ path: String) throws -> (database: Database, version: Int) {
        guard try Files.isFile(path) else { throw GuideError.notSaved }
        do {
            let database = try Database(path: path, access: .immutable)
            // Reading a page again from the system's cache costs less than new memory to keep it in.
            try database.execute("PRAGMA cache_size = \(cachedPages)")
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

    /// The guide, or else its copy in the cache, if that is of today's format.
    func upToDate() throws -> Database? {
        let guide = try Self.openAsItIs(folder.guidePath)
        if guide.version == GuideSchema.version { return guide.database }
        // A copy that does not open is simply made again.
        guard let cache = GuideCache(folder: folder), let copy = try? Self.openAsItIs(cache.path) else { return nil }
        return copy.version == GuideSchema.version ? copy.database : nil
    }

    /// Brings an older guide up to date from its own downloads. The result is kept in the first place that will take it:
    /// the data folder, the user's cache folder, or memory.
    private func rebuilt() throws -> Database {
        notify(.started)
        let database = try keptSomewhere()
        for download in try OverviewDAO(database: database).unreadDownloads() {
            notify(.lost(location: download))
        }
        return database
    }

    private func keptSomewhere() throws -> Database {
        guard let inFolder = try obstacle(to: replaceGuide) else {
            return try Self.openAsItIs(folder.guidePath).database
        }
        var inCache = Obstacle.noCacheFolder
        if let cache = GuideCache(folder: folder) {
            guard let obstacle = try obstacle(to: { try keep(in: cache) }) else {
                notify(.keptInCache(path: cache.path, inFolder))
                return try Self.openAsItIs(cache.path).database
            }
            inCache = obstacle
        }
        let memory = try Database.inMemory(standingFor: folder.guidePath)
        try build(in: memory, copiesFiles: false)
        notify(.notKept(inFolder: inFolder, inCache: inCache))
        return memory
    }

    /// Nil when it worked. A fault of the guide itself is thrown, since no other place would do better.
    private func obstacle(to keeping: () throws -> Void) throws -> Obstacle? {
        do {
            try keeping()
            return nil
        } catch let obstacle as Obstacle {
            return obstacle
        } catch let error as SystemError {
            return .system(error)
        } catch let error as DatabaseError {
            return .database(error)
        }
    }

    private func replaceGuide() throws {
        guard let lock = try folder.lock() else { throw Obstacle.syncRunning }
        try withExtendedLifetime(lock) {
            try write(folder.guidePath, by: folder.upgradePath)
        }
        GuideCache(folder: folder)?.clear()
    }

    private func keep(in cache: GuideCache) throws {
        try cache.prepare()
        try write(cache.path, by: cache.path + ".upgrade")
    }

    private func write(_ path: String, by draft: String) throws {
        try DataFolder.removeDatabase(draft)
        defer { try? DataFolder.removeDatabase(draft) }
        // SQLite does not say why it cannot create a file, and this does.
        try Files.write([], to: draft)
        try build(in: Database(path: draft, access: .existing), copiesFiles: true)
        try Files.publish(draft, as: path)
    }

    private func build(in database: Database, copiesFiles: Bool) throws {
        do {
            try database.execute("PRAGMA synchronous = OFF; PRAGMA application_id = \(GuideSchema.applicationID)")
            try database.run("ATTACH ? AS old", [Database.uri(for: folder.guidePath, isImmutable: true)])
            try database.transaction {
                try DownloadTables.current.copyFromOld(into: database, copiesFiles: copiesFiles)
                let builder = GuideBuilder(database: database, progress: BuildProgress(report: progress))
                let damagedTiles = try builder.build()
                if !damagedTiles.isEmpty { notify(.damagedTiles(damagedTiles.count)) }
            }
        } catch let error as DatabaseError where error.cause == .damaged {
            // SQLite reports on the connection, and only the attached file can be damaged.
            throw GuideError.damaged(path: folder.guidePath)
        }
    }
}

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

/// What a user should hear while an older guide is rebuilt.
package enum RebuildNotice: Equatable, Sendable {
    /// Why a rebuilt guide could not be kept somewhere.
    package enum Obstacle: Error, Equatable, Sendable {
        case syncRunning
        case noCacheFolder
        case system(SystemError)
        case database(DatabaseError)
    }

    case started
    case lost(location: String)
    case damagedTiles(Int)
    case keptInCache(path: String, Obstacle)
    /// It is in memory only, so the next command will rebuild it again.
    case notKept(inFolder: Obstacle, inCache: Obstacle)
}
