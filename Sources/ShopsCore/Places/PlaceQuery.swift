import OpeningHours

/// A question about places: which, filtered how, in what order.
package struct PlaceQuery: Sendable {
    package enum Scope: Equatable, Sendable {
        case everything
        case list(PlaceList)
        case favorites
        /// The places that have a note.
        case annotated
    }

    package enum Order: String, Sendable {
        case name, distance, category
    }

    package var scope: Scope
    package var language: Language
    package var words: String?
    /// Whether the last of the words may be only the start of one.
    package var isTyping: Bool = false
    /// Whether a search for a thing that nothing sells gives the places that only mention it.
    package var includesMentions: Bool = false
    /// Whether rows may come as outlines, with no name, address or hours, where the filters and the order need none.
    /// They are about ten times quicker to read. `PagedResults` fills in those that are shown.
    var allowsOutlines = false
    /// Only these, in place of all in the scope.
    package var places: [Place]?
    /// A place must have one of these.
    package var categories: [Category] = []
    package var isFavoriteOnly: Bool = false
    package var isHighlightOnly: Bool = false
    /// Where distances are measured from.
    package var origin: Coordinate?
    package var withinMetres: Double?
    package var isOpenOnly: Bool = false
    /// Events must take place on one of these days, and other places open on one.
    package var days: ClosedRange<Day>?
    /// Whether a holiday among `days` counts for the places that would open on an ordinary day.
    package var includesUsualDays: Bool = false
    package var includesPastEvents: Bool = false
    /// With none: the best match first in a search, the soonest first among events, and otherwise by name.
    package var order: Order?
    package var limit: Int?
    package var now: Moment

    package init(scope: Scope, language: Language, now: Moment = .now) {
        self.scope = scope
        self.language = language
        self.now = now
    }

    var canUseOutlines: Bool {
        let needsNames = scope == .everything && order == .name
        return allowsOutlines && !needsNames && !asksForHours && !scope.isDated && !isHighlightOnly
    }

    package var asksForHours: Bool { isOpenOnly || days != nil }
}

package struct PlaceResults: Sendable {
    package var rows: [PlaceRow] = []
    /// With a filter on hours, on a holiday: those that would be open on an ordinary day and say nothing of holidays.
    package var usuallyOpen: [PlaceRow] = []
    /// How many more were left out because their hours are not known.
    package var unknownHours: Int = 0
    /// The first few of the map's points that a filter on hours left out, since none has any, and how many there are.
    package var mapPointsWithoutHours: [PlaceRow] = []
    package var mapPointsWithoutHoursCount: Int = 0
    /// Whether the limit left some out.
    package var hasMore: Bool = false
    /// Nil unless it was a search.
    package var search: SearchReport?

    package init() {}

    /// The rows, then those that are only usually open.
    package var all: [PlaceRow] { usuallyOpen.isEmpty ? rows : rows + usuallyOpen }
}

extension PlaceQuery.Scope {
    package var list: PlaceList? {
        if case .list(let list) = self { list } else { nil }
    }

    package var isDated: Bool { list?.traits.isDated ?? false }
}

/// A place as an answer to a query. It is a class because a list hands each of its rows on many times.
package final class PlaceRow: Sendable {
    package let place: Place
    package let isFavorite: Bool
    package let metres: Double?
    package let opening: Opening
    /// The moment that `opening` is for.
    let clock: OpeningClock
    /// An event's next day, within the days asked for.
    package let nextDay: Day?
    /// In a search, how good a match it is, from 0 to 1.
    package let score: Double?
    /// In a search, where it says what was searched for, the most telling first.
    package let mentions: [Mention]
    /// In a search, in what way it answers.
    package let fit: Fit?

    init(_ place: Place, isFavorite: Bool, query: PlaceQuery, clock: OpeningClock, match: Match?) {
        self.place = place
        self.isFavorite = isFavorite
        self.clock = clock
        metres = query.origin.flatMap { place.coordinate?.distance(to: $0) }
        opening = place.isClosedDown ? .closed : place.schedule?.opening(at: clock) ?? .unknown
        nextDay = place.dates?.next(from: query.days?.lowerBound ?? clock.day)
        score = match?.score
        mentions = match?.mentions ?? []
        fit = match?.fit
    }

    /// When it next opens or closes. It is worked out on each call.
    package var nextChange: Schedule.Change? { place.isClosedDown ? nil : place.schedule?.nextChange(at: clock) }
    package var isGuess: Bool { fit == .likely }
    package var match: MatchField? { mentions.first?.field }
}
