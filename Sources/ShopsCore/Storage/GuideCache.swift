import Platform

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
