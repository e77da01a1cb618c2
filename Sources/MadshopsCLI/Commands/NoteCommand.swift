import Platform
import ShopsCore
import TerminalKit

enum NoteCommand: Command {
    private enum Verb: String, CaseIterable {
        case add, list, edit, open, remove
    }

    static let name = "note"
    static let group = CommandGroup.keeping
    static let options: [Option] = [.photo, .noPhoto, .location, .noLocation]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Keep your own notes on places", es: "Guarda tus propias notas sobre los lugares"),
            arguments: [
                words(en: "add PLACE [TEXT]", es: "add LUGAR [TEXTO]"), words(en: "list [PLACE]", es: "list [LUGAR]"),
                words(en: "edit N [TEXT]", es: "edit N [TEXTO]"), "open N", "remove N...",
            ],
            examples: [
                words(
                    en: "note add \(places.id) \"Ask for the hand-painted fans\"",
                    es: "note add \(places.id) \"Preguntar por los abanicos pintados a mano\""),
                words(en: "note edit 1 --photo window.jpg", es: "note edit 1 --photo escaparate.jpg"), "note list",
                "map --notes",
            ],
            details: words(
                en: """
                    With no TEXT, add and edit read standard input, or open $VISUAL or $EDITOR. open shows the note's \
                    photo.
                    """,
                es: """
                    Sin TEXTO, «añadir» y «editar» leen la entrada estándar o abren $VISUAL o $EDITOR. «abrir» \
                    muestra la foto de la nota.
                    """))
    }

    static func noNotes(_ words: Words) -> String {
        words(
            en: "There are no notes yet. To write one: madshops note add ID TEXT",
            es: "Todavía no hay notas. Para escribir una: madshops note add ID TEXTO")
    }

    private static func noNotes(on place: Place, _ words: Words) -> String {
        let name = place.name(in: words.language)
        return words(en: "There are no notes on \(name).", es: "No hay notas sobre \(name).")
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        guard let verb = arguments.first else { return [.keywords(of: Verb.self)] }
        return switch Keyword.meant(by: verb, as: Verb.self) {
        case .add, .list: arguments.count == 1 ? [.place] : []
        case .edit, .open: arguments.count == 1 ? [.note] : []
        case .remove: [.note]
        case nil: []
        }
    }

    static func run(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        let verb = try Keyword.required(invocation.arguments(1...Int.max)[0], as: Verb.self)
        try invocation.allow(only: [.add, .edit].contains(verb) ? options : [], with: verb.rawValue)
        let fewest = verb == .list ? 1 : 2
        let most = verb == .open ? 2 : Int.max
        let rest = Array(try invocation.arguments(fewest...most).dropFirst())
        return switch verb {
        case .list: try list(place: rest.isEmpty ? nil : rest.joined(separator: " "), context)
        case .add: try add(to: rest[0], text: rest.dropFirst(), context)
        case .edit: try edit(number(rest[0]), text: rest.dropFirst(), context)
        case .open: try open(number(rest[0]), context)
        case .remove: try remove(rest.map(number), context)
        }
    }

    private static func number(_ text: String) throws -> Int {
        guard let number = Int(text) else { throw UsageError.badNoteNumber(text) }
        return number
    }

    private static func list(place text: String?, _ context: Context) throws -> CommandResult {
        let words = context.words
        let all = try context.savedData.notebook(required: true).pages()
        let place = try text.map(context.places.place(_:))
        let pages = all.filter { place == nil || $0.place.key == place?.key }
        func printout() -> Printout {
            if all.isEmpty { return Printout(remarks: [noNotes(words)]) }
            if let place, pages.isEmpty { return Printout(remarks: [noNotes(on: place, words)]) }
            let width = context.screen.isTerminal ? context.screen.pageWidth : .max
            let views = pages.map { NoteView(words: words, note: $0.note, place: $0.place) }
            return Printout(.page(views.flatMap { $0.lines(width: width) }))
        }
        return CommandResult(
            text: printout,
            json: { pages.map { json(of: $0, context) } },
            rows: { pages.map { $0.plainFields(in: words.language) } })
    }

    private static func add(to name: String, text: ArraySlice<String>, _ context: Context) throws -> CommandResult {
        _ = try context.savedData.notebook(required: true)
        let place = try context.places.place(name)
        var change = try attachments(context)
        change.coordinate = change.coordinate ?? .some(context.settings.location)
        let editor = try context.savedData.editor()
        let id = try TextSource(context: context).withText(given: text, startingFrom: "") { text in
            change.text = text
            return try editor.addNote(change, to: place, now: context.now)
        }
        let placeName = place.name(in: context.language)
        let sentence = context.words(
            en: "Saved note \(id) on \(placeName).", es: "Nota \(id) guardada en \(placeName).")
        return .confirming([sentence]) { try json(of: editor.page(id: id), context) }
    }

    private static func edit(_ id: Int, text: ArraySlice<String>, _ context: Context) throws -> CommandResult {
        let page = try context.savedData.notebook(required: true).page(id: id)
        var change = try attachments(context)
        let editor = try context.savedData.editor()
        func save(_ text: String) throws -> Int {
            // An empty pipe is far more often an accident than an attempt to blank the note.
            guard !CleanText.fromUser(text).isEmpty else { throw UserDataError.emptyNote }
            change.text = text
            return try editor.editNote(page, change, now: context.now)
        }
        let keepsText = text.isEmpty && options.contains(where: context.invocation.has)
        let savedID =
            try keepsText
            ? editor.editNote(page, change, now: context.now)
            : TextSource(context: context).withText(given: text, startingFrom: page.note.text, save: save)
        if savedID != id { context.messages.warn(context.words.keptBoth(id, newID: savedID)) }
        let sentence = context.words(en: "Saved note \(savedID).", es: "Nota \(savedID) guardada.")
        return .confirming([sentence]) { try json(of: editor.page(id: savedID), context) }
    }

    private static func open(_ id: Int, _ context: Context) throws -> CommandResult {
        let note = try context.savedData.notebook(required: true).page(id: id).note
        guard let photo = try context.savedData.userFile.store()?.photo(ofNote: note.id) else {
            throw CommandError.noteHasNoPhoto(id)
        }
        return OpenCommand.hand(try context.desktop.temporaryFile(photo, named: "note-\(id)"), context)
    }

    private static func remove(_ ids: [Int], _ context: Context) throws -> CommandResult {
        let notebook = try context.savedData.notebook(required: true)
        let pages = try ids.uniqued().map(notebook.page)
        try context.savedData.editor().removeNotes(ids: ids)
        let sentences = pages.map { page in
            let text = context.words.quoted(page.note.text)
            return context.words(
                en: "Removed note \(page.note.id): \(text)", es: "Nota \(page.note.id) borrada: \(text)")
        }
        return .confirming(sentences) { pages.map { json(of: $0, context) } }
    }

    /// The photo and position that the options ask for. `none` removes either, as the `--no-` options do.
    private static func attachments(_ context: Context) throws -> NotebookEditor.Change {
        let invocation = context.invocation
        try invocation.refuse(.photo, with: .noPhoto)
        try invocation.refuse(.location, with: .noLocation)
        var change = NotebookEditor.Change()
        if let path = invocation.has(.noPhoto) ? "none" : invocation[.photo] {
            change.photo = .some(path == "none" ? nil : try NotebookEditor.photo(at: path))
        }
        if let text = invocation.has(.noLocation) ? "none" : invocation[.location] {
            change.coordinate = .some(text == "none" ? nil : try context.places.position(text))
            change.isPositionChosen = true
        }
        return change
    }

    private static func json(of page: Notebook.Page, _ context: Context) -> NoteJSON {
        NoteJSON(page.note, place: page.place, language: context.language)
    }
}
