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

/// A parsed feed. One that is read from a text has at least one entry.
package struct Feed: Sendable {
    /// What became of the keys or columns that fill no usual field.
    package struct Columns: Equatable, Sendable {
        package var unused: [String] = []
        /// Those that are kept as labelled details.
        package var kept: [String] = []
        /// Those that name pictures and documents.
        var ofFiles: [String] = []
    }

    package let origin: FeedOrigin
    package private(set) var title: String?
    package private(set) var entries: [Entry] = []
    package private(set) var problems: [RecordProblem] = []
    package private(set) var columns: Columns = Columns()
    /// The files of a ZIP file, or the sheets of a workbook, that were read, and those that hold no list.
    package private(set) var readParts: [String] = []
    package private(set) var skippedParts: [String] = []

    /// For a list of names, the lines that did not become places.
    var unusedLines: UnusedLines?

    /// Whether the list's owner wrote a note on any place.
    private(set) var hasNotes = false

    /// The entries whose ids were made up from their names.
    var ledgerItems: [IDLedger.Item] {
        entries.filter(\.hasMadeUpID).map { IDLedger.Item($0.place, $0.details) }
    }

    /// Reads whichever format the text holds.
    package init(_ text: FeedText, origin: FeedOrigin) throws(FeedFault) {
        try self.init(text, origin: origin, isStored: false)
    }

    /// Reads a guide's own copy, which is never refused for its size.
    init(stored: [UInt8], origin: FeedOrigin) throws(FeedFault) {
        try self.init(FeedText(stored: stored), origin: origin, isStored: true)
    }

    init(records: [RawRecord], origin: FeedOrigin) {
        self.origin = origin
        var builder = EntryBuilder(origin: origin, profile: SourceProfile())
        for record in records { builder.add(record) }
        (entries, problems) = (builder.entries, builder.problems)
        finish()
    }

    private init(_ text: FeedText, origin: FeedOrigin, isStored: Bool) throws(FeedFault) {
        self.origin = origin
        var recordsLeft = Limits.feedRecords
        var firstFault: FeedFault?
        for document in text.documents {
            do {
                recordsLeft -= try read(document, as: isStored ? .stored : .new(mostRecords: recordsLeft))
            } catch {
                guard let name = document.name, Self.showsNoList(error) else { throw error.inside(document.name) }
                skippedParts.append(name)
                if case .noHeader = error { firstFault = firstFault ?? error.inside(name) }
            }
        }
        guard !entries.isEmpty else {
            throw firstFault ?? (!skippedParts.isEmpty ? .archive : problems.isEmpty ? .noRecords : .noUsableRecord)
        }
        if readParts.count > 1 { title = nil }
        finish()
    }

    /// Adds the entries of one document, and returns how many records it had.
    private mutating func read(_ document: FeedText.Document, as admission: RecordSink.Admission) throws(FeedFault)
        -> Int
    {
        guard document.text.contains(where: { $0 > UInt8(ascii: " ") }) else { throw .empty }
        guard let format = FeedFormat.of(document.text) else { throw .notText }
        // A list of names could pass for a table of one column. Only an import can match it to a guide.
        if admission != .stored || document.name != nil, NameList.isList(document.text) { throw .unknownFormat }
        let usual = SourceProfile.of(document.text, in: format, from: origin)
        let profile = document.isFromOldRelease ? usual.forOldRelease : usual
        var builder = EntryBuilder(origin: origin, profile: profile, part: document.name)
        let sink = RecordSink(admission, keys: KeyReader(profile: profile)) { builder.add($0) }
        sink.part = document.name
        try format.read(document.text, sink)
        if let name = document.name {
            // An app's settings have names too, so in JSON only a list that says where something is counts.
            let isProgramData = Path.suffix(of: name) == "json" && builder.entries.allSatisfy(\.traits.isOnlyAName)
            guard !builder.entries.isEmpty, !isProgramData else { throw .noRecords }
            readParts.append(name)
        }
        entries += builder.entries
        problems += builder.problems
        title = title ?? sink.title.flatMap { CleanText.fromFeed(Array($0.utf8.prefix(Limits.lineBytes)), .line) }
        columns.unused += sink.keys.unusedKeys.map(Self.shown)
        columns.kept += sink.keys.keys(of: [.detail]).map(Self.shown)
        columns.ofFiles += sink.keys.keys(of: [.logo, .pictures, .document]).map(Self.shown)
        return sink.count
    }

    /// Gives each entry with no id the one that a first sync would make up for it.
    private mutating func finish() {
        let unnamed = entries.indices.filter { entries[$0].place.id.isEmpty }
        for (name, indices) in Dictionary(grouping: unnamed, by: { entries[$0].place.name.folded }) {
            for index in indices {
                let entry = entries[index]
                let id = indices.count == 1 ? MadeUpID.of(foldedName: name) : MadeUpID.of(entry.place, entry.details)
                entries[index].setMadeUpID(id)
            }
        }
        hasNotes = entries.contains { !$0.notes.isEmpty }
        columns = Columns(
            unused: columns.unused.uniqued(), kept: columns.kept.uniqued(), ofFiles: columns.ofFiles.uniqued())
    }

    private static func showsNoList(_ fault: FeedFault) -> Bool {
        switch fault {
        case .empty, .webPage, .unknownFormat, .noRecords, .noHeader, .severalLists: true
        default: false
        }
    }

    private static func shown(_ key: String) -> String {
        CleanText.line(String(key.prefix(Limits.labelLength)))
    }
}
