import Platform
import ShopsCore

enum PlaceCommand: Command {
    private enum Verb: String, CaseIterable {
        case add, edit, remove, list
    }

    static let name = "place"
    static let group = CommandGroup.keeping
    static let options: [Option] = [.address, .location, .hours, .category, .name, .closed, .reopen, .file]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Add a place of your own, or correct one in the guide",
                es: "Añade un lugar tuyo o corrige uno de la guía"),
            arguments: [
                words(en: "add NAME", es: "add NOMBRE"), "edit ID", "remove ID...",
                words(en: "remove --file NAME", es: "remove --file NOMBRE"),
            ],
            examples: [
                words(
                    en: "place add \"My hotel\" --address \"Atocha 34\"",
                    es: "place add \"Mi hotel\" --address \"Atocha 34\""),
                words(
                    en: "place edit \"my hotel\" --category hotels", es: "place edit \"mi hotel\" --category hoteles"),
                "place edit \(places.id) --closed",
                words(en: "list mine", es: "list míos"),
            ],
            details: words(
                en: """
                    Your places and corrections outlast a refresh and a reset, and go into backups. An empty value, as \
                    in --hours "", removes that part. On a place of the guide's, remove takes your corrections back.
                    """,
                es: """
                    Tus lugares y correcciones se conservan al actualizar o borrar la guía, y van en las copias de \
                    seguridad. Un valor vacío, como --horario "", quita ese dato. En un lugar de la guía, «quitar» \
                    anula tus correcciones.
                    """))
    }

    static func summary(of option: Option, _ words: Words) -> String {
        switch option {
        case .location:
            words(
                en: "Its position; by default, that of its address",
                es: "Su posición; si no se indica, la de su dirección")
        case .category:
            words(
                en: "A category, or a tag of your own; may be repeated",
                es: "Una categoría o una etiqueta tuya; se puede repetir")
        default: option.summary(words)
        }
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        guard let verb = arguments.first else { return [.keywords(of: Verb.self)] }
        return switch Keyword.meant(by: verb, as: Verb.self) {
        case .edit: [arguments.count == 1 ? .place : .restOfPlace(after: Array(arguments.dropFirst()))]
        case .remove: [.ownPlace]
        case .add, .list, nil: []
        }
    }

    static func run(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        let verb = try Keyword.required(invocation.arguments(1...Int.max)[0], as: Verb.self)
        try invocation.allow(only: options(of: verb), with: verb.rawValue)
        if verb == .list {
            try invocation.arguments(1...1)
            return try ListCommand.list(.list(.mine), context)
        }
        _ = try context.savedData.guide(orEmpty: .ifNoneIsSaved)
        if let file = invocation[.file] { return try remove(file: file, context) }
        let rest = Array(try invocation.arguments(2...Int.max).dropFirst())
        return switch verb {
        case .add: try add(rest.joined(separator: " "), context)
        case .edit: try edit(rest.joined(separator: " "), context)
        default: try remove(rest, context)
        }
    }

    private static func options(of verb: Verb) -> [Option] {
        switch verb {
        case .add: [.address, .location, .hours, .category]
        case .edit: [.address, .location, .hours, .category, .name, .closed, .reopen]
        case .remove: [.file]
        case .list: []
        }
    }

    private static func add(_ name: String, _ context: Context) throws -> CommandResult {
        var change = try context.ownPlaces.change()
        change.name = name
        let id = try context.ownPlaces.editor().add(change)
        return try confirmation(of: id, context) { context.words.added($0) }
    }

    private static func edit(_ text: String, _ context: Context) throws -> CommandResult {
        guard options.contains(where: context.invocation.has) else { throw UsageError.nothingToEdit }
        let place = try context.ownPlaces.placeToEdit(text)
        let change = try context.ownPlaces.change()
        let id = try context.ownPlaces.editor().edit(place, change)
        if let address = change.address, !address.isEmpty, change.coordinate == nil, place.coordinate != nil {
            context.messages.warn(context.words.keepsPosition(place, despite: address))
        }
        return try confirmation(of: id, context) {
            context.words.changed($0, by: change, isCorrection: try context.ownPlaces.editor().isOnlyCorrected($0))
        }
    }

    private static func confirmation(of id: String, _ context: Context, sentence: (Place) throws -> String) throws
        -> CommandResult
    {
        let words = context.words
        try context.savedData.reload()
        let guide = try context.savedData.guide()
        guard let place = try guide.place(id: id) else { throw CommandError.noSuchPlace(id, guesses: []) }
        if place.coordinate == nil { context.messages.warn(words.lacksPosition(place)) }
        if context.invocation[.hours]?.isEmpty == false {
            if let schedule = place.schedule {
                context.messages.remark(words.understood(schedule, today: context.now.day))
            } else {
                context.messages.warn(words.hoursNotUnderstood)
            }
        }
        let query = PlaceQuery(scope: .everything, language: context.language, now: context.now)
        let row = try context.savedData.finder().row(for: place, query: query)
        return .confirming([try sentence(place)]) {
            try PlaceJSON(row, details: guide.details(of: place), language: context.language)
        }
    }

    private static func remove(_ texts: [String], _ context: Context) throws -> CommandResult {
        let places = try context.places.places(texts, else: context.ownPlaces.place).uniqued(by: \.key)
        let editor = try context.ownPlaces.editor()
        let sentences = try places.map { context.words.removed($0, isCorrection: try editor.isOnlyCorrected($0)) }
        let removal = try editor.remove(places)
        return try confirmation(of: removal, sentences: sentences, context)
    }

    private static func remove(file: String, _ context: Context) throws -> CommandResult {
        try context.invocation.arguments(1...1)
        let (name, removal) = try context.ownPlaces.editor().remove(file: file)
        let staying = removal.stillListed > 0 ? [context.words.stillListed(removal.stillListed)] : []
        let corrected = removal.stillCorrected > 0 ? [context.words.stillCorrected(removal.stillCorrected)] : []
        let sentences = [context.words.removed(removal.places, from: name)] + staying + corrected
        return try confirmation(of: removal, sentences: sentences, context)
    }

    private static func confirmation(of removal: OwnPlaceEditor.Removal, sentences: [String], _ context: Context) throws
        -> CommandResult
    {
        try context.savedData.reload()
        let kept = removal.keptNotes > 0 ? [context.words.keptNotes(removal.keptNotes)] : []
        return .confirming(sentences + kept) {
            ["removed": removal.places, "kept_notes": removal.keptNotes]
        }
    }
}
