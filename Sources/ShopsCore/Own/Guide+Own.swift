import Platform

extension Guide {
    /// The same guide with the user's own places and corrections in it. Their index is made again whenever they or
    /// the guide have changed, and kept if the folder will take it.
    package func adding(ownPlacesOf store: UserStore?, in folder: DataFolder) throws -> Guide {
        let path = folder.ownIndexPath
        guard let store, let revision = try store.ownPlaceDAO.revision() else {
            Files.removeDrafts(of: path)
            try? Files.remove(path)
            return own == nil ? self : Guide(database: database)
        }
        if let kept = try? keptIndex(at: path), kept.revision == revision {
            return Guide(database: database, own: kept)
        }
        let built = try OwnIndexBuilder(guide: Guide(database: database), store: store).build(standingFor: path)
        Files.removeDrafts(of: path)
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
