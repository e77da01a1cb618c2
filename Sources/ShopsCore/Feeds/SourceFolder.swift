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

/// The files of a folder of lists, by what each is for.
struct SourceFolder {
    /// What feeds refer to.
    private static let mediaSuffixes = ["jpg", "jpeg", "png", "gif", "webp", "svg", "pdf"]

    /// Absolute paths, in order of name.
    private var lists: [String] = []
    private(set) var maps: [String] = []
    /// A pipe would wait for ever, though one that is named by itself is meant to be read.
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

    /// Reads each list, and passes over those that cannot be read, unless `isRequired` says that one must be.
    func readLists(isRequired: (String) -> Bool = { _ in false }, _ read: (_ path: String) throws -> Feed) throws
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

    /// GeoJSON is a map when it has streets, or little but things to draw. One that cannot be read counts as a map, to
    /// be reported as a faulty one.
    private static func isMap(_ path: String) -> Bool {
        guard Path.suffix(of: path) == "geojson" else { return Path.suffix(of: path) == "mbtiles" }
        guard let bytes = try? Files.read(path, limit: Limits.mapFileBytes) else { return true }
        guard let text = Charset.utf8(from: bytes), let root = try? JSONParser.parse(text) else { return true }
        guard let drawn = TaggedMap(root)?.features.count, drawn > 0 else { return false }
        guard !ExportedSummary.isOwnCredit(root["attribution"]?.text) else { return false }
        let features = root["features"]?.items ?? []
        return 2 * drawn >= features.count || features.contains { $0["properties"]?["highway"] != nil }
    }
}
