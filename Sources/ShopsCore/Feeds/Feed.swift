import Platform

/// Where a feed came from.
package struct FeedOrigin: Equatable, Sendable {
    /// The name of its source, which its places carry.
    package var source: String
    /// A URL, an absolute path, or a file of the sample.
    package var location: String
    /// The list of its records, unless they name their own.
    package var list: PlaceList
    /// Whether it is an earlier guide's copy, kept because the feed could not be had again.
    package var isKept: Bool = false

    package init(source: String, location: String, list: PlaceList? = nil) {
        self.source = source
        self.location = location
        self.list = list ?? PlaceList(fileName: Path.name(of: String(location.prefix { $0 != "?" }))) ?? .shops
    }
}

/// A limit that is newer than a stored feed does not bind it: what was saved once is always read whole.
package enum FeedAge: Sendable {
    case new, stored
}

/// A parsed feed, with at least one entry.
package struct Feed: Sendable {
    package let origin: FeedOrigin
    package private(set) var title: String?
    package private(set) var entries: [Entry] = []
    package private(set) var notes: [RecordNote] = []

    /// The records that have no id of their own.
    var ledgerItems: [IDLedger.Item] {
        entries.filter(\.hasMadeUpID).map { IDLedger.Item($0.place, $0.details) }
    }

    /// Reads whichever format the bytes hold, in any usual encoding.
    package init(_ received: [UInt8], origin: FeedOrigin, as age: FeedAge = .new) throws(FeedFault) {
        self.origin = origin
        let unpacked: [UInt8]
        do {
            unpacked = try Gzip.unpacked(received, limit: Limits.feedBytes)
        } catch {
            throw error == .tooLarge ? .tooLarge : .cutShort
        }
        let text = TextEncoding.utf8(from: unpacked)
        let content = text.drop { $0 <= UInt8(ascii: " ") }
        guard !content.isEmpty else { throw .empty }
        guard let format = FeedFormat.all.first(where: { $0.recognises(content) }) else { throw .unknownFormat }

        var builder = EntryBuilder(origin: origin, profile: .of(text, in: format, from: origin))
        title = try format.read(text, age) { builder.add($0) }
        (entries, notes) = builder.finish()
        guard !entries.isEmpty else { throw notes.isEmpty ? .noRecords : .noUsableRecord }
    }
}
