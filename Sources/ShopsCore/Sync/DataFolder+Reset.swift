import Platform

extension DataFolder {
    /// Runs `work` with every other sync, reset and upgrade kept out.
    func exclusively<Value>(_ work: () throws -> Value) throws -> Value {
        guard let lock = try lock() else { throw SyncFailure(.alreadyRunning) }
        return try withExtendedLifetime(lock, work)
    }

    /// Deletes the guide, its kept copies and any unfinished download, never the user's own data. Returns whether there
    /// was any of them.
    @discardableResult
    package func removeGuide() throws -> Bool {
        let existed = try guideFiles.contains(where: Files.isFile)
        guard existed else { return false }
        try exclusively {
            GuideCache(folder: self)?.clear()
            for database in guideFiles {
                try Self.removeDatabase(database)
            }
        }
        return true
    }
}
