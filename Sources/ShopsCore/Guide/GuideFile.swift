import Platform

/// Opens `guide.sqlite`, or in place of one of an older format, its rebuilt version.
struct GuideFile {
    private static let cachedPages = 32

    let folder: DataFolder
    var notify: (RebuildNotice) -> Void = { _ in }
    var progress: (Double) -> Void = { _ in }

    func open() throws -> Database {
        if let database = try upToDate() { return database }
        // Commands that start together take turns, and all but the first then find the work done.
        let turn = try? FileLock(folder.guidePath, waiting: true)
        return try withExtendedLifetime(turn) {
            try upToDate() ?? GuideRebuild(folder: folder, notify: notify, progress: progress).run()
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
}
