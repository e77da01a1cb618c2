import Platform

/// The folder that holds a guide and the user's own data.
public struct DataFolder: Equatable, Sendable {
    /// Absolute.
    public let path: String

    /// Where to keep what cannot be written in the folder itself: `$XDG_CACHE_HOME/madshops`, else
    /// `~/.cache/madshops`.
    package let cachePath: String?

    public init(path: String) {
        self.init(path: path, environment: CurrentProcess.environment)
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
    /// The guide that a sync is building, or left unfinished.
    package var draftPath: String { path + "/guide.draft" }
    /// An older guide on its way to today's format.
    var upgradePath: String { path + "/guide.upgrade" }

    /// Keeps out every other sync, reset and upgrade while it lives. Nil when one of them holds it.
    func lock() throws -> FileLock? {
        try Files.makeFolder(path)
        return try FileLock(path)
    }

    /// Throws when a file that is about to be written is the guide or the user's own data.
    package func refuseAsOutput(_ path: String) throws {
        guard let target = try? Files.resolve(path),
            [userPath, guidePath].contains(where: { (try? Files.resolve($0)) == target })
        else { return }
        throw SystemError(.notAllowed, path: path)
    }

    static func removeDatabase(_ path: String) throws {
        try Files.remove(path)
        try Files.remove(path + "-journal")
    }
}
