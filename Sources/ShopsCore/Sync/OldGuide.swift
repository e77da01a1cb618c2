/// The guide that a refresh is replacing. Reading it never fails: what cannot be read is simply not there to keep.
struct OldGuide {
    /// Nil when it is damaged or of a newer format. Even then it may say where it came from, and hold good pictures.
    let guide: Guide?
    let meta: MetaDAO
    private let downloads: DownloadDAO

    /// Nil when there is none.
    init?(in folder: DataFolder) {
        guide = try? Guide(in: folder)
        guard let database = guide?.database ?? (try? Database(path: folder.guidePath, access: .immutable)) else {
            return nil
        }
        meta = MetaDAO(database: database)
        downloads = DownloadDAO(database: database)
    }

    var feeds: [FeedOrigin] { (try? downloads.feeds()) ?? [] }
    var mapParts: [DownloadDAO.MapPart] { (try? downloads.mapParts()) ?? [] }
    var mapCredit: String? { try? meta.value(of: .mapCredit) }
    var mapSource: MapSource { (try? meta.value(of: .mapSource)).map(MapSource.init) ?? .automatic }

    func body(at location: String) -> [UInt8]? {
        try? downloads.body(at: location)
    }

    func feed(from origin: FeedOrigin) -> Feed? {
        body(at: origin.location).flatMap { try? Feed($0, origin: origin, as: .stored) }
    }

    /// Those that it knew of, and those that these places take from its own.
    func reusedIDs(by new: [Place]) -> ReusedIDs {
        var ids = ReusedIDs(text: try? meta.value(of: .reusedIDs))
        ids.add(from: (try? guide?.placeDAO.allFromFeeds()) ?? [], to: new)
        return ids
    }

    /// The first release kept none, so when it `isNeeded` the ids that it gave are worked out from its feeds.
    func ledger(isNeeded: Bool) -> IDLedger {
        let stored = (try? IDLedgerDAO(database: meta.database).ledger()) ?? IDLedger()
        guard stored.items.isEmpty, isNeeded else { return stored }
        return IDLedger().updated(with: feeds.compactMap(feed).flatMap(\.ledgerItems))
    }
}
