import Platform

/// The third migration of the download tables. Guides before it stored their feeds and GeoJSON maps as they came.
///
/// It converts each to UTF-8 by the rules of those older releases, so that no place changes its name or its id.
enum StoredTextMigration {
    static func run(in database: Database) throws {
        let downloads = DownloadDAO(database: database)
        try removeSketch(from: downloads)
        let feeds = try database.rows("SELECT location FROM download WHERE kind = 'feed'") { $0.text(0) }
        for location in feeds {
            guard let documents = try? Unpacker.documents(in: downloads.body(at: location) ?? [], takesOnlyKML: true)
            else { continue }
            let texts = documents.map(\.text).map(utf8).map(unfenced).map(FeedText.withoutLeadingRemarks)
            let converted = FeedText(documents: texts.map { FeedText.Document(text: $0, isFromOldRelease: true) })
            try downloads.store(converted.stored, at: location, kind: .feed)
        }
        for part in try downloads.mapParts() where part.tile == nil {
            try downloads.store(downloads.body(at: part.location).map(utf8), at: part.location, kind: .map)
        }
        try recordMadeUpIDs(in: downloads)
    }

    /// Older guides stored the sample's map. Every guide now takes that map from the program.
    private static func removeSketch(from downloads: DownloadDAO) throws {
        let sketch = Sample.file(Sample.mapName)
        for part in try downloads.mapParts() where part.tile == nil {
            guard try FileLocation(part.location) == .sampleMap || downloads.body(at: part.location) == sketch else {
                continue
            }
            for table in ["download", "map_part"] {
                try downloads.database.run("DELETE FROM \(table) WHERE location = ?", [part.location])
            }
        }
    }

    /// Guides of format 1 did not record the ids that they made up for the user's own feeds.
    private static func recordMadeUpIDs(in downloads: DownloadDAO) throws {
        guard try downloads.ledger().items.isEmpty else { return }
        let own = try downloads.feeds().filter { !Source.named.contains(Source($0.source)) }
        let feeds = own.compactMap { try? Feed(stored: downloads.body(at: $0.location) ?? [], origin: $0) }
        try downloads.setLedger(IDLedger().updated(with: feeds.flatMap(\.ledgerItems)))
    }

    /// UTF-16 and UTF-32 were known by their first bytes. Anything else was UTF-8, with Windows-1252 for stray bytes.
    private static func utf8(from bytes: [UInt8]) -> [UInt8] {
        let wide = wideEncoding(of: bytes)
        if let text = Charset.utf8(from: bytes, encoding: wide ?? "utf-8", mayBeCut: wide != nil) { return text }
        let strays = (0x80...0xFF).map { Charset.utf8(from: [$0], encoding: "windows-1252") ?? [] }
        var text: [UInt8] = []
        var rest = bytes.dropFirst(bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0)
        while let first = rest.first {
            let character = rest.prefix(max(1, (~first).leadingZeroBitCount))
            let isValid = first < 0x80 || String(validating: character, as: UTF8.self) != nil
            text += isValid ? character : strays[Int(first) - 0x80][...]
            rest.removeFirst(isValid ? character.count : 1)
        }
        return text
    }

    private static func wideEncoding(of bytes: [UInt8]) -> String? {
        guard bytes.count >= 4 else { return nil }
        return switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
        case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): "utf-32le"
        case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): "utf-32be"
        case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): "utf-16le"
        case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): "utf-16be"
        default: nil
        }
    }

    /// Strips a Markdown code fence, which older releases accepted around a feed.
    private static func unfenced(_ text: [UInt8]) -> [UInt8] {
        let fence = "```".utf8
        let body = text.drop { $0 <= UInt8(ascii: " ") }
        guard body.starts(with: fence), let closing = body.ranges(of: fence).dropFirst().last else { return text }
        return Array(body[..<closing.lowerBound].drop { $0 != 0x0A })
    }
}
