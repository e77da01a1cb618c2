import Foundation
import Platform

/// The folder that holds a guide and the user's own data.
public struct DataFolder: Equatable, Sendable {
    /// The folder's absolute path.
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

    /// Uses `MADSHOPS_HOME`, else `$XDG_DATA_HOME/madshops`, else `~/.local/share/madshops`. Fails when none is set.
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

    /// Returns the `madshops` folder in an XDG base folder. The XDG specification says to ignore a relative path.
    private static func userFolder(_ variable: String, else usual: String, in environment: [String: String]) -> String?
    {
        if let base = environment[variable], base.hasPrefix("/") { return base + "/madshops" }
        guard let home = environment["HOME"], !home.isEmpty else { return nil }
        return "\(home)/\(usual)/madshops"
    }

    package var guidePath: String { path + "/guide.sqlite" }
    package var userPath: String { path + "/user.sqlite" }
    /// The index of the user's own places. It can always be rebuilt from the guide and the user's data.
    var ownIndexPath: String { path + "/mine.index" }
    /// The guide that a sync is building, or left unfinished.
    package var draftPath: String { path + "/guide.draft" }
    /// The file in which an older guide is rebuilt in the current format.
    var upgradePath: String { path + "/guide.upgrade" }
    /// The guides kept after a refresh lost places or sources, in the order in which `sync --undo` restores them.
    var replacedPaths: [String] { [path + "/guide.previous", path + "/guide.earlier"] }
    /// A temporary second name for the guide while it is swapped with another.
    var outgoingPath: String { path + "/guide.outgoing" }

    /// The files that a reset deletes.
    var guideFiles: [String] { [guidePath, draftPath, upgradePath, outgoingPath] + replacedPaths }

    /// Takes the lock that keeps out every other sync, reset and upgrade. Returns nil when one of them holds it.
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

    /// Every database of this folder, with the side files that SQLite keeps for each.
    private var ownFiles: [String] {
        (guideFiles + [userPath, ownIndexPath]).flatMap { file in ["", "-journal", "-wal", "-shm"].map { file + $0 } }
    }

    /// Resolves symbolic links, even when the file does not exist yet.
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

/// Holds the rebuilt copy of an older guide when the data folder cannot take it. Deleting the copy loses nothing.
struct GuideCache {
    /// The path for the present guide's copy. It changes with the guide and the format, so a stale copy is never used.
    let path: String
    private let cachePath: String
    /// The start of the file name of every copy made for this data folder.
    private let prefix: String

    /// Fails when the user has no cache folder.
    init?(folder: DataFolder) {
        guard let cachePath = folder.cachePath else { return nil }
        self.cachePath = cachePath
        prefix = "guide-\(String(folder.path.stableHash, radix: 16))-"
        let stamp = Files.stamp(of: folder.guidePath) ?? ""
        path = "\(cachePath)/\(prefix)\(stamp)-\(GuideSchema.version).sqlite"
    }

    /// Creates the cache folder and removes the older copies.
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
