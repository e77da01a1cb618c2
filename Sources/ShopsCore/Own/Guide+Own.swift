import Platform

extension Guide {
    /// The same guide with the user's own places in it. Their index is brought up to date whenever they or the guide
    /// have changed, and kept if the folder will take it.
    package func adding(ownPlacesOf store: UserStore?, in folder: DataFolder) throws -> Guide {
        let path = folder.ownIndexPath
        guard let store, let revision = try store.ownPlaceDAO.revision() else {
            try? Files.remove(path)
            return own == nil ? self : Guide(database: database)
        }
        // One that does not open, or will not take the changes, is simply made afresh.
        let kept = try? keptIndex(at: path)
        if let kept, kept.revision == revision { return Guide(database: database, own: kept) }
        let builder = OwnIndexBuilder(guide: self, store: store)
        let updated = kept.flatMap { try? builder.build(from: $0, standingFor: path) }
        let built = try updated ?? builder.build(from: nil, standingFor: path)
        if let bytes = built.serialized() { try? Files.write(bytes, to: path, isPrivate: true) }
        return Guide(database: database, own: try OwnIndex(database: built))
    }

    /// Nil for one that was made for another guide.
    private func keptIndex(at path: String) throws -> OwnIndex? {
        let kept = try Database(path: path, access: .immutable)
        let isOfThisGuide = try OverviewDAO(database: kept).fingerprint() == OwnIndexBuilder.fingerprint(of: self)
        return isOfThisGuide ? try OwnIndex(database: kept) : nil
    }

    package var hasOwnPlaces: Bool { own != nil }
}
