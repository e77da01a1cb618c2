import Platform

/// Brings an older guide up to date from its own downloads, and keeps the result in the best place that will take
/// it: the data folder, else the user's cache folder, else memory.
struct GuideRebuild {
    private typealias Obstacle = RebuildNotice.Obstacle

    let folder: DataFolder
    let notify: (RebuildNotice) -> Void
    let progress: (Double) -> Void

    func run() throws -> Database {
        notify(.started)
        let database = try keptSomewhere()
        for download in try OverviewDAO(database: database).unreadDownloads() {
            notify(.lost(download))
        }
        return database
    }

    private func keptSomewhere() throws -> Database {
        guard let inFolder = try obstacle(to: replaceGuide) else {
            return try GuideFile.openAsItIs(folder.guidePath).database
        }
        var inCache = Obstacle.noCacheFolder
        if let cache = GuideCache(folder: folder) {
            guard let obstacle = try obstacle(to: { try keep(in: cache) }) else {
                notify(.keptInCache(path: cache.path, inFolder))
                return try GuideFile.openAsItIs(cache.path).database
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
