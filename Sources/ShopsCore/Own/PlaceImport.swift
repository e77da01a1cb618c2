import OpeningHours
import Platform

/// Adds the places of some files to the list `mine`: all or nothing, with no network, and never touching the guide.
package struct PlaceImport {
    private let folder: DataFolder
    private let guide: Guide

    package init(folder: DataFolder, guide: Guide) {
        self.folder = folder
        self.guide = Guide(database: guide.database)
    }

    /// A path may be a folder's. A dry run does the same to a copy of the user's file, and throws that away.
    package func run(paths: [String], now: Moment, isDryRun: Bool = false) throws -> ImportReport {
        var report = ImportReport()
        let feeds = try paths.flatMap { try Self.feeds(at: $0, passedOver: &report.passedOver) }
        let store =
            try isDryRun ? UserStore.existing(at: folder.userPath)?.migratedCopy() ?? .empty() : .writable(in: folder)
        report.files = try store.database.transaction {
            try FileImport(store: store, guide: guide).run(feeds.uniqued(by: \.origin.location), now: now)
        }
        return report
    }

    private static func feeds(at path: String, passedOver: inout [PassedOver]) throws -> [Feed] {
        guard Files.kind(of: path) == .folder else { return [try feed(at: path)] }
        let folder = try SourceFolder(path)
        var skipped = folder.oddities + folder.maps.map { PassedOver(path: $0, reason: .streetMap) }
        var feeds: [Feed] = []
        for file in folder.lists {
            do {
                feeds.append(try feed(at: file))
            } catch UserDataError.unreadableList(_, let fault) {
                skipped.append(PassedOver(path: file, reason: .fault(fault)))
            } catch is SystemError {
                skipped.append(PassedOver(path: file, reason: .unreadable))
            }
        }
        guard !feeds.isEmpty else { throw UserDataError.noListsInFolder(path, skipped) }
        passedOver += skipped
        return feeds
    }

    private static func feed(at path: String) throws -> Feed {
        do {
            let bytes = try Files.read(path, limit: Limits.feedBytes)
            return try Feed(bytes, origin: FeedOrigin(source: Place.ownSource, location: Path.absolute(path)))
        } catch let fault as FeedFault {
            throw UserDataError.unreadableList(path: path, fault)
        } catch let error as SystemError where error.cause == .tooLarge {
            throw UserDataError.unreadableList(path: path, .tooLarge)
        }
    }
}
