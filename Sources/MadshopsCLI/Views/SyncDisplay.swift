import ShopsCore
import TerminalKit

/// Follows a sync, or the rebuilding of an older guide, on standard error: with a bar on a terminal, and otherwise
/// with a line for each stage.
final class SyncDisplay {
    private let words: Words
    private let messages: Messages
    private var clock = ProgressClock()

    init(words: Words, messages: Messages) {
        self.words = words
        self.messages = messages
    }

    func show(_ progress: SyncProgress) {
        guard let elapsed = clock.tick(progress) else { return }
        if messages.canAnimate {
            let view = ProgressView(words: words, progress: progress, elapsed: elapsed)
            messages.redraw(view.line(width: messages.screen.size.columns))
        } else if elapsed == .zero {
            let count = progress.stage == .files ? " (\(words.number(progress.total)))" : ""
            messages.remark("\(words.stage(progress))\(count)…")
        }
    }

    /// Shows a rebuild's progress, but only as a bar: a notice has already said that the rebuild is under way.
    func show(rebuilt share: Double) {
        if messages.canAnimate { show(SyncProgress(saving: share)) }
    }

    func tell(_ notice: SyncNotice) {
        clearBar()
        let sentence = words.sentence(for: notice)
        if notice == .rebuild(.started) { messages.remark(sentence) } else { messages.warn(sentence) }
    }

    func clearBar() {
        if messages.canAnimate, clock.stage != nil { messages.redraw(Line()) }
    }
}

/// A bar with counts, bytes and the time left.
struct ProgressView {
    let words: Words
    let progress: SyncProgress
    /// How long this stage has run.
    let elapsed: Duration

    var figures: String {
        guard progress.stage != .saving else { return "\(Int(progress.share * 100))%" }
        guard progress.total > 0 else { return "" }
        var parts = ["\(progress.completed)/\(progress.total)", words.bytes(progress.bytes)]
        if progress.stage == .files, progress.completed > 0, elapsed > .milliseconds(300) {
            let left = elapsed / progress.completed * (progress.total - progress.completed)
            parts.append(words.timeLeft(seconds: Int(left.components.seconds) + 1))
        }
        return parts.joined(separator: "  ")
    }

    func bar(width: Int) -> Line {
        let filled = Int(Double(width) * progress.share)
        return Line(String(repeating: "█", count: filled))
            + Line(String(repeating: "░", count: max(0, width - filled)), Theme.muted)
    }

    func line(width: Int) -> Line {
        let label = width >= 76 ? words.stage(progress) + "  " : ""
        return Line(label) + bar(width: max(5, min(30, width - label.count - 35))) + Line("  " + figures)
    }
}

/// Times a sync's stages, and keeps its progress from being drawn more often than an eye can follow.
struct ProgressClock {
    private(set) var stage: SyncProgress.Stage?
    private var start = ContinuousClock.now
    private var lastDrawn = ContinuousClock.now

    /// Returns how long the stage has run, or nil when it is too soon to draw again.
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
