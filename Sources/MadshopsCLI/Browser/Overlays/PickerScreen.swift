import TerminalKit

/// A list of options that narrows as the user types. The screen closes with the option that they choose.
struct PickerScreen: BrowserScreen {
    private static let width = 60
    private static let mostRows = 14

    let isOverlay = true
    let isTyping = true
    private let picker: Picker
    private var field = TextField()
    private(set) var options: [Picker.Offer] = []
    private var cursor = Cursor()

    init(_ picker: Picker) {
        self.picker = picker
    }

    func controls(in scene: Scene) -> [Control] {
        [.choose, .accept, .cancel, .pages]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) {
        cursor.cycle(action, count: options.count, visible: rows(in: scene))
        if action == .back { scene.close() }
        if action == .accept, let option = options[safe: cursor.index] { scene.close(with: option.choice) }
    }

    mutating func type(_ typing: Typing, in scene: inout Scene) throws -> Bool {
        guard field.take(typing) else { return false }
        try narrow(in: scene)
        return true
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) {
        if let step = mouse.wheelStep { cursor.perform(.move(step), count: options.count, visible: rows(in: scene)) }
        guard mouse.action == .press, case .row(let index) = target else { return }
        cursor.index = index
        perform(.accept, in: &scene)
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws {
        if case .opened = event { try narrow(in: scene) }
        cursor.select(cursor.index, count: options.count, visible: rows(in: scene))
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let visible = rows(in: scene)
        let inside = try frame.dialog(
            picker.title(scene.words), width: Self.width, lines: max(1, min(visible, options.count)) + 2,
            most: visible + 2, scene: scene)
        let (prompt, list) = inside.split(top: 1, gap: 1)
        let hint = field.text.isEmpty ? Line(picker.hint(scene.words), Theme.muted) : Line()
        frame.canvas.draw([Line("› ", Theme.command) + field.line + hint], in: prompt)
        for (offset, index) in cursor.shown(count: options.count, visible: visible).enumerated() {
            let area = list.rows(from: offset)
            frame.button(
                options[index].label, value: options[index].value, index: index, isChosen: index == cursor.index,
                in: area)
        }
        if options.isEmpty {
            frame.centered(
                [Line(scene.words(en: "Nothing matches.", es: "No hay coincidencias."), Theme.muted)], in: list)
        }
        frame.scrollBar(beside: list, top: cursor.top, visible: visible, total: options.count)
    }

    private func rows(in scene: Scene) -> Int {
        max(1, min(Self.mostRows, scene.body.height - 6))
    }

    private mutating func narrow(in scene: Scene) throws {
        options = try picker.offers(for: field.text, in: scene)
        cursor = Cursor()
    }
}
