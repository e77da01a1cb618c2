import Platform

/// Downloads a guide into a folder, once.
public struct GuideSync: Sendable {
    /// The result of reading all the feeds.
    private struct Places {
        let catalog: Catalog
        let origins: [FeedOrigin]
        let ledger: IDLedger
        let coverage: [FeedCoverage]
    }

    private let folder: DataFolder
    private var options: SyncOptions

    public init(folder: DataFolder, options: SyncOptions = SyncOptions()) {
        self.folder = folder
        self.options = options
        self.options.sources = options.sources.map { source in
            if case .location(let text) = source { .location(FileLocation(text).text) } else { source }
        }
    }

    /// Blocks until the guide is saved. When one is saved already and `refresh` is not set, it returns at once and
    /// uses no network.
    ///
    /// - Parameters:
    ///   - isCancelled: Called several times a second. Once it returns true, the sync throws `SyncError.cancelled`.
    /// - Throws: `SyncError`, or `GuideError` when the saved guide cannot be read and `refresh` is not set.
    @discardableResult
    public func run(
        progress: @escaping (SyncProgress) -> Void = { _ in }, isCancelled: @escaping () -> Bool = { false }
    ) throws -> SyncReport {
        do {
            return try run(listener: SyncListener(progress: progress, isCancelled: isCancelled))
        } catch let failure as SyncFailure {
            throw failure.publicError
        } catch let error as SystemError {
            throw SyncError.fileFailed(path: error.path)
        } catch let error as DatabaseError {
            throw SyncError.fileFailed(path: error.path)
        }
    }

    package func run(listener: SyncListener) throws -> SyncReport {
        if let report = try reportIfSaved(listener: listener) { return report }
        // A refresh reads the old guide. Rebuild an older format first, while the folder's lock is still free.
        if options.refresh { _ = try? openGuide(listener: listener) }
        return try folder.exclusively {
            // Another sync may have finished between the first look and the lock.
            if let report = try reportIfSaved(listener: listener) { return report }
            let previous = OldGuide(in: folder)
            let draft = try GuideDraft.resume(in: folder)
            let session = SyncSession(options: options, draft: draft, previous: previous, listener: listener)
            do {
                return try download(in: session)
            } catch {
                // When files fail again on a resumed sync, their feed may have been corrected since, so drop its copy.
                if case .incomplete = (error as? SyncFailure)?.cause, session.didReuseFeed {
                    try? draft.downloads.remove(kind: .feed)
                }
                draft.removeIfEmpty()
                throw error
            }
        }
    }

    private func openGuide(listener: SyncListener) throws -> Database {
        try GuideFile(folder: folder, notify: { listener.notice(.rebuild($0)) }, progress: listener.rebuilding).open()
    }

    private func reportIfSaved(listener: SyncListener) throws -> SyncReport? {
        guard !options.refresh else { return nil }
        let guide: Database
        do {
            guide = try openGuide(listener: listener)
        } catch GuideError.notSaved {
            return nil
        }
        let summary = try GuideSummary(of: guide)
        let asked = try MetaDAO(database: guide).sources()
        let wanted = [options.sources, options.sources.map { $0 == .auto ? .city : $0 }].map(Set.init)
        let isSameGuide = [asked, summary.sources].map(Set.init).contains(where: wanted.contains)
        guard options.sources.isEmpty || isSameGuide else { throw SyncFailure(.savedFromOtherSources(summary.sources)) }
        return SyncReport(didDownload: false, summary: summary)
    }

    private func download(in session: SyncSession) throws -> SyncReport {
        let draft = session.draft
        var choices = SyncChoices(options, earlier: [session.previous?.meta, draft.meta].compactMap { $0 })
        try session.report(SyncProgress(stage: .feeds))
        let places = try readFeeds(of: choices, in: session)
        let entries = places.catalog.entries
        let planned = try MapFetcher(session: session).plan(
            for: choices, around: entries.compactMap(\.place.coordinate))
        // The choices are recorded for resuming only once both the sources and the map have proved good.
        try choices.record(in: draft.meta)

        let files = FileFetcher(session: session, feeds: places.origins, images: choices.images)
        let tiles = planned.parts.map { FileFetcher.Wanted(location: $0.location, kind: .map, tile: $0.tile) }
        try files.fetch(tiles + FileFetcher.files(of: entries, policy: choices.images), mapFailure: planned.failure)

        try session.report(SyncProgress(stage: .saving))
        let map = try MapRepair(session: session).completed(planned, from: choices.mapSource)
        if map.isOld, let previous = session.previous { choices.mapSource = previous.mapSource }
        let (loss, keepsOld) = compare(places, map: map, with: session.previous?.places)
        try draft.publish(keepingOldGuide: keepsOld) {
            try choices.record(in: draft.meta)
            try draft.meta.set(.picturesLeftOut, to: String(files.leftOut))
            try save(places, map: map, in: session)
        }
        return SyncReport(
            didDownload: true, summary: try GuideSummary(of: GuideFile(folder: folder).open()),
            problems: places.catalog.problems,
            coverage: places.coverage, notices: session.notices, loss: loss)
    }

    private func readFeeds(of choices: SyncChoices, in session: SyncSession) throws -> Places {
        let feeds = try FeedFetcher(session: session, chosenEncoding: choices.encoding).feeds(of: choices.sources)
        let ledger = (session.previous?.ledger ?? IDLedger()).updated(with: feeds.flatMap(\.ledgerItems))
        let own = feeds.filter { !Source.named.contains(Source($0.origin.source)) }
        return Places(
            catalog: Catalog(feeds, madeUpIDs: ledger.ids), origins: feeds.map(\.origin), ledger: ledger,
            coverage: own.map { FeedCoverage(of: $0.entries, from: $0, takesFiles: true) })
    }

    /// Works out what the refresh loses. The old guide is kept when there is a loss, or when the comparison fails.
    private func compare(_ places: Places, map: MapPlan, with old: PlaceDAO?) -> (loss: GuideLoss?, keepsOld: Bool) {
        guard let old else { return (nil, false) }
        do {
            let loss = try GuideLoss(from: old, to: places.catalog, feeds: places.origins, hasMap: !map.parts.isEmpty)
            return (loss, loss != nil)
        } catch {
            return (nil, true)
        }
    }

    private func save(_ places: Places, map: MapPlan, in session: SyncSession) throws {
        let draft = session.draft
        // Old copies of feeds are stored only at the end, so that a resumed sync does not take them for new downloads.
        for origin in places.origins where origin.isKept {
            try session.store(session.previous?.body(at: origin.location), at: origin.location, kind: .feed)
        }
        try draft.downloads.removeAll(except: session.used)
        try draft.downloads.setFeeds(places.origins)
        try draft.downloads.setMapParts(map.parts)
        try draft.meta.set(.mapCredit, to: map.credit)
        try draft.meta.set(.reusedIDs, to: session.previous?.reusedIDs(by: places.catalog.entries.map(\.place)).text)
        try draft.downloads.setLedger(places.ledger)

        let progress = BuildProgress { try session.report(SyncProgress(saving: $0)) }
        let builder = GuideBuilder(database: draft.database, progress: progress)
        let damaged = try builder.build(from: places.catalog)
        // Damaged tiles are recorded as missing, so that the next refresh asks for them again.
        for location in damaged {
            try draft.downloads.store(nil, at: location, kind: .map)
        }
        if !damaged.isEmpty { session.notify(.damagedTiles(damaged.count)) }
    }
}
