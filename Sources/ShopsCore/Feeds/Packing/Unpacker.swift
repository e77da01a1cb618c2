import Platform

/// Takes the lists out of a gzip file, a ZIP file or a workbook, and counts all that it unpacks against one limit.
final class Unpacker {
    /// The members of a ZIP file that may be lists. The others are pictures, settings and the like.
    private static let listSuffixes: Set<String> = [
        "csv", "tsv", "json", "geojson", "umap", "gpx", "kml", "kmz", "osm", "xml", "xlsx", "ods", "xls", "txt", "md",
        "rss", "atom", "geo", "zip",
    ]
    /// How an `.xls` file starts, and so does an `.xlsx` that has a password.
    private static let compoundFileSignature: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]

    private var bytesLeft = Limits.feedBytes
    private let takesOnlyKML: Bool

    private init(takesOnlyKML: Bool) {
        self.takesOnlyKML = takesOnlyKML
    }

    static func documents(in bytes: [UInt8], takesOnlyKML: Bool = false) throws(FeedFault) -> [FeedText.Document] {
        let file = try asFeed { () throws(Gzip.Fault) in try Gzip.unpacked(bytes, limit: Limits.feedBytes) }
        return try Unpacker(takesOnlyKML: takesOnlyKML).documents(in: file, named: nil)
    }

    /// Returns a member's content, or nil if the archive has no such member.
    func content(named name: String, in archive: ZipArchive) throws(FeedFault) -> [UInt8]? {
        guard let member = archive.member(named: name) else { return nil }
        return try content(of: member, in: archive)
    }

    /// `name` is that of a member of a ZIP file, or nil for the outermost file.
    private func documents(in file: [UInt8], named name: String?) throws(FeedFault) -> [FeedText.Document] {
        guard !file.starts(with: Self.compoundFileSignature) else { throw .oldWorkbook }
        guard ZipArchive.recognises(file) else { return [FeedText.Document(name: name, text: file)] }
        let archive = try Self.asFeed { () throws(Gzip.Fault) in try ZipArchive(file) }
        if let sheets = try sheets(in: archive) {
            return sheets.map { FeedText.Document(name: sheets.count == 1 ? name : $0.name, text: $0.text) }
        }
        // A ZIP file inside another is opened only if it is a KMZ, whose other files are icons and the like.
        let wantsKML = takesOnlyKML || name != nil || archive.member(named: "doc.kml") != nil
        let members = archive.members.filter { Self.mayBeList($0.name, among: wantsKML ? ["kml"] : Self.listSuffixes) }
        guard !members.isEmpty || name != nil else { throw .archive }
        guard !members.isEmpty else { return [FeedText.Document(name: name, text: [])] }
        let isKMZ = members.allSatisfy { Path.suffix(of: $0.name) == "kml" }
        var documents: [FeedText.Document] = []
        for member in members {
            let content = try content(of: member, in: archive)
            guard !isKMZ else {
                documents.append(FeedText.Document(name: name, text: content))
                continue
            }
            do {
                documents += try self.documents(in: content, named: Path.name(of: member.name))
            } catch {
                throw error.inside(Path.name(of: member.name))
            }
        }
        return documents
    }

    /// macOS adds a folder of files that are named like the real ones. OsmAnd's history of searches is not a list.
    private static func mayBeList(_ name: String, among suffixes: Set<String>) -> Bool {
        suffixes.contains(Path.suffix(of: name)) && !name.hasPrefix("__MACOSX") && !name.hasSuffix("_history.json")
    }

    /// Returns a workbook's filled sheets as tables, or nil if the archive is not a workbook.
    private func sheets(in archive: ZipArchive) throws(FeedFault) -> [(name: String, text: [UInt8])]? {
        guard archive.member(named: "xl/workbook.bin") == nil else { throw .oldWorkbook }
        let read = archive.member(named: "xl/workbook.xml") == nil ? OpenDocumentReader.sheets : ExcelReader.sheets
        guard let sheets = try read(archive, self) else { return nil }
        var tables: [(name: String, text: [UInt8])] = []
        for sheet in sheets where !sheet.isEmpty {
            let text = try sheet.table(limit: bytesLeft)
            bytesLeft -= text.count
            tables.append((sheet.name, text))
        }
        guard !tables.isEmpty else { throw .empty }
        return tables
    }

    private func content(of member: ZipArchive.Member, in archive: ZipArchive) throws(FeedFault) -> [UInt8] {
        guard !member.isLocked else { throw .lockedArchive }
        let content = try Self.asFeed { () throws(Gzip.Fault) in try archive.content(of: member, limit: bytesLeft) }
        // Members may share their packed bytes, so those bytes count against the limit each time they are unpacked.
        bytesLeft -= max(content.count, member.packedSize)
        guard bytesLeft >= 0 else { throw .tooLarge }
        return content
    }

    private static func asFeed<Value>(_ work: () throws(Gzip.Fault) -> Value) throws(FeedFault) -> Value {
        do {
            return try work()
        } catch {
            throw error == .tooLarge ? .tooLarge : .cutShort
        }
    }
}
