import OpeningHours
import Platform
import Routing

/// What someone wants of a day. Whatever is nil is left to the usual.
package struct PlanRequest: Equatable, Sendable {
    package struct Visit: Equatable, Sendable {
        package let place: Place
        /// In minutes.
        package var stay: Int?

        package init(_ place: Place, stay: Int? = nil) {
            self.place = place
            self.stay = stay
        }
    }

    /// One thing that the day is for, by its position among the visits or the needs.
    enum Goal: Hashable, Comparable {
        case visit(Int)
        case need(Int)

        var isVisit: Bool { if case .visit = self { true } else { false } }
    }

    /// Where the day starts or ends.
    package struct End: Equatable, Sendable {
        /// In metres.
        private static let sameDoor = 25.0

        package let name: String
        package let door: Door
        /// The place that it is, if it is one.
        package let place: Place?
        /// Whether it was asked for as "me".
        package let isSavedLocation: Bool

        package init(name: String, door: Door, place: Place? = nil, isSavedLocation: Bool = false) {
            self.name = name
            self.door = door
            self.place = place
            self.isSavedLocation = isSavedLocation
        }

        /// Whether it gives away the saved location, however it was typed.
        package func reveals(_ location: Coordinate?) -> Bool {
            isSavedLocation || location.map { $0.distance(to: door.coordinate) <= Self.sameDoor } == true
        }
    }

    package static let mostGoals: Int = TourProblem.mostGoals

    package var visits: [Visit] = []
    /// In the user's own words.
    package var needs: [String] = []
    package var day: Day?
    /// In minutes from midnight.
    package var start: Int?
    package var end: Int?
    package var from: End?
    package var to: End?
    package var stay: Int?
    package var keepsOrder: Bool = false
    package var isOnFoot: Bool = false

    package init() {}

    var goals: [Goal] { visits.indices.map(Goal.visit) + needs.indices.map(Goal.need) }
    package var goalCount: Int { visits.count + needs.count }

    package func visits(_ place: Place) -> Bool {
        visits.contains { $0.place.key == place.key }
    }

    /// Nil is the usual stay. A place that was only chosen for a need is then asked for by name.
    package mutating func setStay(_ minutes: Int?, at place: Place) {
        add(visits: [Visit(place)], needs: [])
        for index in visits.indices where visits[index].place.key == place.key { visits[index].stay = minutes }
    }

    package mutating func remove(_ place: Place?, needs unwanted: [String] = []) {
        visits.removeAll { $0.place.key == place?.key }
        needs.removeAll(where: unwanted.contains)
    }

    /// A place or need that is there already stays where it is, with any new stay.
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
