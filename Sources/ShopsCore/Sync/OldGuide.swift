/// The guide that a refresh is replacing. Reading it never fails: what cannot be read is simply not there to keep.
struct OldGuide {
    /// This is nil for a damaged or newer guide, whose sources and pictures may still be readable.
    let places: PlaceDAO?
    let meta: MetaDAO
    private let downloads: DownloadDAO

    /// Fails when the folder has no guide that can be opened.
    init?(in folder: DataFolder) {
        places = (try? GuideFile(folder: folder).open()).map(PlaceDAO.init)
        guard let database = places?.database ?? (try? Database(path: folder.guidePath, access: .immutable)) else {
            return nil
        }
        meta = MetaDAO(database: database)
        downloads = DownloadDAO(database: database)
    }

    var feeds: [FeedOrigin] { (try? downloads.feeds()) ?? [] }
    var mapParts: [DownloadDAO.MapPart] { (try? downloads.mapParts()) ?? [] }
    var ledger: IDLedger { (try? downloads.ledger()) ?? IDLedger() }
    var mapCredit: String? { try? meta.value(of: .mapCredit) }
    var mapSource: MapSource { (try? meta.value(of: .mapSource)).map(MapSource.init) ?? .automatic }

    func body(at location: String) -> [UInt8]? {
        try? downloads.body(at: location)
    }

    func feed(from origin: FeedOrigin) -> Feed? {
        // A guide that could not be upgraded may hold its feeds in another form.
        guard (try? DownloadTables.version(in: meta.database)) == DownloadTables.current.migrations.latest else {
            return nil
        }
        return body(at: origin.location).flatMap { try? Feed(stored: $0, origin: origin) }
    }

    /// Returns the reused ids that this guide had recorded, plus any that `new` has passed to a different place.
    func reusedIDs(by new: [Place]) -> ReusedIDs {
        var ids = ReusedIDs(text: try? meta.value(of: .reusedIDs))
        ids.add(from: (try? places?.allFromFeeds()) ?? [], to: new)
        return ids
    }
}
