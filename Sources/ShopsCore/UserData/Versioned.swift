import Foundation
import Platform

/// The edits that a note, place or plan has had: a random mark for each, by the field that it changed. A copy that has
/// all of another's marks for a field has the later version of that field.
struct History: Equatable, Sendable {
    private static let timeKey = "at"

    private var marks: [String: Set<String>] = [:]
    /// When the last edit was made, in milliseconds. It only breaks the tie between two independent edits.
    private var time = 0

    init() {}

    /// Reads the stored form that `text` writes.
    init(text: String) {
        for entry in text.pieces(between: ";") {
            let parts = entry.pieces(between: ":")
            guard parts.count == 2 else { continue }
            if parts[0] == Self.timeKey {
                time = Int(parts[1]) ?? 0
            } else {
                marks[parts[0]] = Set(parts[1].pieces(between: " "))
            }
        }
    }

    /// The stored form: `at:1767225600000;hours:k3x 9fq;name:p0a`.
    var text: String {
        let entries = marks.map { "\($0.key):\($0.value.sorted().joined(separator: " "))" }
        return (["\(Self.timeKey):\(time)"] + entries.sorted()).joined(separator: ";")
    }

    subscript(field: some RawRepresentable<String>) -> Set<String> {
        marks[field.rawValue] ?? []
    }

    /// Records an edit of a field. With `content`, two machines that make the same change give it the same mark.
    mutating func record(_ field: some RawRepresentable<String>, content: String? = nil) {
        let known = content.map { String($0.stableHash, radix: 36) }.flatMap { self[field].contains($0) ? nil : $0 }
        marks[field.rawValue, default: []].insert(known ?? String(UInt64.random(in: 0 ... .max), radix: 36))
        time = max(time, Int(Date().timeIntervalSince1970 * 1_000))
    }

    /// Whether this history has all of the other's edits.
    func includes(_ other: History) -> Bool {
        other.marks.allSatisfy { $0.value.isSubset(of: marks[$0.key] ?? []) }
    }

    func isNewer(than other: History) -> Bool {
        (time, text) > (other.time, other.text)
    }

    fileprivate func joining(_ other: History) -> History {
        var joined = self
        joined.marks.merge(other.marks) { $0.union($1) }
        joined.time = max(time, other.time)
        return joined
    }
}

/// Something of the user's that is edited on several machines, and merged when their backups meet.
protocol Versioned: Equatable {
    associatedtype Field: CaseIterable, Equatable, RawRepresentable<String>

    var history: History { get set }

    /// Copies one field's value, and nothing else.
    mutating func take(_ field: Field, from other: Self)
}

extension Versioned {
    /// Records an edit for each field that differs from `old`.
    mutating func recordEdits(since old: Self) {
        for field in Field.allCases where old.differs(from: self, in: field) {
            history.record(field)
        }
    }

    /// Merges two copies, taking the later version of each field. A clash is a field that both have changed to
    /// different values. It takes the newer copy's value, and the caller must keep the other.
    func merging(_ other: Self) -> (merged: Self, clashes: [Field]) {
        var merged = self
        merged.history = history.joining(other.history)
        var clashes: [Field] = []
        for field in Field.allCases {
            let own = history[field]
            let offered = other.history[field]
            if own.isStrictSubset(of: offered) {
                merged.take(field, from: other)
            } else if own.isEmpty || !offered.isSubset(of: own), merged.differs(from: other, in: field) {
                clashes.append(field)
                if other.history.isNewer(than: history) { merged.take(field, from: other) }
                // Settling a clash is an edit too, so that the result replaces both copies in later merges.
                merged.history.record(field)
            }
        }
        return (merged, clashes)
    }

    /// Pairs a backup's versions of one thing with those here, one to one, as array indices. A version left unpaired
    /// conflicts with them all. `canMerge` says whether two may become one.
    static func counterparts(of offers: [Self], among own: [Self], canMerge: (Self, Self) -> Bool) -> [Int: Int] {
        let kinships: [(History, History) -> Bool] = [
            { $0 == $1 }, { $0.includes($1) }, { $1.includes($0) }, { _, _ in true },
        ]
        var pairs: [Int: Int] = [:]
        var free = Array(own.indices)
        for isKin in kinships {
            for (index, offer) in offers.enumerated() where pairs[index] == nil {
                let position = free.firstIndex { isKin(own[$0].history, offer.history) && canMerge(own[$0], offer) }
                pairs[index] = position.map { free.remove(at: $0) }
            }
        }
        return pairs
    }

    /// Whether the two have the same values, whatever their histories.
    func isAlike(_ other: Self, apartFrom ignored: [Field] = []) -> Bool {
        Field.allCases.allSatisfy { ignored.contains($0) || !differs(from: other, in: $0) }
    }

    private func differs(from other: Self, in field: Field) -> Bool {
        var changed = self
        changed.take(field, from: other)
        return changed != self
    }
}
