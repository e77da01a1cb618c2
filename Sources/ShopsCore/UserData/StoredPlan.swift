import Foundation
import OpeningHours
import Platform

/// A plan as the user's file has it: what was asked, with its places as rows of `saved_place`.
struct StoredPlan {
    struct Visit: Equatable {
        var place: Int
        let terms: PlanRequest.Terms
    }

    /// One pick, tick or refusal of `PlanProgress`.
    struct Mark: Hashable {
        enum Kind: String {
            case pick, meal, done, skipped
        }

        let kind: Kind
        var need: String?
        var place: Int?
        var day: Day?
        /// When it was ticked off, in seconds since 1970.
        var madeAt: Int?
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
    /// The request without its visits, start point, end point and progress, which are in the properties below.
    var request = PlanRequest()
    var visits: [Visit] = []
    var from: End?
    var to: End?
    var marks: [Mark] = []
    var history = History()

    /// The name without a number at the end: `friday` for `friday-2`.
    var stem: String {
        guard let dash = name.lastIndex(of: "-"), Int(name[dash...]) != nil, dash > name.startIndex else { return name }
        return String(name[..<dash])
    }

    var places: [Int] { visits.map(\.place) + ([from?.place, to?.place] + marks.map(\.place)).compactMap(\.self) }

    /// Adds the other's ticks and refusals to this plan's. It is for when both have made some since they last met.
    mutating func addMarks(of other: StoredPlan, for fields: [Field]) {
        let kinds = (fields.contains(.done) ? [Mark.Kind.done] : []) + (fields.contains(.skipped) ? [.skipped] : [])
        let isKnown = { [marks] (mark: Mark) in
            marks.contains {
                $0.kind == mark.kind && $0.need == mark.need && $0.day == mark.day
                    && ($0.place == mark.place || ($0.kind == .done && $0.need != nil))
            }
        }
        marks += other.marks.filter { kinds.contains($0.kind) && !isKnown($0) }
        marks = Self.ordered(marks)
    }

    /// Marks are kept in one order, so that two plans with the same marks are equal.
    static func ordered(_ marks: [Mark]) -> [Mark] {
        marks.sorted { ($0.kind.rawValue, $0.madeAt ?? 0) < ($1.kind.rawValue, $1.madeAt ?? 0) }
    }

    private mutating func takeMarks(_ kind: Mark.Kind, from other: StoredPlan) {
        marks = Self.ordered(marks.filter { $0.kind != kind } + other.marks.filter { $0.kind == kind })
    }
}

extension StoredPlan: Versioned {
    /// The picks are no field, since merely showing a plan may change them. Each machine keeps its own.
    enum Field: String, CaseIterable {
        case name, needs, visits, day, start, end, stay, order, walking, stepFree, from, to, done, skipped
    }

    mutating func take(_ field: Field, from other: StoredPlan) {
        switch field {
        case .name: name = other.name
        case .needs: request.needs = other.request.needs
        case .visits: visits = other.visits
        case .day:
            request.setDays(other.request.days, arrival: other.request.arrival, departure: other.request.departure)
        case .start: request.start = other.request.start
        case .end: request.end = other.request.end
        case .stay: request.stay = other.request.stay
        case .order: request.keepsOrder = other.request.keepsOrder
        case .walking: request.isOnFoot = other.request.isOnFoot
        case .stepFree: request.isStepFree = other.request.isStepFree
        case .from: from = other.from
        case .to: to = other.to
        case .done: takeMarks(.done, from: other)
        case .skipped: takeMarks(.skipped, from: other)
        }
    }
}
