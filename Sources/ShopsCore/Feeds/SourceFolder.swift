import Platform
import StreetMap

/// A file in a folder of lists that was not read.
package struct PassedOver: Equatable, Sendable {
    package enum Reason: Equatable, Sendable {
        case notAFile, streetMap, unreadable
        case fault(FeedFault)
    }

    package let path: String
    package let reason: Reason
}

/// Sorts the files of a source folder into lists of places, maps, and files to pass over.
struct SourceFolder {
    /// Files with these suffixes are the pictures and documents that feeds refer to.
    private static let mediaSuffixes = ["jpg", "jpeg", "png", "gif", "webp", "svg", "pdf"]

    /// The lists and maps are absolute paths, in order of name.
    private var lists: [String] = []
    private(set) var maps: [String] = []
    /// Subfolders and special files are not read: a pipe would block for ever. A pipe named as a source is still read.
    private var oddities: [PassedOver] = []

    init(_ folder: String) throws(SystemError) {
        for name in try Files.names(in: folder) where !name.hasPrefix(".") {
            let path = Path.absolute("\(folder)/\(name)")
            guard !Self.mediaSuffixes.contains(Path.suffix(of: name)) else { continue }
            if [.folder, .other].contains(Files.kind(of: path)) {
                if !Self.holdsOnlyMedia(path) { oddities.append(PassedOver(path: path, reason: .notAFile)) }
            } else if Self.isMap(path) {
                maps.append(path)
            } else {
                lists.append(path)
            }
        }
    }

    /// Reads each list. A list that cannot be read is passed over, unless `isRequired` is true for its path.
    func readLists(isRequired: (String) -> Bool = { _ in false }, read: (_ path: String) throws -> Feed) throws
        -> (feeds: [Feed], passedOver: [PassedOver])
    {
        var feeds: [Feed] = []
        var passedOver = oddities
        for path in lists {
            do {
                feeds.append(try read(path))
            } catch let error as UnreadableFeed where !isRequired(path) {
                passedOver.append(PassedOver(path: path, reason: .fault(error.fault)))
            } catch let error as SystemError where error.path == path && !isRequired(path) {
                passedOver.append(PassedOver(path: path, reason: .unreadable))
            }
        }
        return (feeds, passedOver)
    }

    private static func holdsOnlyMedia(_ path: String) -> Bool {
        guard let names = try? Files.names(in: path), !names.isEmpty else { return false }
        return names.allSatisfy { mediaSuffixes.contains(Path.suffix(of: $0)) }
    }

    /// GeoJSON is a map when it has streets, or when at least half its features are things to draw. A file that cannot
    /// be read counts as a map, so that it is reported as a faulty one.
    private static func isMap(_ path: String) -> Bool {
        guard Path.suffix(of: path) == "geojson" else { return Path.suffix(of: path) == "mbtiles" }
        guard let bytes = try? Files.read(path, limit: Limits.mapFileBytes) else { return true }
        // Its structure can be read whatever its encoding.
        guard let root = try? JSONParser.parse(Charset.utf8(from: bytes) ?? bytes) else { return true }
        guard let drawn = TaggedMap(root)?.features.count, drawn > 0 else { return false }
        guard !ExportedSummary.isOwnCredit(root["attribution"]?.text) else { return false }
        let features = root["features"]?.items ?? []
        return 2 * drawn >= features.count || features.contains { $0["properties"]?["highway"] != nil }
    }
}
