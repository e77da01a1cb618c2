import Foundation
import Platform

/// The folder that holds a guide and the user's own data.
public struct DataFolder: Equatable, Sendable {
    /// Absolute.
    public let path: String

    /// Where to keep what cannot be written in the folder itself: `$XDG_CACHE_HOME/madshops`, else
    /// `~/.cache/madshops`.
    package let cachePath: String?

    public init(path: String) {
        self.init(path: path, environment: ProcessInfo.processInfo.environment)
    }

    package init(path: String, environment: [String: String]) {
        self.path = Path.absolute(path)
        cachePath = Self.userFolder("XDG_CACHE_HOME", else: ".cache", in: environment)
    }

    /// `MADSHOPS_HOME`, else `$XDG_DATA_HOME/madshops`, else `~/.local/share/madshops`. Nil when none of them is set.
    public init?(environment: [String: String]) {
        let chosen = environment["MADSHOPS_HOME"].flatMap { $0.isEmpty ? nil : $0 }
        guard let path = chosen ?? Self.userFolder("XDG_DATA_HOME", else: ".local/share", in: environment) else {
            return nil
        }
        self.init(path: path, environment: environment)
    }

    public static func == (left: DataFolder, right: DataFolder) -> Bool {
        left.path == right.path
    }

    /// Ours among the user's folders of one kind. The XDG specification has a relative path ignored.
    private static func userFolder(_ variable: String, else usual: String, in environment: [String: String]) -> String?
    {
        if let base = environment[variable], base.hasPrefix("/") { return base + "/madshops" }
        guard let home = environment["HOME"], !home.isEmpty else { return nil }
        return "\(home)/\(usual)/madshops"
    }

    package var guidePath: String { path + "/guide.sqlite" }
    package var userPath: String { path + "/user.sqlite" }
    /// The user's own places as they stand beside the guide, which can always be worked out again.
    var ownIndexPath: String { path + "/mine.index" }
    /// The guide that a sync is building, or left unfinished.
    package var draftPath: String { path + "/guide.draft" }
    /// An older guide on its way to today's format.
    var upgradePath: String { path + "/guide.upgrade" }
    /// The guides that refreshes have replaced with lesser ones, in the order in which undoing brings them back.
    var replacedPaths: [String] { [path + "/guide.previous", path + "/guide.earlier"] }
    /// A second name for the guide, while it changes places with another.
    var outgoingPath: String { path + "/guide.outgoing" }

    /// All that a reset deletes.
    var guideFiles: [String] { [guidePath, draftPath, upgradePath, outgoingPath] + replacedPaths }

    /// Keeps out every other sync, reset and upgrade while it lives. Nil when one of them holds it.
    func lock() throws -> FileLock? {
        try Files.makeFolder(path)
        return try FileLock(path)
    }

    /// Whether a file that is about to be written is one of this folder's own, or would be taken for one.
    package func owns(_ file: String) -> Bool {
        let target = Self.realPath(of: file)
        return ownFiles.contains { Self.realPath(of: $0) == target }
    }

    package func owns(_ stream: Descriptor) -> Bool {
        ownFiles.contains(where: stream.isOpen)
    }

    /// With those that SQLite keeps beside each.
    private var ownFiles: [String] {
        (guideFiles + [userPath, ownIndexPath]).flatMap { file in ["", "-journal", "-wal", "-shm"].map { file + $0 } }
    }

    /// Whether or not the file is there yet.
    private static func realPath(of file: String) -> String {
        if let real = try? Files.resolve(file) { return real }
        guard let folder = try? Files.resolve(Path.folder(of: file)) else { return Path.absolute(file) }
        return "\(folder)/\(Path.name(of: file))"
    }

    static func removeDatabase(_ path: String) throws {
        try Files.remove(path)
        try Files.remove(path + "-journal")
    }
}

/// The rebuilt copy of a guide whose own folder cannot take it. Deleting it loses nothing.
struct GuideCache {
    /// Where the copy of the present guide belongs. Another guide, or another format, has another name.
    let path: String
    private let cachePath: String
    /// What the names of all this data folder's copies start with.
    private let prefix: String

    /// Nil when the user has no cache folder.
    init?(folder: DataFolder) {
        guard let cachePath = folder.cachePath else { return nil }
        self.cachePath = cachePath
        prefix = "guide-\(String(folder.path.stableHash, radix: 16))-"
        let stamp = Files.stamp(of: folder.guidePath) ?? ""
        path = "\(cachePath)/\(prefix)\(stamp)-\(GuideSchema.version).sqlite"
    }

    /// Makes room for a new copy.
    func prepare() throws {
        try Files.makeFolder(cachePath)
        clear()
    }

    /// Removes this data folder's copies, as far as it can.
    func clear() {
        let names = (try? Files.names(in: cachePath)) ?? []
        for name in names where name.hasPrefix(prefix) {
            try? Files.remove("\(cachePath)/\(name)")
        }
    }
}
