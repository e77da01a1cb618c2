import OpeningHours
import Routing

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
    /// Whether the last word may be unfinished.
    package var isTyping: Bool = false
    /// Whether a search for a thing that no place sells returns the places that only mention it.
    package var includesMentions: Bool = false
    /// Whether rows may come as outlines, with no name, address or hours, where the filters and the order need none.
    /// They are about ten times quicker to read. `PagedResults` fills in those that are shown.
    var allowsOutlines = false
    /// The places to choose from, instead of all the places in the scope.
    package var places: [Place]?
    /// A place must be in one of these categories, unless the array is empty.
    package var categories: [Category] = []
    package var isFavoriteOnly: Bool = false
    package var isHighlightOnly: Bool = false
    /// Where distances are measured from.
    package var origin: Coordinate?
    /// The pace at which distances are turned into minutes.
    package var pace: Pace = .normal
    package var withinMetres: Double?
    package var isOpenOnly: Bool = false
    /// An event must take place on one of these days, and any other place must open on one.
    package var days: ClosedRange<Day>?
    /// Whether a holiday among `days` counts for the places that would open on an ordinary day.
    package var includesUsualDays: Bool = false
    package var includesPastEvents: Bool = false
    /// When nil, a search puts the best match first, events come soonest first, and other lists go by name.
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
    /// With a filter on hours on a holiday, the places that would usually be open and do not mention holidays.
    package var usuallyOpen: [PlaceRow] = []
    /// How many places were left out because their hours are not known.
    package var unknownHours: Int = 0
    /// The first few map points that a filter on hours left out for having no hours. The next property counts them all.
    package var mapPointsWithoutHours: [PlaceRow] = []
    package var mapPointsWithoutHoursCount: Int = 0
    /// Whether the limit left some rows out.
    package var hasMore: Bool = false
    /// How the search was understood, or nil if the query was not a search.
    package var search: SearchReport?

    package init() {}

    /// `rows` followed by `usuallyOpen`.
    package var all: [PlaceRow] { usuallyOpen.isEmpty ? rows : rows + usuallyOpen }
}

extension PlaceQuery.Scope {
    package var list: PlaceList? {
        if case .list(let list) = self { list } else { nil }
    }

    package var isDated: Bool { list?.traits.isDated ?? false }
}

/// A place as an answer to a query. This is a class because each row of a list is passed around many times.
package final class PlaceRow: Sendable {
    package let place: Place
    package let isFavorite: Bool
    package let metres: Double?
    package let opening: Opening
    /// The moment that `opening` is for.
    let clock: OpeningClock
    /// An event's next day, counting from the first day asked for, or else from today.
    package let nextDay: Day?
    /// In a search, how well the place matches, from 0 to 1.
    package let score: Double?
    /// In a search, where the place's texts have what was searched for, the most telling first.
    package let mentions: [Mention]
    /// In a search, the way in which the place answers the query.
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

    /// When the place next opens or closes. This is worked out on each call.
    package var nextChange: Schedule.Change? { place.isClosedDown ? nil : place.schedule?.nextChange(at: clock) }
    package var isGuess: Bool { fit == .likely }
    package var match: MatchField? { mentions.first?.field }
}
