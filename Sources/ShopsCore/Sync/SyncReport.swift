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
    case fellBackToCity(FeedProblem)
    case noEnglish([PlaceList])
    case feedSkipped(location: String, FeedProblem)
    case noMap(DownloadFailure?)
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

/// Why a sync saved nothing. The old guide, if any, is as it was, and the finished downloads are kept for next time.
@nonexhaustive
public enum SyncError: Error, Equatable, Sendable {
    /// No server could be reached.
    case noConnection
    /// The guide is saved from other sources, and `refresh` was not set.
    case savedFromOtherSources([Source])
    /// Another sync is at work in the same folder.
    case alreadyRunning
    case cancelled
}

/// The rarer ways for a sync to fail, with the details that its messages need.
package enum SyncFailure: Error, Equatable, Sendable {
    case feed(location: String, FeedProblem)
    case noFeedsInFolder(String)
    /// Some files failed in a way that may pass.
    case incomplete(count: Int, example: String, DownloadFailure)
    case notAMap(String)
    case badMirror(String)
    case noCurl
}
