import OpeningHours
import Platform
import Routing

/// What someone asks of a plan, for one day or several. Any value that is nil takes its default.
package struct PlanRequest: Equatable, Sendable {
    /// When a place or need is wanted, and for how long. With a day or a time, it is a booking.
    package struct Terms: Hashable, Sendable {
        /// In minutes.
        package var stay: Int?
        package var day: Day?
        /// In minutes from midnight.
        package var time: Int?

        package init(stay: Int? = nil, day: Day? = nil, time: Int? = nil) {
            self.stay = stay
            self.day = day
            self.time = time
        }

        package var isBooking: Bool { day != nil || time != nil }

        /// Returns these terms with whatever `newer` states in place of their own.
        package func updated(by newer: Terms) -> Terms {
            Terms(stay: newer.stay ?? stay, day: newer.day ?? day, time: newer.time ?? time)
        }

        /// Like `updated`, but a time does not carry over to a new day.
        func rebooked(by newer: Terms) -> Terms {
            var terms = updated(by: newer)
            if newer.day != nil, newer.day != day { terms.time = newer.time }
            return terms
        }
    }

    package struct Visit: Equatable, Sendable {
        package let place: Place
        package var terms: Terms

        package init(_ place: Place, terms: Terms = Terms()) {
            self.place = place
            self.terms = terms
        }
    }

    /// Something to buy or do, in the user's own words.
    package struct TypedNeed: Equatable, Sendable, ExpressibleByStringLiteral {
        package let text: String
        package var terms: Terms

        package init(_ text: String, terms: Terms = Terms()) {
            self.text = text
            self.terms = terms
        }

        package init(stringLiteral text: String) {
            self.init(text)
        }

        /// Whether two needs are one. Tuesday's dinner is not the same need as dinner every day.
        func isSame(as other: TypedNeed) -> Bool {
            text.folded == other.text.folded && (Meal(need: text) == nil || terms.day == other.terms.day)
        }
    }

    /// One thing that the plan should include, as an index into `visits` or `needs`.
    enum Goal: Hashable, Comparable {
        case visit(Int)
        case need(Int)

        var isVisit: Bool { if case .visit = self { true } else { false } }
    }

    /// Where the day starts or ends.
    package struct End: Equatable, Sendable {
        /// A door this close to the saved location, in metres, gives it away.
        private static let sameDoor = 25.0

        package let name: String
        package let door: Door
        /// The place at this end, or nil when the end is only an address or a position.
        package let place: Place?
        /// Whether the user asked for this end as "me".
        package let isSavedLocation: Bool

        package init(name: String, door: Door, place: Place? = nil, isSavedLocation: Bool = false) {
            self.name = name
            self.door = door
            self.place = place
            self.isSavedLocation = isSavedLocation
        }

        /// Whether showing this end would give away the saved location, however the end was typed.
        package func reveals(_ location: Coordinate?) -> Bool {
            isSavedLocation || location.map { $0.distance(to: door.coordinate) <= Self.sameDoor } == true
        }
    }

    package static let mostGoalsInDay: Int = TourProblem.mostGoals
    package static let mostGoalsInTrip: Int = 100
    package static let mostDays: Int = 14
    /// A time before this minute, such as 02:00, belongs to the night of the day before. That holds for a day's end,
    /// a booking and a tick.
    static let latestNight = 6 * 60

    package var visits: [Visit] = []
    package var needs: [TypedNeed] = []
    /// The day or, for a trip, its first day.
    package var day: Day?
    /// The last day of a trip. It is nil for a plan of one day.
    package var lastDay: Day?
    /// The times at which each day starts and ends, in minutes from midnight.
    package var start: Int?
    package var end: Int?
    /// The times of arriving on the first day and of leaving on the last.
    package var arrival: Int?
    package var departure: Int?
    package var from: End?
    package var to: End?
    package var stay: Int?
    package var keepsOrder: Bool = false
    package var isOnFoot: Bool = false
    package var isStepFree: Bool = false
    package var progress: PlanProgress = PlanProgress()

    package init() {}

    /// The positions of the start, the finish and the places that were asked for.
    var anchors: [Coordinate] { [from, to].compactMap { $0?.door.coordinate } + visits.compactMap(\.place.coordinate) }
    var goals: [Goal] { visits.indices.map(Goal.visit) + needs.indices.map(Goal.need) }
    package var goalCount: Int { visits.count + needs.count }
    package var days: ClosedRange<Day>? { day.map { $0...max($0, lastDay ?? $0) } }
    package var allTerms: [Terms] { visits.map(\.terms) + needs.map(\.terms) }

    /// The days from the first booking to the last.
    package var bookedDays: ClosedRange<Day>? {
        let booked = allTerms.compactMap(\.day)
        return booked.min().flatMap { first in booked.max().map { first...$0 } }
    }

    /// Returns the day of this plan that a written day means: the next such day or, failing that, one that has passed.
    package func day(_ written: WrittenDay, today: Day) -> Day? {
        guard let days else { return nil }
        let starts = [max(days.lowerBound, today), days.lowerBound]
        return starts.compactMap { written.day(today: today, from: $0) }.first(where: days.contains)
    }

    /// Returns the user's usual way of getting about, with what this request adds to it.
    package func mobility(from usual: Mobility) -> Mobility {
        Mobility(pace: usual.pace, isStepFree: isStepFree || usual.isStepFree, isOnFoot: isOnFoot)
    }

    package func visits(_ place: Place) -> Bool {
        visits.contains { $0.place.key == place.key }
    }

    func terms(of goal: Goal) -> Terms {
        switch goal {
        case .visit(let index): visits[index].terms
        case .need(let index): needs[index].terms
        }
    }

    package func checkLimits() throws(PlanError) {
        let dayCount = days.map { $0.upperBound.number - $0.lowerBound.number + 1 } ?? 1
        guard dayCount <= Self.mostDays else { throw .tooManyDays(dayCount) }
        let most = lastDay == nil ? Self.mostGoalsInDay : Self.mostGoalsInTrip
        guard goalCount <= most else { throw .tooManyWishes(goalCount) }
    }
}

/// Why nothing could be planned at all.
@nonexhaustive
public enum PlanError: Error, Equatable {
    /// The request has too many goals. The value is the number of places and needs that were asked for.
    case tooManyWishes(Int)
    /// The value is the number of days that were asked for.
    case tooManyDays(Int)
    /// Both times are in minutes from midnight.
    case endsBeforeStart(start: Int, end: Int)
}
