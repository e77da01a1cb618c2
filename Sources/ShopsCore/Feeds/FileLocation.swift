import Foundation
import Platform

/// Where a feed, picture or map is.
enum FileLocation: Equatable {
    case web(WebAddress)
    /// The path is absolute when it comes from `init(_:)`.
    case path(String)
    case sample(String)

    static let sampleMap = FileLocation.sample(Sample.mapName)
    private static let samplePrefix = "sample:"

    /// Parses the form that the `text` property gives, or a URL or path that a user gave.
    init(_ text: String) {
        if let address = WebAddress(text) {
            self = .web(address)
        } else if text.hasPrefix(Self.samplePrefix) {
            self = .sample(String(text.dropFirst(Self.samplePrefix.count)))
        } else {
            self = .path(Path.absolute(Self.path(in: text)))
        }
    }

    var text: String {
        switch self {
        case .web(let address): address.text
        case .path(let path): path
        case .sample(let name): Self.samplePrefix + name
        }
    }

    /// The content of a file on this machine or in the sample.
    func read(limit: Int) throws(SystemError) -> [UInt8] {
        if case .path(let path) = self { return try Files.read(path, limit: limit) }
        guard case .sample(let name) = self, let bytes = Sample.file(name) else {
            throw SystemError(.notFound, path: text)
        }
        return bytes
    }

    /// Resolves a link in the feed at this location, or returns nil if the feed may not name that file. A downloaded
    /// feed can name only files on the web. A local feed can also name files in its own folder.
    func resolving(_ link: String) -> FileLocation? {
        if let address = WebAddress(link) { return .web(address) }
        switch self {
        case .web(let base):
            return base.resolving(link).map(FileLocation.web)
        case .sample:
            return .sample(link)
        case .path(let feed):
            let named = Self.path(in: link)
            guard !named.prefix(while: { $0 != "/" }).contains(":") else { return nil }
            let folder = Path.folder(of: feed)
            let path = Path.absolute(named.hasPrefix("/") ? named : "\(folder)/\(named)")
            return Path.contains(path, in: folder) ? .path(path) : nil
        }
    }

    private static func path(in text: String) -> String {
        text.hasPrefix("file://") ? URL(string: text)?.path(percentEncoded: false) ?? text : text
    }
}
