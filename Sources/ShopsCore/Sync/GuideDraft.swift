import OpeningHours
import Platform

/// The guide that a sync is building. Each download is committed as it arrives, so a kill loses none of them.
final class GuideDraft {
    /// Feeds change daily, so a draft older than this many seconds downloads its feeds again.
    private static let feedLifetime = 86_400

    let database: Database
    let downloads: DownloadDAO
    let meta: MetaDAO
    private let folder: DataFolder

    /// Opens the draft that an earlier sync left, if it is sound, or starts a new one.
    static func resume(in folder: DataFolder) throws -> GuideDraft {
        try DataFolder.removeDatabase(folder.upgradePath)
        do {
            return try GuideDraft(folder: folder)
        } catch let error as DatabaseError where error.cause == .damaged {
            try DataFolder.removeDatabase(folder.draftPath)
            return try GuideDraft(folder: folder)
        }
    }

    private init(folder: DataFolder) throws {
        self.folder = folder
        database = try Database(path: folder.draftPath, access: .create)
        downloads = DownloadDAO(database: database)
        meta = MetaDAO(database: database)
        // The journal protects against a kill. Only a power cut can damage the unflushed file, which is then replaced.
        try database.execute("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF")
        try database.execute("PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000")
        guard try database.first("PRAGMA quick_check(1)", [], { $0.text(0) }) == "ok" else {
            throw DatabaseError(cause: .damaged, path: folder.draftPath)
        }
        try database.transaction {
            try database.execute("PRAGMA application_id = \(GuideSchema.applicationID)")
            try DownloadTables.current.migrate(in: database)
            try GuideSchema.dropDerived(in: database)
            try meta.set(.saved, to: nil)
            let now = Moment.now.seconds
            let startedAt = try meta.number(of: .startedAt) ?? 0
            let areFeedsFresh = (now - Self.feedLifetime...now).contains(startedAt)
            guard !areFeedsFresh else { return }
            try downloads.remove(kind: .feed)
            try meta.set(.startedAt, to: String(now))
        }
    }

    /// Runs `complete` and sets the `saved` flag as one transaction, then puts the file in the guide's place.
    func publish(keepingOldGuide: Bool, completing complete: () throws -> Void) throws {
        try database.transaction {
            try complete()
            try meta.set(.savedAt, to: String(Moment.now.seconds))
            try meta.set(.saved, to: "true")
        }
        // Leaving exclusive mode, which takes one more read, deletes the journal.
        try database.execute("PRAGMA locking_mode = NORMAL; SELECT count(*) FROM meta")
        try Files.remove(folder.draftPath + "-journal")
        if keepingOldGuide { try ReplacedGuides(folder: folder).keepPresentGuide() }
        try Files.publish(folder.draftPath, as: folder.guidePath)
        GuideCache(folder: folder)?.clear()
    }

    /// Deletes the draft when it holds no download to resume from.
    func removeIfEmpty() {
        if (try? downloads.isEmpty()) == true { try? DataFolder.removeDatabase(folder.draftPath) }
    }
}
