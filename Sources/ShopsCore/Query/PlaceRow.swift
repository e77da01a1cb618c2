import OpeningHours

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
