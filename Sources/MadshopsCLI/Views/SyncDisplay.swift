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

    /// Its notice has said that it is under way, so only a bar adds anything.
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
