import OpeningHours
import Platform
import ShopsCore

/// A word that a shell can offer.
struct Completion {
    let text: String
    var meaning: String?

    /// Returns the words that follow `start`, or nil if the text does not begin with it.
    fileprivate func rest(after start: String) -> Completion? {
        let parts = text.split(separator: " ", maxSplits: start.split(separator: " ").count)
        guard let rest = parts.last, parts.dropLast().joined(separator: " ").folded == start.folded else { return nil }
        return Completion(text: String(rest), meaning: meaning)
    }
}

/// Gathers the words of each kind. They come in tiers, such as the user's language and then the other one, and a later
/// tier is for when nothing in an earlier one matches.
struct CompletionSource {
    let commands: CommandTable
    let context: Context

    private var words: Words { context.words }
    /// The user's language, then the other.
    private var languages: [Words] { ([words.language] + Language.allCases).uniqued().map(Words.init) }

    private var options: [[Completion]] {
        let command = context.invocation.command ?? commands.unnamed
        return languages.map { language in
            (command.options + Option.global).map {
                Completion(text: language.flag(of: $0), meaning: command.summary(of: $0, words))
            }
        }
    }

    func offers(of kind: ArgumentKind, beginning typed: String) throws -> [[Completion]] {
        switch kind {
        case .keywords(let keywords):
            return languages.map { language in keywords.map { Completion(text: language.keyword($0)) } }
        case .command:
            return languages.map { language in
                commands.all.map { Completion(text: language.keyword($0.name), meaning: $0.summary(words)) }
            }
        case .option:
            return options
        case .list:
            return languages.map { language in
                PlaceQuery.Scope.named.map { Completion(text: language.argument(for: $0)) }
            }
        case .day:
            return languages.map { language in days(in: language).map { Completion(text: $0) } }
        case .file:
            return []
        default:
            // Tab must never set off the rebuilding of an older guide.
            guard try Guide.ifUpToDate(in: context.savedData.folder()) != nil else { return [] }
            return try savedOffers(of: kind, beginning: typed)
        }
    }

    private func savedOffers(of kind: ArgumentKind, beginning typed: String) throws -> [[Completion]] {
        let guide = try context.savedData.guide()
        let notebook = try context.savedData.notebook()
        switch kind {
        case .category:
            let categories = try guide.categoryCounts().map(\.category) + [.highlights]
            let names = languages.map { language in
                categories.map { Completion(text: $0.name(in: language.language).lowercased()) }
            }
            let keys = categories.map { Completion(text: $0.key, meaning: $0.name(in: words.language)) }
            return words.language == .english ? [keys] + names : names + [keys]
        case .place:
            return try offers(for: guide.places(beginning: typed))
        case .restOfPlace(let begun):
            let start = begun.joined(separator: " ")
            return try offers(for: guide.places(beginning: start + " " + typed)).map {
                $0.compactMap { $0.rest(after: start) }
            }
        case .spot:
            let places = try typed.isEmpty ? [[]] : offers(for: guide.places(beginning: typed))
            return try [guide.landmarkNames().map { Completion(text: $0) } + places[0]] + places.dropFirst()
        case .favorite:
            return offers(for: notebook.favorites)
        case .ownPlace:
            let query = PlaceQuery(scope: .list(.mine), language: words.language)
            return try offers(for: context.savedData.finder().find(query).rows.map(\.place))
        case .plan:
            return try [notebook.plans().map { Completion(text: $0.name, meaning: words.contents(of: $0.request)) }]
        case .goal(let name):
            guard let request = try notebook.savedPlan(named: name)?.request else { return [] }
            let places = offers(for: request.visits.map(\.place) + request.progress.picks.map(\.place))
            return [request.needs.map { Completion(text: $0.text) } + places[0]] + places.dropFirst()
        case .note:
            return try [
                notebook.pages().map {
                    Completion(text: String($0.note.id), meaning: $0.place.name(in: words.language))
                }
            ]
        case .keywords, .command, .option, .list, .day, .file:
            return []
        }
    }

    /// The tiers are the names in each language, and then the ids.
    private func offers(for places: [Place]) -> [[Completion]] {
        let names = languages.map { language in
            places.map { Completion(text: $0.name(in: language.language), meaning: $0.address) }
        }
        return names + [places.map { Completion(text: $0.id, meaning: $0.name(in: words.language)) }]
    }

    private func days(in language: Words) -> [String] {
        let others = language(en: "today tomorrow weekend", es: "hoy mañana finde").split(separator: " ")
        return others.map(String.init) + Weekday.allCases.map { language.name(of: $0).lowercased() }
    }
}
