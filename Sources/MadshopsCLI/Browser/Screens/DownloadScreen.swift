import ShopsCore
import TerminalKit

/// Shows a sync's progress or, when it fails, the reason and what the user can do.
struct DownloadScreen: BrowserScreen {
    /// Whether there is a guide to go back to.
    let isRefresh: Bool
    let hasCommonKeys = false
    private var progress = SyncProgress(stage: .feeds)
    private var elapsed = Duration.zero
    private var notices: [String] = []
    private var failure: ErrorMessage?
    /// Whether the guide could be saved without the files that failed.
    private var canSkip = false
    private var cursor = Cursor()

    init(isRefresh: Bool) {
        self.isRefresh = isRefresh
    }

    func controls(in scene: Scene) -> [Control] {
        failure == nil ? [.stop, .quit] : [.menu, .accept, .cancel, .quit]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) {
        guard failure != nil else {
            if action == .back { scene.effects.append(.cancelDownload) }
            return
        }
        let buttons = buttons(scene.words)
        cursor.cycle(action, count: buttons.count, visible: buttons.count)
        guard action == .accept || action == .back else { return }
        if action == .accept, let download = buttons[cursor.index].download {
            self = DownloadScreen(isRefresh: isRefresh)
            scene.effects.append(.download(download))
        } else if isRefresh {
            scene.close()
        } else {
            scene.effects.append(.quit)
        }
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) {
        switch event {
        case .opened:
            scene.effects.append(.download(.real))
        case .download(.progress(let latest, let time)):
            progress = latest
            elapsed = time
        case .download(.notice(let notice)):
            notices.append(notice)
        case .download(.failed(let errorMessage, let couldSkip)):
            failure = errorMessage
            canSkip = couldSkip
        default:
            break
        }
    }

    func draw(in frame: inout Frame, scene: Scene) {
        let words = scene.words
        let screen = Area(width: scene.columns, height: scene.rows - 1)
        let width = min(64, scene.columns - 4)
        let logo = scene.rows >= 22 ? Wordmark.lines(fitting: scene.columns) + [Line()] : []
        guard let failure else {
            let view = ProgressView(words: words, progress: progress, elapsed: elapsed)
            let stage = [Line(words.stage(progress) + "…", Theme.title), Line()]
            let lines = logo + stage + [view.bar(width: min(48, width)), Line(view.figures, Theme.muted), Line()]
            let area = screen.split(top: (screen.height - lines.count - 3) / 2).bottom
            let remarks = notices.flatMap { Line($0, Theme.muted).wrapped(to: width) }
            return frame.centered(lines + remarks.suffix(max(0, area.height - lines.count)), in: area)
        }
        let buttons = buttons(words)
        let lines = logo + Line(failure.message, Theme.warning).wrapped(to: width).prefix(5) + [Line()]
        let (text, menu) = screen.centered(width: screen.width, height: lines.count + buttons.count).split(
            top: lines.count)
        frame.centered(lines, in: text)
        for (index, button) in buttons.enumerated() {
            let area = menu.rows(from: index).centered(width: 32, height: 1)
            frame.button(button.label, index: index, isChosen: index == cursor.index, in: area)
        }
    }

    /// Returns the buttons for a failure, of which the last leaves. The sample is not offered when a guide is saved.
    private func buttons(_ words: Words) -> [(download: BrowserEffect.Download?, label: String)] {
        var buttons: [(BrowserEffect.Download?, String)] = [(.real, words(en: "Retry", es: "Reintentar"))]
        if canSkip { buttons.append((.skippingMissing, words(en: "Go on without them", es: "Seguir sin ellos"))) }
        if !isRefresh { buttons.append((.sample, words(en: "Use the sample", es: "Usar la muestra"))) }
        let leaving =
            isRefresh
            ? words(en: "Keep the saved guide", es: "Conservar la guía guardada") : words(en: "Quit", es: "Salir")
        return buttons + [(nil, leaving)]
    }
}
