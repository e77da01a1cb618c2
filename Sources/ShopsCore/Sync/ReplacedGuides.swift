import OpeningHours
import Platform

/// The guides that refreshes have replaced with lesser ones, kept so that they can be brought back with no network.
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

    /// An undo that was cut short leaves the guide that made way under its passing name, at the end of the line.
    private var paths: [String] {
        let kept = folder.replacedPaths.filter { Files.kind(of: $0) == .file }
        return kept.count < folder.replacedPaths.count && isOutgoingStranded ? kept + [folder.outgoingPath] : kept
    }

    /// False also when it is only a second name for the present guide, or a part of a copy.
    private var isOutgoingStranded: Bool {
        let outgoing = copy(at: folder.outgoingPath)
        guard !outgoing.sources.isEmpty else { return false }
        let present = copy(at: folder.guidePath)
        return (outgoing.savedAt, outgoing.sources, outgoing.size) != (present.savedAt, present.sources, present.size)
    }

    /// In the order in which undoing brings them back. One that cannot be read has no sources.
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

    /// Brings back the latest. The guide that makes way is kept as the last in line, so that nothing is lost.
    package func undo() throws {
        guard !paths.isEmpty else { throw SyncFailure(.nothingToUndo) }
        try folder.exclusively {
            try closeUp(paths)
            var line = paths
            guard !line.isEmpty else { throw SyncFailure(.nothingToUndo) }
            let latest = line.removeFirst()
            try requireSound(latest)
            if try Files.isFile(folder.guidePath) {
                try Files.duplicate(folder.guidePath, as: folder.outgoingPath)
                line.append(folder.outgoingPath)
            }
            try Files.publish(latest, as: folder.guidePath)
            try closeUp(line)
            GuideCache(folder: folder)?.clear()
        }
    }

    /// Keeps the present guide, which is about to be replaced. The caller holds the folder's lock.
    func keepPresentGuide() throws {
        let latestPlace = folder.replacedPaths[0]
        let earlierPlace = folder.replacedPaths[1]
        try closeUp(paths)
        try Files.duplicate(folder.guidePath, as: folder.outgoingPath)
        if copies.max(by: { $0.places < $1.places })?.path == latestPlace {
            try Files.move(latestPlace, to: earlierPlace)
        }
        try Files.move(folder.outgoingPath, to: latestPlace)
    }

    /// Gives each guide the name of its place in the line.
    private func closeUp(_ line: [String]) throws {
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
    /// More than one place in this many is a loss.
    private static let tolerated = 5
    private static let mostExamples = 3

    package let sources: [Source]
    /// How many are gone, bar those of the sample and events that are over.
    package let places: Int
    package let examples: [String]
    package let includesMap: Bool

    /// Nil when no source goes, and at most a fifth of the places.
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

    /// With no source, so that a list that has only moved to another address has lost nothing.
    private static func traits(of place: Place) -> PlaceTraits {
        PlaceTraits(id: place.feedID, name: place.name, address: place.address, coordinate: place.coordinate)
    }
}
