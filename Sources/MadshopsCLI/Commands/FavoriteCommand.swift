import Platform
import ShopsCore

enum FavoriteCommand: Command {
    private enum Verb: String, CaseIterable {
        case add, remove, list
    }

    static let name = "favorite"
    static let group = CommandGroup.keeping
    static let aliases = ["favourite", "fav"]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Add, remove or list favourites", es: "Añade, quita o lista favoritos"),
            arguments: [words(en: "add|remove PLACE...", es: "add|remove LUGAR..."), "list"],
            examples: [
                "favorite add \(places.id) \(places.sight)", "favorite remove \(places.sight)",
                words(
                    en: "search fans --plain | madshops favorite add -",
                    es: "search abanicos --plain | madshops favorite add -"),
                words(en: "list favorites", es: "list favoritos"),
            ],
            details: words(
                en: """
                    With - as PLACE, it reads an id from each line of standard input. Also spelled favourite and fav.
                    """,
                es: """
                    Si LUGAR es -, lee un id de cada línea de la entrada estándar. Se puede abreviar como fav.
                    """))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        guard let verb = arguments.first else { return [.keywords(of: Verb.self)] }
        return switch Keyword.meant(by: verb, as: Verb.self) {
        case .add: [.place]
        case .remove: [.favorite]
        case .list, nil: []
        }
    }

    static func run(_ context: Context) throws -> CommandResult {
        let verb = try context.invocation.arguments.first.map { try Keyword.required($0, as: Verb.self) }
        if verb == .list {
            try context.invocation.arguments(1...1)
            return try ListCommand.list(.favorites, context)
        }
        let given = Array(try context.invocation.arguments(2...Int.max).dropFirst())
        let names = try given.flatMap { $0 == "-" ? try PipedPlaces.all() : [$0] }
        let isAdding = verb == .add

        if isAdding { _ = try context.savedData.guide() }
        let favorites = try context.savedData.notebook(required: true).favorites
        func place(_ text: String) throws -> Place {
            // To remove, a name need only be unique among the favourites.
            let named = isAdding ? [] : favorites.filter { $0.name(in: context.language).folded == text.folded }
            return try named.count == 1 ? named[0] : context.places.place(text)
        }
        let places = try given.contains("-") ? names.map(place) : context.places.places(names, else: place)
        let changes = try context.savedData.editor().setFavorite(isAdding, places)
        let sentences = zip(places, changes).map { place, didChange in
            sentence(for: place, isAdding: isAdding, didChange: didChange, context.words)
        }
        return .confirming(sentences) {
            places.map { MergedObject(["id": $0.id], ["favorite": isAdding]) }
        }
    }

    private static func sentence(for place: Place, isAdding: Bool, didChange: Bool, _ words: Words) -> String {
        let name = words.label(place)
        return switch (isAdding, didChange) {
        case (true, true):
            words(en: "★ Added \(name) to your favourites.", es: "★ Has añadido \(name) a tus favoritos.")
        case (true, false):
            words(en: "\(name) is already a favourite.", es: "\(name) ya está en tus favoritos.")
        case (false, true):
            words(en: "Removed \(name) from your favourites.", es: "Has quitado \(name) de tus favoritos.")
        case (false, false):
            words(en: "\(name) was not a favourite.", es: "\(name) no estaba en tus favoritos.")
        }
    }
}
