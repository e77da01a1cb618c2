import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// A question that `PickerScreen` asks, with the answers to offer for the text typed so far.
enum Picker {
    struct Offer {
        let label: String
        var value = ""
        let choice: Choice
    }

    case categories([(category: Category, count: Int)])
    case days(forPlan: Bool)
    /// These ask, in order, what a list should be near to, where a route or plan starts, and where the user is.
    case origin, start, location
    case need, stay, startTime, booking
    /// Asks which of a trip's days a stop should be on.
    case stopDay([Day])
    /// `correction` asks which part of a place to correct, and `position` asks where the place really is.
    case correction(Place, isCorrected: Bool)
    case position

    private static let longestValue = 24
    private static let daysAhead = 14
    private static let stays = [10, 20, 30, 45, 60, 90, 120, 180]

    /// Returns a picker of a list's categories, counting only the places that pass the list's other filters.
    static func categories(of filters: ListFilters, in scene: Scene) throws -> Picker {
        let guide = scene.data.guide
        var query = try filters.understood(in: scene).query
        query.limit = nil
        query.categories = []
        query.isHighlightOnly = false
        query.order = nil
        var counts = try PagedResults(query, guide: guide, notebook: scene.data.notebook).categoryCounts
        counts = counts.alphabetical { $0.category.name(in: scene.language) }
        query.isHighlightOnly = true
        let highlights = try PagedResults(query, guide: guide, notebook: scene.data.notebook).count
        return .categories((highlights > 0 ? [(.highlights, highlights)] : []) + counts)
    }

    func title(_ words: Words) -> String {
        switch self {
        case .categories: words(en: "Category", es: "Categoría")
        case .days: words(en: "Which day?", es: "¿Qué día?")
        case .origin: words(en: "Near where?", es: "¿Cerca de dónde?")
        case .start: words(en: "Where do you start?", es: "¿De dónde sales?")
        case .location: words(en: "Where are you?", es: "¿Dónde estás?")
        case .correction: words(en: "What needs correcting?", es: "¿Qué hay que corregir?")
        case .position: words(en: "Where is it?", es: "¿Dónde está?")
        case .need: words(en: "What do you want to buy or do?", es: "¿Qué quieres comprar o hacer?")
        case .stay: words(en: "How long will you stay?", es: "¿Cuánto tiempo te quedas?")
        case .booking: words(en: "For what time?", es: "¿A qué hora?")
        case .stopDay: words(en: "Move it to which day?", es: "¿A qué día lo pasas?")
        case .startTime: words(en: "When do you start?", es: "¿A qué hora empiezas?")
        }
    }

    func hint(_ words: Words) -> String {
        switch self {
        case .categories, .correction, .stopDay: words(en: "type to narrow", es: "escribe para filtrar")
        case .days(forPlan: true): words(en: "sat, or sun..wed for a trip", es: "sáb, o dom..mié para un viaje")
        case .days: words(en: "sat, or day/month/year", es: "sáb, o día/mes/año")
        case .origin, .start, .location, .position:
            words(en: "a station, an address or a place", es: "una estación, una dirección o un lugar")
        case .need: words(en: "anything, with commas between", es: "lo que sea, separado por comas")
        case .stay: "25m, 1h30"
        case .startTime, .booking: "10:45"
        }
    }

    /// Returns the typed text itself, when it is a valid answer, and then the usual offers that match it.
    func offers(for text: String, in scene: Scene) throws -> [Offer] {
        let usual = try usualOffers(for: text, in: scene)
        guard !text.folded.isEmpty else { return [reset(in: scene)].compactMap(\.self) + usual }
        let narrowed = isNarrowedByLabel ? usual.filter { $0.label.hasWord(startingWith: text) } : usual
        let typed = try offer(typed: text, in: scene).flatMap { offer in
            narrowed.contains { $0.choice == offer.choice } ? nil : offer
        }
        return [typed].compactMap(\.self) + narrowed
    }

    private var isNarrowedByLabel: Bool {
        switch self {
        case .categories, .origin, .start, .location, .position: false
        case .days, .need, .stay, .startTime, .booking, .stopDay, .correction: true
        }
    }

    /// Returns the offer that clears an earlier choice, such as "Any day".
    private func reset(in scene: Scene) -> Offer? {
        let words = scene.words
        let usual = words(en: "As usual", es: "Por defecto")
        return switch self {
        case .categories: Offer(label: words(en: "All", es: "Todas"), choice: .category(nil))
        case .days(forPlan: false): Offer(label: words(en: "Any day", es: "Cualquier día"), choice: .days(nil))
        case .origin where scene.location == nil:
            Offer(label: words(en: "Anywhere", es: "Cualquier sitio"), choice: .origin(nil))
        case .origin: Offer(label: words.yourLocation, choice: .origin(nil))
        case .start: scene.start.map { Offer(label: $0.name, choice: .origin(nil)) }
        case .stay: Offer(label: usual, choice: .stay(minutes: nil))
        case .startTime: Offer(label: usual, choice: .start(minute: nil))
        case .booking: Offer(label: words(en: "Any time", es: "A cualquier hora"), choice: .booking(minute: nil))
        case .stopDay: Offer(label: words(en: "Any day", es: "Cualquier día"), choice: .stopDay(nil))
        case .days, .location, .need, .correction, .position: nil
        }
    }

