import ShopsCore
import TerminalKit

/// A dialog for writing a note. It stays open until the note is saved, so that a failure loses no text.
struct NoteScreen: BrowserScreen {
    private static let width = 64
    private static let rows = 3...8

    let isOverlay = true
    let isTyping = true
    private let place: Place
    /// The note being edited, or nil for a new note.
    private let original: Note?
    private var field: TextField

    init(on place: Place, original: Note?) {
        self.place = place
        self.original = original
        field = TextField(original?.text ?? "")
    }

    func controls(in scene: Scene) -> [Control] {
        [.save, .newLine, .cancel]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) {
        switch action {
        case .accept: scene.effects.append(.saveNote(place, original: original, text: field.text))
        case .newLine: field.insert("\n")
        case .back where field.text == (original?.text ?? ""): scene.close()
        case .back:
            let question = scene.words(en: "Discard what you have written?", es: "¿Descartar lo que has escrito?")
            scene.open(QuestionScreen(question: question))
        default: break
        }
    }

    mutating func type(_ typing: Typing, in scene: inout Scene) -> Bool {
        guard case .paste(let text) = typing else { return field.take(typing) }
        field.insert(CleanText.pasted(text, keepsLines: true))
        return true
    }

    func hear(_ event: ScreenEvent, in scene: inout Scene) {
        switch event {
        case .noteSaved, .chose(.confirmed): scene.close()
        default: break
        }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let words = scene.words
        let lines = field.line.wrapped(to: scene.textWidth(inDialog: Self.width))
        let title =
            original.map { words(en: "Note \($0.id)", es: "Nota \($0.id)") } ?? words(en: "New note", es: "Nueva nota")
        let height = lines.count.clamped(to: Self.rows)
        let inside = try frame.dialog(title, width: Self.width, lines: height, scene: scene)
        frame.field(lines, in: inside)
    }
}
