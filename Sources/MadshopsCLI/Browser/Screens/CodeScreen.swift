import ShopsCore
import TerminalKit

/// QR codes that open some pins in a phone's map app.
struct CodeScreen: BrowserScreen {
    private static let apps: [MapApp] = [.organic, .google, .apple, .osmand]

    let title: String
    let pins: [MapApp.Pin]
    private var app = Cursor()
    private var page = 0

    init(title: String, pins: [MapApp.Pin]) {
        self.title = title
        self.pins = pins
    }

    func controls(in scene: Scene) -> [Control] {
        [.back, .app] + (codes(in: scene).pages.count > 1 ? [.parts] : [])
    }

    mutating func perform(_ action: Action, in scene: inout Scene) {
        switch action {
        case .move:
            app.cycle(action, count: Self.apps.count, visible: 1)
            page = 0
        case .sideways(let step):
            let count = max(1, codes(in: scene).pages.count)
            page = (page + step + count) % count
        case .back:
            scene.close()
        default:
            break
        }
    }

    /// The caption is in the header, so that a code has every row of the body.
    func draw(in frame: inout Frame, scene: Scene) {
        let (pages, remarks) = codes(in: scene)
        let shown = pages.isEmpty ? nil : pages[page % pages.count]
        let code = shown?.code ?? []
        frame.header(
            Line(title).truncated(to: scene.columns / 3).text, detail: shown?.caption ?? Line(), scene: scene)
        let width = scene.columns - 2
        let link = shown.map { [Line()] + Line($0.link, Theme.muted).wrapped(to: width) } ?? []
        let notes = remarks.flatMap { Line($0, Theme.warning).wrapped(to: width) }
        let text = notes + link
        let hasRoomForText = code.isEmpty || code.count + text.count <= scene.body.height
        let all = hasRoomForText ? code + text : code
        frame.centered(all, in: scene.body.centered(width: scene.columns, height: all.count))
    }

    private func codes(in scene: Scene) -> (pages: [PhoneCode.Page], remarks: [String]) {
        PhoneCode(words: scene.words, app: Self.apps[app.index], room: (scene.columns, scene.rows + 1)).pages(of: pins)
    }
}