    private func usualOffers(for text: String, in scene: Scene) throws -> [Offer] {
        let words = scene.words
        switch self {
        case .categories(let counts):
            let offers = counts.filter { $0.category.answers(to: text) }.map {
                Offer(
                    label: $0.category.name(in: scene.language), value: words.number($0.count),
                    choice: .category($0.category))
            }
            return offers.filter { $0.label.hasWord(startingWith: text) }
                + offers.filter { !$0.label.hasWord(startingWith: text) }
        case .days(let isForPlan):
            let today = scene.now.day
            var days = (0..<Self.daysAhead).map { Self.offer(of: (today + $0)...(today + $0), in: scene) }
            if !isForPlan {
                days.insert(
                    Offer(label: words(en: "The weekend", es: "El fin de semana"), choice: .days(today.weekend)), at: 2)
            }
            return days
        case .origin, .start, .location, .position:
            return try spots(for: text, in: scene)
        case .correction(let place, let isCorrected):
            let closure =
                place.isClosedDown
                ? words(en: "It has opened again", es: "Ha vuelto a abrir")
                : words(en: "It has closed down", es: "Ha cerrado definitivamente")
            let parts = PlacePart.allCases.map {
                Offer(label: $0 == .closure ? closure : words.name(of: $0).capitalizedFirst, choice: .correction($0))
            }
            let undo = Offer(
                label: words(en: "Take back my corrections", es: "Anular mis correcciones"), choice: .correction(nil))
            return parts + (isCorrected ? [undo] : [])
        case .need:
            let needs = words(
                en: "lunch, dinner, espadrilles, turrón, fans, books, vinyl records, souvenirs",
                es: "comer, cenar, alpargatas, turrón, abanicos, libros, discos de vinilo, recuerdos")
            return try scene.data.guide.needs(in: needs).map { Offer(label: $0, choice: .needs([$0])) }
        case .stay:
            return Self.stays.map { Offer(label: words.duration($0), choice: .stay(minutes: $0)) }
        case .booking:
            return (9...22).map { Offer(label: words.clock($0 * 60), choice: .booking(minute: $0 * 60)) }
        case .stopDay(let days):
            return days.map { Offer(label: words.fullDate($0), choice: .stopDay($0)) }
        case .startTime:
            return (9...19).map { Offer(label: words.clock($0 * 60), choice: .start(minute: $0 * 60)) }
        }
    }

    private func offer(typed text: String, in scene: Scene) throws -> Offer? {
        switch self {
        case .days(forPlan: true):
            guard let written = WrittenDays(text, today: scene.now.day) else { return nil }
            return Offer(
                label: Self.offer(of: written.days, in: scene).label,
                choice: .planDays(written.days, arrival: written.arrival, departure: written.departure))
        case .booking:
            return WrittenTime.minute(of: text).map {
                Offer(label: scene.words.clock($0), choice: .booking(minute: $0))
            }
        case .days:
            return Day.span(text: text, today: scene.now.day).map { Self.offer(of: $0, in: scene) }
        case .need:
            let needs = try scene.data.guide.needs(in: text)
            return needs.isEmpty ? nil : Offer(label: scene.words.list(needs), choice: .needs(needs))
        case .stay:
            return Stay.minutes(text).map { Offer(label: scene.words.duration($0), choice: .stay(minutes: $0)) }
        case .startTime:
            return WrittenTime.minute(of: text).map { Offer(label: scene.words.clock($0), choice: .start(minute: $0)) }
        case .categories, .position, .origin, .start, .location, .correction, .stopDay:
            return nil
        }
    }

    private static func offer(of days: ClosedRange<Day>, in scene: Scene) -> Offer {
        let words = scene.words
        let today = scene.now.day
        let names = [today: words(en: "Today", es: "Hoy"), today + 1: words(en: "Tomorrow", es: "Mañana")]
        let dates = [days.lowerBound, days.upperBound].uniqued().map(words.fullDate).joined(separator: " – ")
        let name = days.lowerBound == days.upperBound ? names[days.lowerBound] : nil
        return Offer(label: name.map { "\($0) · \(dates)" } ?? dates, choice: .days(days))
    }

    private func choice(of spot: Spot) -> Choice {
        switch self {
        case .location: .location(spot)
        case .position: .position(spot.coordinate)
        default: .origin(spot)
        }
    }

    private func spots(for text: String, in scene: Scene) throws -> [Offer] {
        let words = scene.words
        let isLocation = if case .location = self { true } else { false }
        let spots = try Lookup(guide: scene.data.guide, notebook: scene.data.notebook).suggestions(for: text)
        let offers = spots.map { spot in
            let address: String? = if case .place(let place) = spot.meaning { place.address } else { nil }
            return Offer(
                label: words.title(of: spot), value: Line(address ?? "").truncated(to: Self.longestValue).text,
                choice: choice(of: spot))
        }
        guard isLocation, text.isEmpty, scene.location != nil else { return offers }
        return offers + [
            Offer(label: words(en: "Forget my location", es: "Borrar mi ubicación"), choice: .location(nil))
        ]
    }
}
