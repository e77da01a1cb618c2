import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// The search, filters and order that the user has set on a list.
struct ListFilters {
    /// How many of a search's matches are read at first. More are read when the user scrolls to the end.
    static let firstMatches = 100

    let home: PlaceQuery.Scope
    /// Whether a search has been widened to every list.
    var isWide = false
    var search = TextField()
    var category: Category?
    var days: ClosedRange<Day>?
    /// Where distances are measured from. Nil means the saved location.
    var origin: Spot?
    var isOpenOnly = false
    /// The order that the user chose. Nil means `naturalOrder`.
    var order: PlaceQuery.Order?
    var mostMatches = firstMatches

    var scope: PlaceQuery.Scope { isWide ? .everything : home }
    var words: String? { search.text.folded.isEmpty ? nil : search.text }
    var isNarrowed: Bool { category != nil || days != nil || isOpenOnly }

    /// Whether the screen stays empty until the user asks for something, since the whole guide is no use as a list.
    var isWaiting: Bool { scope == .everything && words == nil && !isNarrowed && origin == nil }

    /// Returns the query, including any filters that the search's words give, such as "open now".
    func understood(in scene: Scene) throws -> UnderstoodQuery {
        try UnderstoodQuery(query(in: scene), in: scene.data.guide, keepsOrigin: origin != nil)
    }

    private func query(in scene: Scene) -> PlaceQuery {
        var query = PlaceQuery(scope: scope, language: scene.language, now: scene.now)
        query.pace = scene.mobility.pace
        query.words = words
        query.isTyping = true
        query.includesMentions = true
        query.limit = words == nil ? nil : mostMatches
        query.origin = origin?.coordinate ?? scene.location
        query.order = order ?? naturalOrder(in: scene)
        query.isOpenOnly = isOpenOnly
        query.days = days
        query.includesUsualDays = true
        query.isHighlightOnly = category == .highlights
        query.categories = category == .highlights ? [] : [category].compactMap(\.self)
        return query
    }

    /// Moves to the next order. Returns false when it skips the order by distance because there is no location.
    mutating func sortNext(in scene: Scene) -> Bool {
        let natural = naturalOrder(in: scene)
        let canMeasure = origin != nil || scene.location != nil
        let orders: [PlaceQuery.Order] =
            switch (natural, canMeasure) {
            case (.distance?, _): [.name, .category]
            case (_, true): [.category, .distance]
            case (_, false): [.category]
            }
        let current = order.flatMap(orders.firstIndex) ?? -1
        order = orders[safe: current + 1]
        return order != nil || canMeasure
    }

    /// Sorts by distance from a chosen origin. The saved location also does, except in a search or a list of events.
    private func naturalOrder(in scene: Scene) -> PlaceQuery.Order? {
        guard origin == nil else { return .distance }
        return words == nil && !scope.isDated && scene.start != nil ? .distance : nil
    }

    /// Returns the header's labels for the filters, the most important first.
    func labels(in scene: Scene) -> [Line] {
        let say = scene.words
        let dates = days.map {
            [$0.lowerBound, $0.upperBound].uniqued().map { say.shortDate($0, today: scene.now.day) }
        }
        let chosen = [
            category?.name(in: scene.language), dates?.joined(separator: "–"),
            origin.map(say.title).map { say(en: "near \($0)", es: "cerca de \($0)") },
        ]
        let open = isOpenOnly ? say(en: "open now", es: "abierto ahora") : nil
        return (chosen + [open]).compactMap { $0.map { Line($0, Theme.command) } }
    }

    /// Names the order that the list is shown in.
    func name(ofOrder shown: PlaceQuery.Order?, _ say: Words) -> String {
        switch shown {
        case _ where isWaiting: ""
        case .category: say(en: "by category", es: "por categoría")
        case .distance: say(en: "nearest first", es: "por distancia")
        case nil where words != nil: say(en: "best first", es: "por relevancia")
        case nil where scope.isDated: say(en: "by date", es: "por fecha")
        case nil, .name: say(en: "by name", es: "por nombre")
        }
    }
}
