import Platform

/// The folder that holds a guide and the user's own data.
public struct DataFolder: Equatable, Sendable {
    /// Absolute.
    public let path: String

    public init(path: String) {
        self.path = Path.absolute(path)
    }

    /// `MADSHOPS_HOME`, else `$XDG_DATA_HOME/madshops`, else `~/.local/share/madshops`. Nil when none of them is set.
    public init?(environment: [String: String]) {
        func variable(_ name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0 } }
        // The XDG specification has a relative path ignored.
        let shared =
            variable("XDG_DATA_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil }
            ?? variable("HOME").map { $0 + "/.local/share" }
        guard let path = variable("MADSHOPS_HOME") ?? shared.map({ $0 + "/madshops" }) else { return nil }
        self.init(path: path)
    }

    package var guidePath: String { path + "/guide.sqlite" }
    package var userPath: String { path + "/user.sqlite" }
    /// The guide that a sync is building, or left unfinished.
    package var draftPath: String { path + "/guide.draft" }
    /// An older guide on its way to today's format.
    var upgradePath: String { path + "/guide.upgrade" }

    /// Keeps out every other sync, reset and upgrade while it lives.
    func lock() throws -> FileLock {
        try Files.makeFolder(path)
        guard let lock = try FileLock(path) else { throw SyncError.alreadyRunning }
        return lock
    }

    /// Deletes the guide and any unfinished download, never the user's own data. Returns whether there was either.
    @discardableResult
    package func removeGuide() throws -> Bool {
        let existed = [guidePath, draftPath].contains { Files.kind(of: $0) != nil }
        guard existed else { return false }
        try withExtendedLifetime(lock()) {
            for database in [guidePath, draftPath, upgradePath] { try Self.removeDatabase(database) }
        }
        return true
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
