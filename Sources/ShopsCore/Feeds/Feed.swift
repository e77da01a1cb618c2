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

    /// The most cells of a table, or elements of XML.
    var mostValues: Int { self == .new ? Limits.feedValues : .max }
}

/// A parsed feed, with at least one entry.
package struct Feed: Sendable {
    private static let longestKey = 60

    package let origin: FeedOrigin
    package private(set) var title: String?
    package private(set) var entries: [Entry] = []
    package private(set) var notes: [RecordNote] = []
    /// The keys or columns whose values went nowhere, and those that name pictures and documents.
    private(set) var unusedKeys: [String] = []
    private(set) var fileKeys: [String] = []

    /// Whether the list's owner wrote about any place. `notes` are something else: what was wrong with records.
    private(set) var hasNotes = false

    /// The entries whose ids were made up from their names.
    var ledgerItems: [IDLedger.Item] {
        entries.filter(\.hasMadeUpID).map { IDLedger.Item($0.place, $0.details) }
    }

    /// Reads whichever format the bytes hold, in any usual encoding.
    package init(_ received: [UInt8], origin: FeedOrigin, as age: FeedAge = .new) throws(FeedFault) {
        self.origin = origin
        let texts = try Unpacking.documents(in: received).map(TextEncoding.utf8).map(Unpacking.unwrapped)
        let content = texts[0].drop { $0 <= UInt8(ascii: " ") }
        guard !content.isEmpty else { throw .empty }
        guard let format = FeedFormat.all.first(where: { $0.recognises(content) }) else { throw .unknownFormat }

        let profile = SourceProfile.of(texts[0], in: format, from: origin)
        var builder = EntryBuilder(origin: origin, profile: profile)
        let intake = FeedIntake(age: age, keys: KeyReader(profile: profile)) { builder.add($0) }
        for text in texts {
            try format.read(text, intake)
        }
        title = intake.title.flatMap { CleanText.fromFeed(Array($0.utf8.prefix(Limits.lineBytes)), .line) }
        unusedKeys = intake.keys.unusedKeys.map(Self.shown)
        fileKeys = intake.keys.keys(of: [.logo, .pictures, .document]).map(Self.shown)
        (entries, notes) = builder.finish()
        hasNotes = entries.contains { !$0.notes.isEmpty }
        guard !entries.isEmpty else { throw notes.isEmpty ? .noRecords : .noUsableRecord }
    }

    private static func shown(_ key: String) -> String {
        CleanText.line(String(key.prefix(longestKey)))
    }
}
