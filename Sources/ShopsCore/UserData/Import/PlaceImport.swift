import OpeningHours
import Platform

/// Adds the places of some files to the list `mine`: all or nothing, with no network, and never touching the guide.
package struct PlaceImport {
    private let folder: DataFolder
    private let guide: Guide
    private let encoding: String?
    private let names: (any NameSource)?

    /// Without `names`, a plain list of names is refused.
    package init(
        folder: DataFolder, guide: Guide, encoding: String? = nil,
        names: (any NameSource)? = nil
    ) {
        self.names = names
        self.encoding = encoding
        self.folder = folder
        self.guide = guide.withoutOwnPlaces
    }

    /// A path may be a folder's. A dry run does the same to a copy of the user's file, and throws that away.
    package func run(paths: [String], now: Moment, isDryRun: Bool = false) throws -> ImportReport {
        var report = ImportReport()
        let feeds = try paths.flatMap { try self.feeds(at: $0, passedOver: &report.passedOver) }
        let store =
            try isDryRun ? UserStore.existing(at: folder.userPath)?.migratedCopy() ?? .empty() : .writable(in: folder)
        report.files = try store.database.transaction {
            try FileImport(store: store, guide: guide).run(feeds.uniqued(by: \.origin.location), now: now)
        }
        return report
    }

    private func feeds(at path: String, passedOver: inout [PassedOver]) throws -> [Feed] {
        guard Files.kind(of: path) == .folder else {
            do {
                return [try feed(at: path)]
            } catch let error as UnreadableFeed {
                throw UserDataError.unreadableList(path: path, error.fault)
            }
        }
        let folder = try SourceFolder(path)
        let lists = try folder.readLists(read: feed)
        let skipped = folder.maps.map { PassedOver(path: $0, reason: .streetMap) } + lists.passedOver
        guard !lists.feeds.isEmpty else { throw UserDataError.noListsInFolder(path, skipped) }
        passedOver += skipped
        return lists.feeds
    }

    private func feed(at path: String) throws -> Feed {
        let origin = FeedOrigin(source: Place.ownSource, location: Path.absolute(path))
        do {
            let text = try FeedText(reading: .path(path), encoding: encoding)
            guard let names, let list = try NameList(text) else { return try Feed(text, origin: origin) }
            let (records, unused) = try NameMatcher(source: names).match(list)
            guard !records.isEmpty else {
                throw FeedFault.noNameMatched(unused.unmatched.map(\.text) + unused.headings)
            }
            var feed = Feed(records: records, origin: origin)
            feed.unusedLines = unused
            return feed
        } catch let fault as FeedFault {
            throw UnreadableFeed(location: origin.location, fault: fault)
        }
    }
}
