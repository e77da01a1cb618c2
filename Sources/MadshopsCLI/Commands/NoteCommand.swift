import Platform
import ShopsCore
import TerminalKit

enum NoteCommand: Command {
    static let name = "note"
    static let options: [Option] = [.photo, .noPhoto, .location, .noLocation]
    static let keywords = ["add", "list", "edit", "open", "remove"]

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Keep your own notes on places", es: "Guarda tus propias notas sobre los lugares"),
            arguments: [
                words(en: "add PLACE [TEXT]", es: "add LUGAR [TEXTO]"), words(en: "list [PLACE]", es: "list [LUGAR]"),
                words(en: "edit N [TEXT]", es: "edit N [TEXTO]"), "open N", "remove N...",
            ],
            examples: [
                words(
                    en: "note add 1 \"Ask for the hand-painted fans\"",
                    es: "note add 1 \"Preguntar por los abanicos pintados a mano\""),
                words(en: "note edit 1 --photo window.jpg", es: "note edit 1 --photo escaparate.jpg"), "note list",
                "map --notes",
            ],
            details: words(
                en:
                    "With no TEXT, add and edit read standard input, or open $VISUAL or $EDITOR. open shows the note's photo.",
                es:
                    "Sin TEXTO, add y edit leen la entrada estándar o abren $VISUAL o $EDITOR. open muestra la foto de la nota."
            ))
    }

    static func noNotes(_ words: Words) -> String {
        words(
            en: "There are no notes yet. To write one: madshops note add ID TEXT",
            es: "Todavía no hay notas. Para escribir una: madshops note add ID TEXTO")
    }

    static func run(_ context: Context) throws {
        let invocation = context.invocation
        let verb = try invocation.arguments(1...Int.max)[0]
        guard keywords.contains(verb) else { throw UsageError.unknownWord(verb, choices: keywords) }
        if verb != "add", verb != "edit", let stray = options.first(where: invocation.has) {
            throw UsageError.unknownOption(stray.flag, command: "note \(verb)")
        }
        let rest = Array(try invocation.arguments((verb == "list" ? 1 : 2)...(verb == "open" ? 2 : .max)).dropFirst())
        switch verb {
        case "list": try list(place: rest.isEmpty ? nil : rest.joined(separator: " "), context)
        case "add": try add(to: rest[0], text: rest.dropFirst(), context)
        case "edit": try edit(number(rest[0]), text: rest.dropFirst(), context)
        case "open": try open(number(rest[0]), context)
        default: try remove(rest.map(number), context)
        }
    }

    private static func number(_ text: String) throws -> Int {
        guard let number = Int(text) else { throw UsageError.badNoteNumber(text) }
        return number
    }

    private static func list(place text: String?, _ context: Context) throws {
        let (console, language) = (context.console, context.language)
        var pages = try context.notebook(required: true).pages
        if let place = try text.map(context.place) { pages = pages.filter { $0.place.key == place.key } }
        if context.wantsJSON {
            return try console.write(
                .array(pages.map { PlaceJSON.object($0.note, place: $0.place, language: language) }))
        }
        if context.wantsPlain {
            return try console.write(
                rows: pages.map {
                    [String($0.note.id), $0.place.id, $0.place.name(in: language), $0.note.createdAt.iso, $0.note.text]
                })
        }
        guard !pages.isEmpty else { return console.remark(noNotes(context.words)) }
        let width = console.isTerminal ? min(100, console.size.columns) : .max
        try console.page(
            pages.flatMap { NoteView(words: context.words, note: $0.note, place: $0.place).lines(width: width) })
    }

    private static func add(to name: String, text: ArraySlice<String>, _ context: Context) throws {
        _ = try context.notebook(required: true)
        let place = try context.place(name)
        var change = try attachments(context)
        change.coordinate = change.coordinate ?? .some(context.settings.location)
        let editor = try NotebookEditor(folder: context.folder(), guide: context.guide())
        let id = try TextSource(context: context).withText(given: text, startingFrom: "") { text in
            change.text = text
            return try editor.addNote(change, to: place, now: context.now)
        }
        let placeName = place.name(in: context.language)
        try report(
            id, context.words(en: "Saved note \(id) on \(placeName).", es: "Nota \(id) guardada en \(placeName)."),
            context)
    }

    private static func edit(_ id: Int, text: ArraySlice<String>, _ context: Context) throws {
        let note = try context.notebook(required: true).page(id: id).note
        var change = try attachments(context)
        let editor = try NotebookEditor(folder: context.folder(), guide: context.guide())
        if text.isEmpty, options.contains(where: context.invocation.has) {
            try editor.editNote(id: id, change, now: context.now)
        } else {
            try TextSource(context: context).withText(given: text, startingFrom: note.text) { text in
                // An empty pipe is far more often an accident than a wish to blank the note.
                guard !CleanText.fromUser(text).isEmpty else { throw UserDataError.emptyNote }
                change.text = text
                try editor.editNote(id: id, change, now: context.now)
            }
        }
        try report(id, context.words(en: "Saved note \(id).", es: "Nota \(id) guardada."), context)
    }

    private static func open(_ id: Int, _ context: Context) throws {
        let note = try context.notebook(required: true).page(id: id).note
        guard let photo = try context.userStore()?.photo(ofNote: note.id) else { throw CommandError.noteHasNoPhoto(id) }
        let desktop = Desktop(environment: context.environment)
        try OpenCommand.hand(desktop.temporaryFile(photo, named: "note-\(id)"), to: desktop, context)
    }

    private static func remove(_ ids: [Int], _ context: Context) throws {
        let notebook = try context.notebook(required: true)
        let pages = try ids.uniqued().map(notebook.page)
        try NotebookEditor(folder: context.folder(), guide: context.guide()).removeNotes(ids: ids)
        if context.wantsJSON {
            return try context.console.write(
                .array(pages.map { PlaceJSON.object($0.note, place: $0.place, language: context.language) }))
        }
        for page in pages {
            let text = context.words.quoted(page.note.text)
            try context.console.confirm(
                context.words(
                    en: "Removed note \(page.note.id): \(text)", es: "Nota \(page.note.id) eliminada: \(text)"))
        }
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
            change.coordinate = .some(text == "none" ? nil : try context.position(text))
        }
        return change
    }

    private static func report(_ id: Int, _ message: String, _ context: Context) throws {
        guard context.wantsJSON else { return try context.console.confirm(message) }
        let page = try Notebook(store: UserStore.writable(in: context.folder()), guide: context.guide()).page(id: id)
        try context.console.write(PlaceJSON.object(page.note, place: page.place, language: context.language))
    }
}
