import OpeningHours
import Platform

/// The guides that a refresh replaced while losing places or sources, kept so that they can be restored offline.
///
/// There are at most two: the latest, and the largest of those before it, so that a second mistake does not cost the
/// guide that the first one replaced.
package struct ReplacedGuides {
    package struct Copy: Equatable, Sendable {
        package let path: String
        package let savedAt: Moment
        package let sources: [Source]
        package let places: Int
        package let size: Int
    }

    private let folder: DataFolder

    package init(folder: DataFolder) {
        self.folder = folder
    }

    /// The kept guides, in order. An interrupted undo leaves one under its temporary name, which then comes last.
    private var paths: [String] {
        let kept = folder.replacedPaths.filter { Files.kind(of: $0) == .file }
        return kept.count < folder.replacedPaths.count && isOutgoingStranded ? kept + [folder.outgoingPath] : kept
    }

    /// Whether `guide.outgoing` is a guide to keep, and not a second name for the present guide or a partial copy.
    private var isOutgoingStranded: Bool {
        let outgoing = copy(at: folder.outgoingPath)
        guard !outgoing.sources.isEmpty else { return false }
        let present = copy(at: folder.guidePath)
        return (outgoing.savedAt, outgoing.sources, outgoing.size) != (present.savedAt, present.sources, present.size)
    }

    /// The kept guides, in the order in which undoing restores them. A copy that cannot be read has no sources.
    package var copies: [Copy] { paths.map(copy) }

    private func copy(at path: String) -> Copy {
        let database = try? GuideFile.openAsItIs(path).database
        let savedAt = try? database.flatMap { try MetaDAO(database: $0).number(of: .savedAt) }
        let sources = try? database.map { try DownloadDAO(database: $0).sources() }
        let places = try? database.map { try PlaceDAO(database: $0).count() }
        return Copy(
            path: path, savedAt: Moment(seconds: savedAt ?? 0), sources: sources ?? [], places: places ?? 0,
            size: Files.size(of: path) ?? 0)
    }

    /// Restores the latest kept guide. The guide that it replaces is kept as the last in line, so nothing is lost.
    /// Returns false when no guide is kept.
    package func undo() throws -> Bool {
        guard !paths.isEmpty else { return false }
        return try folder.exclusively {
            try renameInOrder(paths)
            var line = paths
            guard !line.isEmpty else { return false }
            let latest = line.removeFirst()
            try requireSound(latest)
            if try Files.isFile(folder.guidePath) {
                try Files.duplicate(folder.guidePath, as: folder.outgoingPath)
                line.append(folder.outgoingPath)
            }
            try Files.publish(latest, as: folder.guidePath)
            try renameInOrder(line)
            GuideCache(folder: folder)?.clear()
            return true
        }
    }

    /// Keeps the present guide, which is about to be replaced. The caller holds the folder's lock.
    func keepPresentGuide() throws {
        let latestPlace = folder.replacedPaths[0]
        let earlierPlace = folder.replacedPaths[1]
        try renameInOrder(paths)
        try Files.duplicate(folder.guidePath, as: folder.outgoingPath)
        if copies.max(by: { $0.places < $1.places })?.path == latestPlace {
            try Files.move(latestPlace, to: earlierPlace)
        }
        try Files.move(folder.outgoingPath, to: latestPlace)
    }

    /// Renames the guides to `guide.previous` and `guide.earlier`, in the order given.
    private func renameInOrder(_ line: [String]) throws {
        for (path, place) in zip(line, folder.replacedPaths) where path != place {
            try Files.move(path, to: place)
        }
    }

    private func requireSound(_ path: String) throws {
        do {
            _ = try GuideFile.openAsItIs(path)
        } catch GuideError.damaged, GuideError.notSaved {
            throw DatabaseError(cause: .damaged, path: path)
        }
    }
}

extension DataFolder {
    /// Runs `work` with every other sync, reset and upgrade kept out.
    func exclusively<Value>(_ work: () throws -> Value) throws -> Value {
        guard let lock = try lock() else { throw SyncFailure(.alreadyRunning) }
        return try withExtendedLifetime(lock, work)
    }

    /// Deletes the guide, its kept copies and any unfinished download, never the user's own data. Returns whether there
    /// was any of them.
    @discardableResult
    package func removeGuide() throws -> Bool {
        let existed = try guideFiles.contains(where: Files.isFile)
        guard existed else { return false }
        try exclusively {
            GuideCache(folder: self)?.clear()
            for database in guideFiles {
                try Self.removeDatabase(database)
            }
        }
        return true
    }
}

/// What a refresh drops of the old guide, when that is enough for the old guide to be worth keeping.
package struct GuideLoss: Equatable, Sendable {
    /// Losing more than one place in this many is reason to keep the old guide.
    private static let tolerated = 5
    private static let mostExamples = 3

    package let sources: [Source]
    /// The number of places that are gone, not counting the sample's places or events that are over.
    package let places: Int
    package let examples: [String]
    package let includesMap: Bool

    /// Fails when the loss is too small to matter: every source stays, and at most a fifth of the places go.
    init?(from old: PlaceDAO, to catalog: Catalog, feeds: [FeedOrigin], hasMap: Bool) throws {
        let summary = try GuideSummary(of: old.database)
        let staying = Set(feeds.map { Source($0.source) })
        sources = summary.sources.filter { $0 != .sample && !staying.contains($0) }
        includesMap = summary.mapCredit != .sketch && !hasMap

        let today = Moment.now.day
        let counted = try old.allFromFeeds().filter { place in
            let isOver = place.dates != nil && place.dates?.next(from: today) == nil
            return place.source != Source.sample.text && !isOver
        }
        let matcher = PlaceMatcher(.successor, among: catalog.placesAndTwins.map(Self.traits))
        let successors = matcher.pairs(for: counted.map(Self.traits))
        let gone = counted.indices.filter { successors[$0] == nil }.map { counted[$0] }
        places = gone.count
        examples = gone.prefix(Self.mostExamples).map(\.name)
        guard !sources.isEmpty || gone.count * Self.tolerated > counted.count else { return nil }
    }

    /// The source is left out, so that a list that has only moved to another address has lost nothing.
    private static func traits(of place: Place) -> PlaceTraits {
        PlaceTraits(id: place.feedID, name: place.name, address: place.address, coordinate: place.coordinate)
    }
}
