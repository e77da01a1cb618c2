import Foundation
import StreetMap

/// How well one place answers a query, and where its texts say so.
struct Match {
    /// A score from 0 to 1. It is comparable only between matches of the same fit.
    var score: Double
    var fit = Fit.related
    var place = PlaceFacts()
    /// The most telling mention in the place's texts.
    var mention: Mention
    var otherMentions: [Mention] = []
    /// The parts of the query that the place does not meet, as they were typed.
    var lacking: [String] = []
    /// Whether the thing sought is the place's own trade, and not a sideline or one of many departments.
    var isSpecialist = true
    /// Whether every general shop of the place's kind, or every branch of its chain, has the thing.
    var isStaple = false

    var mentions: [Mention] { [mention] + otherMentions }

    /// Whether a description has both matches within a few words: `gafas con montura de madera`.
    func isBeside(_ other: Match?) -> Bool {
        other.map { mention.isBeside($0.mention) } ?? false
    }
}

/// In what way a place answers a query.
package enum Fit: Comparable, Sendable {
    /// The query is for something to buy or a kind of shop, and the place only mentions it.
    case mention
    /// The query is for a sight, a subject or some words, and the place is about that.
    case related
    /// The place probably has the thing, or surely has it.
    case likely, sure
    /// The query is the name of the place or of its chain.
    case named
}

/// Matches by the key of their place.
typealias Matches = [Int: Match]

extension Matches {
    /// A good match has at least this share of the best score, or of `excellent` if that is lower.
    static let goodShare = 0.65
    static let excellent = 0.8

    /// Makes one match for each place, from its best posting.
    init(_ postings: [Posting], for language: Language, score: (Posting) -> Double = { $0.weight }) {
        self.init(minimumCapacity: postings.count)
        for posting in postings {
            let mention = language == .english ? posting.englishMention : posting.mention
            keepBetter(Match(score: score(posting), place: posting.place, mention: mention), at: posting.key)
        }
    }

    /// The keys, the highest score first. Ties go by key, which follows the order of the names.
    var bestFirst: [Int] {
        map { (score: $0.value.score, key: $0.key) }.sorted { ($1.score, $0.key) < ($0.score, $1.key) }.map(\.key)
    }

    /// Returns the keys by score. Of equal matches, such as the branches of a chain, the nearest comes first.
    func bestFirst(from origin: Coordinate) -> [Int] {
        nearestFirst(to: [origin]).map { (key: $0, score: self[$0]?.score ?? 0) }.sorted { $0.score > $1.score }
            .map(\.key)
    }

    /// Returns the keys by distance from the nearest anchor. Places with no position come last.
    func nearestFirst(to anchors: [Coordinate]) -> [Int] {
        // Over a city the earth is flat enough to put places in order, and this spares thousands of projections.
        let eastward = cos((anchors.first?.latitude ?? 0) * .pi / 180)
        func squaredDistance(to place: Coordinate) -> Double {
            anchors.reduce(.infinity) { least, anchor in
                let east = (place.longitude - anchor.longitude) * eastward
                let north = place.latitude - anchor.latitude
                return Swift.min(least, east * east + north * north)
            }
        }
        let measured = map { (key: $0.key, distance: $0.value.place.coordinate.map(squaredDistance) ?? .infinity) }
        return measured.sorted { $0.distance == $1.distance ? $0.key < $1.key : $0.distance < $1.distance }.map(\.key)
    }

    /// Returns the keys by distance, with the matches that are only likely after all the others.
    func sureAndNearestFirst(to origin: Coordinate) -> [Int] {
        let keys = nearestFirst(to: [origin])
        return keys.filter { self[$0]?.fit != .likely } + keys.filter { self[$0]?.fit == .likely }
    }

    /// The matches that reach `goodShare` of the best score, or of `excellent` if that is lower.
    var good: Matches {
        let least = Swift.min(values.lazy.map(\.score).max() ?? 0, Self.excellent) * Self.goodShare
        return filter { $0.value.score >= least }
    }

    /// Whether any place does more than mention the thing.
    var hasAnswer: Bool { values.contains { $0.fit != .mention } }

    func scaled(by share: Double) -> Matches {
        share == 1 ? self : changing { $0.score *= share }
    }

    func changing(_ change: (inout Match) -> Void) -> Matches {
        mapValues { found in
            var match = found
            change(&match)
            return match
        }
    }

    mutating func keepBetter(of other: Matches, share: Double = 1) {
        if isEmpty, share == 1 {
            self = other
            return
        }
        for (key, var match) in other {
            match.score *= share
            keepBetter(match, at: key)
        }
    }

    /// Keeps the better of two matches for a place: the better fit wins, and then the higher score.
    mutating func keepBetter(_ match: Match, at key: Int) {
        guard let own = self[key] else {
            if match.score > 0 { self[key] = match }
            return
        }
        var better = (match.fit, match.score) > (own.fit, own.score) ? match : own
        better.score = Swift.max(match.score, own.score)
        if better.place.coordinate == nil { better.place = own.place.coordinate == nil ? match.place : own.place }
        self[key] = better
    }

    /// Returns the places that are in every set, with their mentions joined. The score is by default their lowest.
    static func common(to all: [Matches], score: ([Double]) -> Double = { $0.min() ?? 0 }) -> Matches {
        guard let fewest = all.min(by: { $0.count < $1.count }) else { return [:] }
        var common = Matches()
        for key in fewest.keys {
            let parts = all.compactMap { $0[key] }
            guard parts.count == all.count, var match = parts.first else { continue }
            match.score = score(parts.map(\.score))
            match.otherMentions += parts.dropFirst().flatMap(\.mentions)
            common[key] = match
        }
        return common
    }
}
