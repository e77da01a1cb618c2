import Platform

/// Where a feed came from.
package struct FeedOrigin: Equatable, Sendable {
    /// The name of the feed's source, which becomes each place's `source`.
    package var source: String
    /// A URL, an absolute path, or a file of the sample.
    package var location: String
    /// The list that the feed's records go into, unless they name their own.
    package var list: PlaceList
    /// Whether this is an earlier guide's copy, kept because the feed could not be downloaded again.
    package var isKept: Bool = false

    package init(source: String, location: String, list: PlaceList? = nil) {
        self.source = source
        self.location = location
        self.list = list ?? PlaceList(fileName: Path.name(of: String(location.prefix { $0 != "?" }))) ?? .shops
    }
}

/// A parsed feed, with at least one entry.
package struct Feed: Sendable {
    private static let longestKey = 60

    package let origin: FeedOrigin
    package private(set) var title: String?
    package private(set) var entries: [Entry] = []
    package private(set) var problems: [RecordProblem] = []
    /// The keys or columns whose values were not used, and those that name pictures and documents.
    private(set) var unusedKeys: [String] = []
    private(set) var fileKeys: [String] = []

    /// Whether the list's owner wrote a note on any place.
    private(set) var hasNotes = false

    /// The entries whose ids were made up from their names.
    var ledgerItems: [IDLedger.Item] {
        entries.filter(\.hasMadeUpID).map { IDLedger.Item($0.place, $0.details) }
    }

    /// Reads whichever format the text holds.
    package init(_ text: FeedText, origin: FeedOrigin, mostRecords: Int = Limits.feedRecords) throws(FeedFault) {
        self.origin = origin
        let texts = text.documents
        guard texts[0].contains(where: { $0 > UInt8(ascii: " ") }) else { throw .empty }
        guard let format = FeedFormat.of(texts[0]) else { throw .notText }

        let profile = SourceProfile.of(texts[0], in: format, from: origin)
        var builder = EntryBuilder(origin: origin, profile: profile)
        let sink = RecordSink(mostRecords: mostRecords, keys: KeyReader(profile: profile)) { builder.add($0) }
        for text in texts {
            try format.read(text, sink)
        }
        title = sink.title.flatMap { CleanText.fromFeed(Array($0.utf8.prefix(Limits.lineBytes)), .line) }
        unusedKeys = sink.keys.unusedKeys.map(Self.shown)
        fileKeys = sink.keys.keys(of: [.logo, .pictures, .document]).map(Self.shown)
        (entries, problems) = builder.finish()
        hasNotes = entries.contains { !$0.notes.isEmpty }
        guard !entries.isEmpty else { throw problems.isEmpty ? .noRecords : .noUsableRecord }
    }

    /// Reads a guide's own copy, which is never refused for its size.
    init(stored: [UInt8], origin: FeedOrigin) throws(FeedFault) {
        try self.init(FeedText(stored: stored), origin: origin, mostRecords: .max)
    }

    /// Reads a file on this machine or in the sample, and returns its text too.
    static func read(_ file: FileLocation, origin: FeedOrigin, encoding: String?) throws -> (feed: Feed, text: FeedText)
    {
        do {
            let bytes = try file.read(limit: Limits.feedBytes)
            let text = try FeedText(received: bytes, chosenEncoding: encoding)
            return (try Feed(text, origin: origin), text)
        } catch let fault as FeedFault {
            throw UnreadableFeed(location: origin.location, fault: fault)
        } catch let error as SystemError where error.cause == .tooLarge {
            throw UnreadableFeed(location: origin.location, fault: .tooLarge)
        }
    }

    private static func shown(_ key: String) -> String {
        CleanText.line(String(key.prefix(longestKey)))
    }
}

/// Why a file or a server's reply cannot be read as a feed.
package enum FeedFault: Error, Equatable, Sendable {
    /// It has NUL bytes, as a binary file has, and so does UTF-16 that libmagic could not name.
    case notText
    case empty, webPage, unknownFormat, cutShort, noRecords, noUsableRecord
    /// The bytes are not in the declared encoding, or none was declared and libmagic cannot identify it.
    case unknownEncoding
    case badJSON(line: Int)
    case badXML(line: Int)
    /// The JSON object has more than one array of records, under these keys.
    case severalLists([String])
    case tooLarge, tooDeep, tooManyValues, declaresEntities, tooManyAttributes
    /// A `workbook` is a spreadsheet in its own format. An `archive` is any other ZIP file with no KML in it.
    case workbook, archive
    /// No row of the table names its columns. The values are the table's first cells.
    case noHeader([String])
    case unclosedQuote(line: Int, column: Int)
    /// A row reaches this column, which is beyond the header's last.
    case raggedRow(line: Int, column: Int)
}

/// A local file that cannot be read as a feed.
package struct UnreadableFeed: Error, Equatable {
    package let location: String
    package let fault: FeedFault
}
