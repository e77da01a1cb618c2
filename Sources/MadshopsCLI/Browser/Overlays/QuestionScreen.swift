import ShopsCore
import TerminalKit

/// A question whose yes does something that cannot be undone.
struct QuestionScreen: BrowserScreen {
    private static let width = 64

    let question: String
    /// What a yes does, besides telling the screen below.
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
