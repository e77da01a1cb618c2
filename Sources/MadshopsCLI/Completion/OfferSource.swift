import OpeningHours
import Platform
import ShopsCore

/// A word that a shell can offer.
struct Offer {
    let text: String
    var meaning: String?
}

/// Gathers the words of each kind. They come in tiers, such as the user's language and then the other one, and a later
/// tier is for when nothing in an earlier one matches.
struct OfferSource {
    let commands: CommandTable
    let context: Context

    private var words: Words { context.words }
    /// The user's language, then the other.
    private var languages: [Words] { ([words.language] + Language.allCases).uniqued().map(Words.init) }

    var options: [[Offer]] {
        let command = context.invocation.command ?? commands.unnamed
        return languages.map { language in
            (command.options + Option.global).map {
                Offer(text: language.flag(of: $0), meaning: command.summary(of: $0, words))
            }
        }
    }

    func offers(of kind: ArgumentKind, beginning typed: String) throws -> [[Offer]] {
        switch kind {
        case .keywords(let keywords):
            return languages.map { language in keywords.map { Offer(text: language.keyword($0)) } }
        case .command:
            return languages.map { language in
                commands.all.map { Offer(text: language.keyword($0.name), meaning: $0.summary(words)) }
            }
        case .list:
            return languages.map { language in PlaceQuery.Scope.named.map { Offer(text: language.argument(for: $0)) } }
        case .day:
            return languages.map { language in days(in: language).map { Offer(text: $0) } }
        case .file:
            return []
        default:
            // Tab must never set off the rebuilding of an older guide.
            guard try Guide.ifUpToDate(in: context.savedData.folder()) != nil else { return [] }
            return try savedOffers(of: kind, beginning: typed)
        }
    }

    private func savedOffers(of kind: ArgumentKind, beginning typed: String) throws -> [[Offer]] {
        let guide = try context.savedData.guide()
        let notebook = try context.savedData.notebook()
        switch kind {
        case .category:
            let categories = try guide.categoryCounts().map(\.category) + [.highlights]
            let names = languages.map { language in
                categories.map { Offer(text: $0.name(in: language.language).lowercased()) }
            }
            let keys = categories.map { Offer(text: $0.key, meaning: $0.name(in: words.language)) }
            return words.language == .english ? [keys] + names : names + [keys]
        case .place:
            return try offers(for: guide.places(beginning: typed))
        case .spot:
            let places = try typed.isEmpty ? [[]] : offers(for: guide.places(beginning: typed))
            return try [guide.landmarkNames().map { Offer(text: $0) } + places[0]] + places.dropFirst()
        case .favorite:
            return offers(for: notebook.favorites)
        case .ownPlace:
            let query = PlaceQuery(scope: .list(.mine), language: words.language)
            return try offers(for: context.savedData.finder().find(query).rows.map(\.place))
        case .plan:
            return try [notebook.plans().map { Offer(text: $0.name, meaning: words.contents(of: $0.request)) }]
        case .goal(let name):
            guard let request = try notebook.savedPlan(named: name)?.request else { return [] }
            let places = offers(for: request.visits.map(\.place) + request.progress.picks.map(\.place))
            return [request.needs.map { Offer(text: $0.text) } + places[0]] + places.dropFirst()
        case .note:
            return try [
                notebook.pages().map { Offer(text: String($0.note.id), meaning: $0.place.name(in: words.language)) }
            ]
        case .keywords, .command, .list, .day, .file:
            return []
        }
    }

    /// The tiers are the names in each language, and then the ids.
    private func offers(for places: [Place]) -> [[Offer]] {
        let names = languages.map { language in
            places.map { Offer(text: $0.name(in: language.language), meaning: $0.address) }
        }
        return names + [places.map { Offer(text: $0.id, meaning: $0.name(in: words.language)) }]
    }

    private func days(in language: Words) -> [String] {
        let others = language(en: "today tomorrow weekend", es: "hoy mañana finde").split(separator: " ")
        return others.map(String.init) + Weekday.allCases.map { language.name(of: $0).lowercased() }
    }
}
