import Platform

/// Opens `guide.sqlite`. A guide of an older format is rebuilt first.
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

    /// Opens a guide without rebuilding it. If its version is older, only its download tables can be relied on.
    static func openAsItIs(_ path: String) throws -> (database: Database, version: Int) {
        guard try Files.isFile(path) else { throw GuideError.notSaved }
        do {
            let database = try Database(path: path, access: .immutable)
            // A small cache is quicker: rereading a page from the system's cache costs less than new memory for it.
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

    /// Returns the guide, or else its copy in the cache, if either is in the current format.
    func upToDate() throws -> Database? {
        let guide = try Self.openAsItIs(folder.guidePath)
        if guide.version == GuideSchema.version { return guide.database }
        // A copy that does not open is simply made again.
        guard let cache = GuideCache(folder: folder), let copy = try? Self.openAsItIs(cache.path) else { return nil }
        return copy.version == GuideSchema.version ? copy.database : nil
    }

    /// Brings an older guide up to date from its own downloads. The result is kept in the first place that takes it:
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

    /// Runs `keeping` and returns what stopped it, or nil if it worked. A fault in the guide itself is thrown, since no
    /// other place would do better.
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
        // Create the file first: if that fails, the error says why, which SQLite's does not.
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
            // SQLite's error names the new database, but only the attached old guide can be the damaged one.
            throw GuideError.damaged(path: folder.guidePath)
        }
    }
}

/// Why a guide cannot be read.
@nonexhaustive
public enum GuideError: Error, Equatable, Sendable {
    /// No sync has finished in this folder.
    case notSaved
    /// The guide's file is damaged. A sync with `refresh` replaces it.
    case damaged(path: String)
    /// A later release of madshops wrote the guide.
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
    /// The rebuilt guide is only in memory, so the next command will rebuild it again.
    case notKept(inFolder: Obstacle, inCache: Obstacle)
}
