import ShopsCore

/// Times a sync's stages, and keeps its progress from being drawn more often than an eye can follow.
struct ProgressClock {
    private(set) var stage: SyncProgress.Stage?
    private var start = ContinuousClock.now
    private var lastDrawn = ContinuousClock.now

    /// How long the stage has run; nil when it is too soon to draw again.
    mutating func tick(_ progress: SyncProgress) -> Duration? {
        let now = ContinuousClock.now
        if progress.stage != stage {
            stage = progress.stage
            start = now
        }
        guard start == now || lastDrawn.duration(to: now) > .milliseconds(80) else { return nil }
        lastDrawn = now
        return start.duration(to: now)
    }
}
