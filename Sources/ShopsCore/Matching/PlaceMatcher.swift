import Foundation
import Platform

/// Answers "is this the same place?" for the whole program. A `MatchPolicy` admits candidates, and the candidate with
/// the most in common wins.
struct PlaceMatcher {
    /// A key for finding candidates. Two records are compared only if they share a lead.
    private enum Lead: Hashable {
        case id(String)
        case name(String)
        case door(WrittenDoor)
        case position(Coordinate)
        case clue(String)
        /// The first word of a name, in one band of latitude.
        case word(String, band: Int)
    }

    /// The most records compared for each lead, so that thousands of one name do not slow matching down.
    private static let mostCompared = 100
    /// The height of a band in degrees. It just exceeds the longest reach, so a match is in the same band or the next.
    private static let bandHeight = 0.002

    private let policy: MatchPolicy
    private var known: [PlaceTraits] = []
    private var byLead: [Lead: [Int]] = [:]

    init(_ policy: MatchPolicy, among known: [PlaceTraits] = []) {
        self.policy = policy
        for traits in known { add(traits) }
    }

    /// Known records are numbered from 0, in the order in which they are added.
    mutating func add(_ traits: PlaceTraits) {
        for lead in leads(of: traits, bands: 0...0) { byLead[lead, default: []].append(known.count) }
        known.append(traits)
    }

    /// Returns the numbers of the known records that a record could be, in ascending order.
    func matches(for traits: PlaceTraits) -> [Int] {
        candidates(for: traits).map(\.candidate).sorted()
    }

    /// Pairs new records with known ones, as a map from index in `new` to known number. The pairs are one to one: each
    /// record must be the other's best match.
    func pairs(for new: [PlaceTraits]) -> [Int: Int] {
        guard !known.isEmpty else { return [:] }
        var pairs = policy == .successor ? unchanged(among: new) : [:]
        let taken = Set(pairs.values)
        var claims: [Int: [Comparison<Int>]] = [:]
        for position in new.indices where pairs[position] == nil {
            let free = candidates(for: new[position]).filter { !taken.contains($0.candidate) }
            guard let best = Self.leader(of: free, policy: policy) else { continue }
            claims[best.candidate, default: []].append((position, best.comparison))
        }
        for (number, claimants) in claims {
            if let winner = Self.leader(of: claimants, policy: policy) { pairs[winner.candidate] = number }
        }
        return pairs
    }

    /// Pairs the records that have not changed. Several identical records are paired in order.
    private func unchanged(among new: [PlaceTraits]) -> [Int: Int] {
        var pairs: [Int: Int] = [:]
        var free = Array(known.indices)
        for ignoresClues in [false, true] {
            func key(_ traits: PlaceTraits) -> PlaceTraits {
                var key = traits
                if ignoresClues { key.clues = [] }
                return key
            }
            var waiting = Dictionary(grouping: free.reversed()) { key(known[$0]) }
            for position in new.indices where pairs[position] == nil {
                pairs[position] = waiting[key(new[position])]?.popLast()
            }
            free = waiting.values.joined().sorted()
        }
        return pairs
    }

    private func candidates(for traits: PlaceTraits) -> [Comparison<Int>] {
        let numbers = leads(of: traits, bands: -1...1).flatMap { byLead[$0]?.suffix(Self.mostCompared) ?? [] }
        let near = numbers.filter { policy == .successor || !Self.areFarApart(known[$0].coordinate, traits.coordinate) }
        return near.uniqued().map { ($0, PlaceComparison(known[$0], traits)) }.filter { policy.admits($0.1) }
    }

    /// A band crosses the whole city, so most of its records can be ruled out by longitude alone.
    private static func areFarApart(_ one: Coordinate?, _ other: Coordinate?) -> Bool {
        guard let one, let other else { return false }
        return abs(one.longitude - other.longitude) * cos(one.latitude * .pi / 180) > bandHeight
    }

    private func leads(of traits: PlaceTraits, bands: ClosedRange<Int>) -> [Lead] {
        var leads: [Lead] = []
        if let coordinate = traits.coordinate {
            let word = traits.name.firstWord
            let band = Int((coordinate.latitude / Self.bandHeight).rounded(.down))
            leads = bands.map { .word(word, band: band + $0) }
        }
        if policy == .repeated, traits.coordinate == nil { return [.name(traits.name.whole)] }
        guard policy == .successor else { return leads }
        let others = [traits.id.isEmpty ? nil : .id(traits.id), traits.door.map(Lead.door)]
        leads += others.compactMap(\.self) + traits.clues.sorted().map(Lead.clue)
        return leads + [.name(traits.name.whole)] + (traits.coordinate.map { [.position($0)] } ?? [])
    }
}

/// Matching among candidates that the caller has found itself, for example in a guide's tables.
extension PlaceMatcher {
    typealias Comparison<Candidate> = (candidate: Candidate, comparison: PlaceComparison)

    /// Returns the best candidate, or nil if the policy admits none or two are equally likely.
    static func best<Candidate>(among all: [Comparison<Candidate>], policy: MatchPolicy) -> Comparison<Candidate>? {
        // If the id is now on a record somewhere else, the source may have given it to another branch.
        let isIDInDoubt = policy == .successor && all.contains { $0.comparison.id == .same && !$0.comparison.isCertain }
        let possible = all.filter { policy.admits($0.comparison) || (isIDInDoubt && $0.comparison.isAlike) }
        return leader(of: possible, policy: policy)
    }

    /// Returns the match of greatest weight. In a tie the nearest wins, but a successor must be clearly the nearest.
    private static func leader<Candidate>(of matches: [Comparison<Candidate>], policy: MatchPolicy) -> Comparison<
        Candidate
    >? {
        guard matches.count > 1 else { return matches.first }
        let weights = matches.map(\.comparison.weight)
        let heaviest = weights.max()
        let leaders = matches.indices.filter { weights[$0] == heaviest }.map { matches[$0] }
        guard leaders.count > 1 else { return leaders.first }

        let placed = leaders.compactMap { leader in leader.comparison.metres.map { (leader: leader, metres: $0) } }
        guard placed.count == leaders.count else { return nil }
        let nearestFirst = placed.sorted { $0.metres < $1.metres }
        let lead = nearestFirst[1].metres - nearestFirst[0].metres
        let isClear = nearestFirst[0].metres <= PlaceComparison.Reach.vicinity && lead > PlaceComparison.Reach.doorway
        return isClear || policy != .successor ? nearestFirst[0].leader : nil
    }
}
