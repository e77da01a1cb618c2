import Platform

extension Guide {
    /// The same guide with the user's own places in it. Their index is made again whenever they or the guide have
    /// changed, and kept if the folder will take it.
    package func adding(ownPlacesOf store: UserStore?, in folder: DataFolder) throws -> Guide {
        guard let store, let revision = try OwnPlaceDAO(database: store.database).revision() else {
            try? Files.remove(folder.ownIndexPath)
            return own == nil ? self : Guide(database: database)
        }
        let fingerprint = try OwnIndexBuilder.fingerprint(of: self, revision: revision)
        // One that does not open is simply made again.
        if let kept = try? Database(path: folder.ownIndexPath, access: .immutable),
            (try? OverviewDAO(database: kept).fingerprint()) == fingerprint, let index = try? OwnIndex(database: kept)
        {
            return Guide(database: database, own: index)
        }
        let built = try OwnIndexBuilder(guide: self, store: store).build(standingFor: folder.ownIndexPath)
        if let bytes = built.serialized() { try? Files.write(bytes, to: folder.ownIndexPath, isPrivate: true) }
        return Guide(database: database, own: try OwnIndex(database: built))
    }

    package var hasOwnPlaces: Bool { own != nil }
}
