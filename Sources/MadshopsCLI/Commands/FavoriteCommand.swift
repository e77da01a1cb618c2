import Platform
import ShopsCore

enum FavoriteCommand: Command {
    static let name = "favorite"
    static let aliases = ["favourite", "fav"]
    static let keywords = ["add", "remove", "list"]

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Add, remove or list favourites", es: "Añade, quita o lista favoritos"),
            arguments: [words(en: "add|remove PLACE...", es: "add|remove LUGAR..."), "list"],
            examples: [
                "favorite add 1 2", "favorite remove \"museo del prado\"",
                words(en: "list favorites", es: "list favoritos"),
            ],
            details: words(en: "Also spelled favourite and fav.", es: "También se puede escribir favourite o fav."))
    }

    static func run(_ context: Context) throws -> CommandResult {
        let verb = context.invocation.arguments.first
        if verb == "list" {
            try context.invocation.arguments(1...1)
            return try ListCommand.list(.favorites, context)
        }
        if let verb, !keywords.contains(verb) { throw UsageError.unknownWord(verb, choices: keywords) }
        let names = Array(try context.invocation.arguments(2...Int.max).dropFirst())
        let isAdding = verb == "add"

        if isAdding { _ = try context.library.guide() }
        let favorites = try context.library.notebook(required: true).favorites
        let places = try context.places.places(names) { text in
            // To remove, a name need only be unique among the favourites.
            let named = isAdding ? [] : favorites.filter { $0.name(in: context.language).folded == text.folded }
            return try named.count == 1 ? named[0] : context.places.place(text)
        }
        let changes = try context.library.editor().setFavorite(isAdding, places)
        let sentences = zip(places, changes).map { place, didChange in
            sentence(for: place, isAdding: isAdding, didChange: didChange, context.words)
        }
        return .confirming(sentences) {
            .array(places.map { .object([("id", JSON($0.id)), ("favorite", JSON(isAdding))]) })
        }
    }

    private static func sentence(for place: Place, isAdding: Bool, didChange: Bool, _ words: Words) -> String {
        let name = "\(place.name(in: words.language)) (\(place.id))"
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
