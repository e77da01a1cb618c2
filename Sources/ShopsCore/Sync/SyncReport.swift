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

    /// By what is public alone.
    public static func == (left: SyncProgress, right: SyncProgress) -> Bool {
        (left.stage, left.completed, left.total, left.bytes) == (right.stage, right.completed, right.total, right.bytes)
    }
}

/// How a sync ended.
public struct SyncReport: Sendable {
    /// False when a guide was saved already, and nothing was done.
    public let didDownload: Bool
    public let summary: GuideSummary
    package var notes: [RecordNote] = []
    /// For each list of the user's own.
    package var coverage: [Coverage] = []
    package var notices: [SyncNotice] = []
    /// Set when the new guide is so much less than the old one that the old one has been kept.
    package var loss: GuideLoss?
}
