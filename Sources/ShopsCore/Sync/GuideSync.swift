import Platform

/// Downloads a guide into a folder, once.
public struct GuideSync: Sendable {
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
    ///   - isCancelled: Asked several times a second. Once it says so, the sync throws `SyncError.cancelled`.
    /// - Throws: `SyncError`, or `GuideError` when the saved guide cannot be read and `refresh` is not set.
    @discardableResult
    public func run(
        progress: @escaping (SyncProgress) -> Void = { _ in }, isCancelled: @escaping () -> Bool = { false }
    ) throws -> SyncReport {
        do {
            return try run(listener: SyncListener(progress: progress, isCancelled: isCancelled))
        } catch {
            throw SyncError(summarising: error) ?? error
        }
    }

    package func run(listener: SyncListener) throws -> SyncReport {
        if let report = try reportIfSaved(listener: listener) { return report }
        return try folder.exclusively {
            // Another sync may have finished between the first look and the lock.
            if let report = try reportIfSaved(listener: listener) { return report }
            // Even a damaged or newer guide may still say where it came from, and hold good pictures.
            let previous = try? Database(path: folder.guidePath, access: .immutable)
            let draft = try GuideDraft.resume(in: folder)
            let session = SyncSession(
                options: options, draft: draft, previous: previous.map(DownloadDAO.init), listener: listener)
            do {
                let notes = try download(in: session, after: previous.map(MetaDAO.init))
                return SyncReport(
                    didDownload: true, summary: try Guide(in: folder).summary(), notes: notes, notices: session.notices)
            } catch {
                // When the same files fail twice, their feed may have been corrected since it was kept.
                if case SyncFailure.incomplete = error, session.didReuseFeed {
                    try? draft.downloads.remove(kind: .feed)
                }
                draft.removeIfEmpty()
                throw error
            }
        }
    }

    private func reportIfSaved(listener: SyncListener) throws -> SyncReport? {
        guard !options.refresh else { return nil }
        let guide: Guide
        do {
            guide = try Guide(in: folder) { listener.notice(.rebuild($0)) }
        } catch GuideError.notSaved {
            return nil
        }
        let summary = try guide.summary()
        let asked = Self.sources(in: MetaDAO(database: guide.database))
        // `auto` and the source that it came to are the same guide.
        guard
            options.sources.isEmpty
                || [asked, summary.sources].contains(where: { Set($0) == Set(options.sources) })
        else {
            throw SyncError.savedFromOtherSources(summary.sources)
        }
        return SyncReport(didDownload: false, summary: summary)
    }

    private static func sources(in meta: MetaDAO?) -> [Source] {
        ((try? meta?.value(of: .sources)) ?? "").split(separator: "\n").map { Source(String($0)) }
    }

    private func download(in session: SyncSession, after previous: MetaDAO?) throws -> [RecordNote] {
        let draft = session.draft
        // A bare `sync` takes up an unfinished one, and a refresh of the sample gets the real guide.
        let remembered =
            [previous, draft.meta].first { !Self.sources(in: $0).isEmpty && Self.sources(in: $0) != [.sample] } ?? nil
        let sources = options.sources.isEmpty ? remembered.map(Self.sources) ?? [.auto] : options.sources.uniqued()
        var mapSource = options.mapSource
        if mapSource == .automatic, options.sources.isEmpty, let location = try? remembered?.value(of: .mapSource) {
            mapSource = .location(location)
        }
        let mapLocation: String? = if case .location(let text) = mapSource { FileLocation(text).text } else { nil }

        try session.report(SyncProgress(stage: .feeds))
        let (catalog, origins) = try readFeeds(of: sources, in: session)
        let map = try MapFetcher(session: session).plan(
            source: mapSource, for: sources, around: catalog.entries.compactMap(\.place.coordinate))
        // Only now that both have proved good are they worth resuming with.
        try draft.meta.set(.sources, to: sources.map(\.text).joined(separator: "\n"))
        try draft.meta.set(.mapSource, to: mapLocation)

        let files = FileFetcher(session: session, feeds: origins)
        let tiles = map.parts.map { FileFetcher.Wanted(location: $0.location, kind: .map) }
        try files.fetch(tiles + FileFetcher.files(of: catalog.entries, policy: options.images), mapFailure: map.failure)
        if let notice = map.notice { session.notify(notice) }

        try session.report(SyncProgress(stage: .saving))
        try draft.publish {
            try draft.downloads.removeAll(except: session.used)
            try draft.downloads.setFeeds(origins)
            try draft.downloads.setMapParts(map.parts)
            try draft.meta.set(.mapCredit, to: map.credit)
            try draft.meta.set(.picturesLeftOut, to: String(files.leftOut))
            let damaged = try GuideBuilder(database: draft.database, checkpoint: session.checkpoint).build(
                from: catalog)
            // Recorded as missing, they are asked for again by the next refresh.
            for location in damaged { try draft.downloads.store(nil, at: location, kind: .map) }
            if !damaged.isEmpty { session.notify(.damagedTiles(damaged.count)) }
        }
        return catalog.notes
    }

    private func readFeeds(of sources: [Source], in session: SyncSession) throws -> (Catalog, [FeedOrigin]) {
        let feeds = try sources.flatMap(FeedFetcher(session: session).feeds)
        return (Catalog(feeds), feeds.map(\.origin))
    }
}
