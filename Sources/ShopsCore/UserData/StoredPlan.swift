import Foundation
import Platform

/// A plan as the user's file has it: what was asked, with its places as rows of `saved_place`.
struct StoredPlan {
    struct Visit: Equatable {
        var place: Int
        let stay: Int?
    }

    struct End: Equatable {
        /// The start or end as it was when the plan was saved.
        let saved: PlanRequest.End
        /// The `saved_place` id, if this end is a place. The end then moves when the place does.
        var place: Int?

        static func == (left: End, right: End) -> Bool {
            guard left.place == right.place, left.saved.isSavedLocation == right.saved.isSavedLocation else {
                return false
            }
            let isTied = left.place != nil || left.saved.isSavedLocation
            return isTied || left.saved.door.coordinate == right.saved.door.coordinate
        }
    }

    /// The id of the row, or 0 until it is stored.
    var id = 0
    /// An id that is the same in every backup of the plan, and in its rival versions.
    var uid = UUID().uuidString
    var name: String
    /// The request without its visits, start point and end point, which are in the properties below.
    var request = PlanRequest()
    var visits: [Visit] = []
    var from: End?
    var to: End?
    var history = History()

    /// The name without a number at the end: `friday` for `friday-2`.
    var stem: String {
        guard let dash = name.lastIndex(of: "-"), Int(name[dash...]) != nil, dash > name.startIndex else { return name }
        return String(name[..<dash])
    }

    var places: [Int] { visits.map(\.place) + [from?.place, to?.place].compactMap(\.self) }
}

extension StoredPlan: Versioned {
    enum Field: String, CaseIterable {
        case name, needs, visits, day, start, end, stay, order, walking, stepFree, from, to
    }

    mutating func take(_ field: Field, from other: StoredPlan) {
        switch field {
        case .name: name = other.name
        case .needs: request.needs = other.request.needs
        case .visits: visits = other.visits
        case .day: request.day = other.request.day
        case .start: request.start = other.request.start
        case .end: request.end = other.request.end
        case .stay: request.stay = other.request.stay
        case .order: request.keepsOrder = other.request.keepsOrder
        case .walking: request.isOnFoot = other.request.isOnFoot
        case .stepFree: request.isStepFree = other.request.isStepFree
        case .from: from = other.from
        case .to: to = other.to
        }
    }
}
