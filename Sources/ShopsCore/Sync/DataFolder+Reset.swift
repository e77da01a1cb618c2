import Platform

extension DataFolder {
    /// Runs `work` with every other sync, reset and upgrade kept out.
    func exclusively<Value>(_ work: () throws -> Value) throws -> Value {
        guard let lock = try lock() else { throw SyncError.alreadyRunning }
        return try withExtendedLifetime(lock, work)
    }

    /// Deletes the guide and any unfinished download, never the user's own data. Returns whether there was either.
    @discardableResult
    package func removeGuide() throws -> Bool {
        let existed = [guidePath, draftPath].contains { Files.kind(of: $0) != nil }
        guard existed else { return false }
        try exclusively {
            GuideCache(folder: self)?.clear()
            for database in [guidePath, draftPath, upgradePath] {
                try Self.removeDatabase(database)
            }
        }
        return true
    }
}
