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
            /// A tick or a refusal that was taken back. It is kept so that a backup does not bring it back.
            case undone, unskipped
        }

        let kind: Kind
        var need: String?
        var place: Int?
        var day: Day?
        /// When it was ticked off, in seconds since 1970.
        var madeAt: Int?

        /// The mark that takes this one back, if it is a tick or a refusal.
        fileprivate var withdrawal: Mark? {
            [Kind.done: Kind.undone, .skipped: .unskipped][kind].map {
                Mark(kind: $0, need: need, place: place, day: day, madeAt: madeAt)
            }
        }

        /// A need is done wherever it was bought, so the place of its tick does not count.
        fileprivate func isAlike(_ other: Mark) -> Bool {
            let isAnywhere = need != nil && [.done, .undone].contains(kind)
            return kind == other.kind && need == other.need && day == other.day && (isAnywhere || place == other.place)
        }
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

    /// Adds another copy's ticks and refusals, except those that either copy has taken back. A restore calls this when
    /// both copies have changed theirs.
    mutating func addMarks(of other: StoredPlan, for fields: [Field]) {
        let kinds = fields.flatMap(\.markKinds)
        let all = marks + other.marks.filter { kinds.contains($0.kind) }
        let standing = all.filter { mark in
            guard let withdrawal = mark.withdrawal else { return true }
            return !all.contains { $0.isAlike(withdrawal) && $0.madeAt ?? 0 >= mark.madeAt ?? 0 }
        }
        marks = Self.ordered(standing).reduce(into: []) { kept, mark in
            if kinds.contains(mark.kind) { kept.removeAll(where: mark.isAlike) }
            kept.append(mark)
        }
    }

    /// Notes each tick and refusal that an earlier version had and this one lacks.
    mutating func recordWithdrawals(since old: StoredPlan) {
        let fresh = old.marks.filter { !marks.contains($0) }.compactMap(\.withdrawal)
        let replacing = fresh + marks.compactMap(\.withdrawal)
        let earlier = old.marks.filter {
            [.undone, .unskipped].contains($0.kind) && !replacing.contains(where: $0.isAlike)
        }
        marks = Self.ordered(marks + earlier + fresh)
    }

    /// Marks are kept in one order, so that two plans with the same marks are equal.
    static func ordered(_ marks: [Mark]) -> [Mark] {
        marks.sorted { ($0.kind.rawValue, $0.madeAt ?? 0) < ($1.kind.rawValue, $1.madeAt ?? 0) }
    }

    private mutating func takeMarks(_ kinds: [Mark.Kind], from other: StoredPlan) {
        marks = Self.ordered(marks.filter { !kinds.contains($0.kind) } + other.marks.filter { kinds.contains($0.kind) })
    }
}

extension StoredPlan: Versioned {
    /// A restore does not merge the picks, since merely showing a plan may change them. Each machine keeps its own.
    enum Field: String, CaseIterable {
        case name, needs, visits, day, start, end, stay, order, walking, stepFree, from, to, done, skipped

        fileprivate var markKinds: [Mark.Kind] {
            self == .done ? [.done, .undone] : self == .skipped ? [.skipped, .unskipped] : []
        }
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
        case .done, .skipped: takeMarks(field.markKinds, from: other)
        }
    }
}
