import OpeningHours
import Platform
import Routing

/// What someone asks of a day plan. Any value that is nil takes its default.
package struct PlanRequest: Equatable, Sendable {
    package struct Visit: Equatable, Sendable {
        package let place: Place
        /// How long to stay, in minutes.
        package var stay: Int?

        package init(_ place: Place, stay: Int? = nil) {
            self.place = place
            self.stay = stay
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

    package static let mostGoals: Int = TourProblem.mostGoals

    package var visits: [Visit] = []
    /// The things that the user needs, in their own words.
    package var needs: [String] = []
    package var day: Day?
    /// The start and end times are in minutes from midnight.
    package var start: Int?
    package var end: Int?
    package var from: End?
    package var to: End?
    package var stay: Int?
    package var keepsOrder: Bool = false
    package var isOnFoot: Bool = false
    package var isStepFree: Bool = false

    package init() {}

    /// The positions of the start, the finish and the places that were asked for.
    var anchors: [Coordinate] { [from, to].compactMap { $0?.door.coordinate } + visits.compactMap(\.place.coordinate) }
    var goals: [Goal] { visits.indices.map(Goal.visit) + needs.indices.map(Goal.need) }
    package var goalCount: Int { visits.count + needs.count }

    /// Returns the user's usual way of getting about, with what this request adds to it.
    package func mobility(from usual: Mobility) -> Mobility {
        Mobility(pace: usual.pace, isStepFree: isStepFree || usual.isStepFree, isOnFoot: isOnFoot)
    }

    package func visits(_ place: Place) -> Bool {
        visits.contains { $0.place.key == place.key }
    }

    /// Sets the stay at a place; nil means the usual stay. A place that was only chosen for a need becomes a visit.
    package mutating func setStay(_ minutes: Int?, at place: Place) {
        add(visits: [Visit(place)], needs: [])
        for index in visits.indices where visits[index].place.key == place.key { visits[index].stay = minutes }
    }

    package mutating func remove(_ place: Place?, needs unwanted: [String] = []) {
        visits.removeAll { $0.place.key == place?.key }
        needs.removeAll(where: unwanted.contains)
    }

    /// Appends visits and needs. Any that is there already keeps its position, and a visit takes the new stay if given.
    package mutating func add(visits more: [Visit], needs moreNeeds: [String]) {
        for visit in more {
            guard let known = visits.firstIndex(where: { $0.place.key == visit.place.key }) else {
                visits.append(visit)
                continue
            }
            visits[known].stay = visit.stay ?? visits[known].stay
        }
        needs = (needs + moreNeeds).uniqued(by: \.folded)
    }
}
