import ShopsCore
import TerminalKit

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
        return Line(String(repeating: "█", count: filled), Theme.accent)
            + Line(String(repeating: "░", count: max(0, width - filled)), Theme.muted)
    }

    func line(width: Int) -> Line {
        let label = width >= 76 ? words.stage(progress) + "  " : ""
        return Line(label) + bar(width: max(5, min(30, width - label.count - 35))) + Line("  " + figures)
    }
}
