import ShopsCore
import TerminalKit

/// A sync in progress, or why it failed and what can be done.
enum DownloadScreen: BrowserScreen {
    private enum Choice {
        case download(BrowserEffect.Download)
        case leave
    }

    /// The sample is never offered in place of a guide that is already saved.
    private static func choices(_ state: BrowserState) -> [(choice: Choice, label: String)] {
        let (words, download) = (state.words, state.download)
        return [(.download(.real), words(en: "Retry", es: "Reintentar"))]
            + (download.canSkip
                ? [(.download(.skippingMissing), words(en: "Go on without them", es: "Seguir sin ellos"))] : [])
            + (download.isRefresh ? [] : [(.download(.sample), words(en: "Use the sample", es: "Usar la muestra"))])
            + [
                (
                    .leave,
                    download.isRefresh
                        ? words(en: "Keep the saved guide", es: "Conservar la guía guardada")
                        : words(en: "Quit", es: "Salir")
                )
            ]
    }

    static func start(_ kind: BrowserEffect.Download, isRefresh: Bool, _ state: inout BrowserState) -> [BrowserEffect] {
        (state.screen, state.download) = (.download, DownloadState(isRefresh: isRefresh))
        return [.download(kind)]
    }

    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) -> [BrowserEffect] {
        guard state.download.failure != nil else { return key == .escape ? [.cancelDownload] : [] }
        let choices = choices(state).map(\.choice)
        state.moveChoice(with: key, among: choices.count)
        switch (key, choices[state.choice]) {
        case (.enter, .download(let kind)):
            return start(kind, isRefresh: state.download.isRefresh, &state)
        case (.enter, .leave), (.escape, _):
            guard state.download.isRefresh else { return [.quit] }
            (state.screen, state.choice) = (.settings, 0)
        default:
            break
        }
        return []
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) -> [Frame.Hint] {
        let (words, download) = (state.words, state.download)
        let width = min(64, state.columns - 4)
        let logo = state.rows >= 22 ? Wordmark.lines(fitting: state.columns) + [Line()] : []
        let quit: Frame.Hint = (.character("q"), "q", words(en: "quit", es: "salir"))
        guard let failure = download.failure else {
            let view = ProgressView(words: words, progress: download.progress, elapsed: download.elapsed)
            let lines =
                logo + [
                    Line(words.stage(download.progress) + "…", Theme.title), Line(), view.bar(width: min(48, width)),
                    Line(view.figures, Theme.muted), Line(),
                ]
            let notices = download.notices.flatMap { Line($0, Theme.muted).wrapped(to: width) }
            let top = max(0, (state.rows - lines.count - 4) / 2)
            frame.centered(lines + notices.suffix(max(0, state.rows - 1 - top - lines.count)), from: top)
            return [(.escape, "Esc", words(en: "stop", es: "parar")), quit]
        }
        let choices = choices(state)
        let lines = logo + Line(failure.message, Theme.warning).wrapped(to: width).prefix(5) + [Line()]
        let top = max(0, (state.rows - lines.count - choices.count - 1) / 2)
        frame.centered(lines, from: top)
        for (index, choice) in choices.enumerated() {
            frame.button(
                choice.label, choice: index, isChosen: index == state.choice, row: top + lines.count + index, width: 32)
        }
        return [
            (.down, "↑↓", words(en: "choose", es: "elegir")),
            (.enter, words.enterKey, words(en: "accept", es: "aceptar")),
            quit,
        ]
    }
}
