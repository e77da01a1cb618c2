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
    /// The number of this stage's files that have finished or failed.
    public let completed: Int
    public let total: Int
    /// The bytes that this stage has received.
    public let bytes: Int
    /// How much of this stage is done, from 0 to 1.
    package let share: Double

    package init(stage: Stage, completed: Int = 0, total: Int = 0, bytes: Int = 0) {
        self.stage = stage
        self.completed = completed
        self.total = total
        self.bytes = bytes
        share = Double(completed) / Double(max(1, total))
    }

    package init(saving share: Double) {
        stage = .saving
        completed = 0
        total = 0
        bytes = 0
        self.share = share
    }

    /// Compares only the public properties.
    public static func == (left: SyncProgress, right: SyncProgress) -> Bool {
        (left.stage, left.completed, left.total, left.bytes) == (right.stage, right.completed, right.total, right.bytes)
    }
}

/// How a sync ended.
public struct SyncReport: Sendable {
    /// False when a guide was saved already, and nothing was done.
    public let didDownload: Bool
    public let summary: GuideSummary
    package var problems: [RecordProblem] = []
    /// The coverage of each of the user's own lists.
    package var coverage: [FeedCoverage] = []
    package var notices: [SyncNotice] = []
    /// This is set when the new guide lacks so much of the old one that the old one has been kept.
    package var loss: GuideLoss?
}

/// The callbacks through which a caller follows a sync, and may stop it.
package struct SyncListener {
    package var progress: (SyncProgress) -> Void
    package var notice: (SyncNotice) -> Void
    package var isCancelled: () -> Bool
    /// Receives the progress, from 0 to 1, of rebuilding an older guide.
    package var rebuilding: (Double) -> Void = { _ in }

    package init(
        progress: @escaping (SyncProgress) -> Void = { _ in }, notice: @escaping (SyncNotice) -> Void = { _ in },
        isCancelled: @escaping () -> Bool = { false }
    ) {
        self.progress = progress
        self.notice = notice
        self.isCancelled = isCancelled
    }
}

/// Why a sync got no usable street map.
package enum MapProblem: Equatable, Sendable {
    case download(DownloadFailure)
    case notAMap, noUsableTile, otherSchema
    /// The file that the guide's map came from is gone.
    case fileGone(String)
}

/// Something that a user should hear of, though the sync went on.
package enum SyncNotice: Equatable, Sendable {
    case rebuild(RebuildNotice)
    case noEnglish([PlaceList], mayReturn: Bool)
    case feedSkipped(location: String, FeedProblem)
    /// The feed failed, and the old guide's copy stands in for it.
    case feedKept(location: String, FeedProblem)
    case passedOver(PassedOver)
    case noMap(MapProblem, keptOld: Bool)
    case tilesKept(Int)
    case localFilesKept(Int)
    case damagedTiles(Int)
    case tilesLeftOut(Int)
    /// How many pictures, documents and tiles the guide was saved without, and why the first of them failed.
    case unfetched(count: Int, DownloadFailure)
}
