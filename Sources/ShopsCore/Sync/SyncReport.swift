/// How far a sync has come.
public struct SyncProgress: Equatable, Sendable {
    @nonexhaustive
    public enum Stage: Sendable {
        case feeds
        /// Pictures, documents and map tiles.
        case files
        case saving
    }

    public let stage: Stage
    /// The files of this stage that have ended, well or not.
    public let completed: Int
    public let total: Int
    /// The bytes that this stage has received.
    public let bytes: Int

    package init(stage: Stage, completed: Int = 0, total: Int = 0, bytes: Int = 0) {
        self.stage = stage
        self.completed = completed
        self.total = total
        self.bytes = bytes
    }
}

/// Why a feed could not be had.
package enum FeedProblem: Error, Equatable, Sendable {
    case download(DownloadFailure)
    case content(FeedFault)
}

/// Something that a user should hear of, though the sync went on.
package enum SyncNotice: Equatable, Sendable {
    case rebuild(RebuildNotice)
    case fellBackToCity(FeedProblem)
    case noEnglish([PlaceList])
    case feedSkipped(location: String, FeedProblem)
    /// With no failure, the reply was not a map.
    case noMap(DownloadFailure?, keptOld: Bool)
    case damagedTiles(Int)
    case tilesLeftOut(Int)
    /// The pictures, documents and tiles that the guide was saved without, and the commonest reason.
    case unfetched(count: Int, DownloadFailure)
}

/// How a sync ended.
public struct SyncReport: Sendable {
    /// False when a guide was saved already, and nothing was done.
    public let didDownload: Bool
    public let summary: GuideSummary
    package var notes: [RecordNote] = []
    package var notices: [SyncNotice] = []
}
