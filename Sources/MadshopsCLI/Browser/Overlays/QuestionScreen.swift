import ShopsCore
import TerminalKit

/// A dialog that asks for confirmation before something that cannot be undone.
struct QuestionScreen: BrowserScreen {
    private static let width = 64

    let question: String
    /// The effect to perform on a yes. The screen below hears of the yes even when this is nil.
    var effect: BrowserEffect?
    let isOverlay = true

    func controls(in scene: Scene) -> [Control] {
        [.confirm, .cancel]
    }

    func perform(_ action: Action, in scene: inout Scene) {
        scene.close(with: action == .accept ? .confirmed : nil)
        if action == .accept, let effect { scene.effects.append(effect) }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let lines = Line(question).wrapped(to: scene.textWidth(inDialog: Self.width))
        let inside = try frame.dialog("", width: Self.width, lines: lines.count, scene: scene)
        frame.canvas.draw(lines, in: inside)
    }
}

extension QuestionScreen {
    init(deleting note: Note, words: Words) {
        self.init(
            question: words(
                en: "Delete note \(note.id)? It cannot be undone.",
                es: "¿Borrar la nota \(note.id)? No se puede deshacer."),
            effect: .deleteNote(note.id))
    }
}
