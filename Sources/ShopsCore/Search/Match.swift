import StreetMap

/// How well one place answers some words, and where it says so.
struct Match {
    /// From 0 to 1. It only orders the matches of one fit.
    var score: Double
    var fit = Fit.related
    var place = PlaceFacts()
    /// The most telling place in its texts, and any others.
    var mention: Mention
    var otherMentions: [Mention] = []
    /// The parts of the query that it does not meet, as they were typed.
    var lacking: [String] = []
    /// Whether the thing sought is its own trade, and not a sideline or one of many departments.
    var isSpecialist = true
    /// Whether every general shop of its kind has the thing, or every branch of its chain.
    var isStaple = false

    var mentions: [Mention] { [mention] + otherMentions }

    /// Whether a description says both within a few words: `gafas con montura de madera`.
    func isBeside(_ other: Match?) -> Bool {
        other.map { mention.isBeside($0.mention) } ?? false
    }
}

/// In what way a place answers a query.
package enum Fit: Comparable, Sendable {
    /// The query is for something to buy or a kind of shop, and this place only speaks of it.
    case mention
    /// The query is for a sight, a subject or some words, and this place is about that.
    case related
    /// It probably has the thing, or surely has it.
    case likely, sure
    /// The query is its name, or its chain's.
    case named
}

/// By the key of the place.
typealias Matches = [Int: Match]

extension Matches {
    /// A good match has this share of the best one's score, or of an excellent one's.
    static let goodShare = 0.65
    static let excellent = 0.8

    /// Each place with its best posting.
    init(_ postings: [Posting], for language: Language, score: (Posting) -> Double = { $0.weight }) {
        self.init(minimumCapacity: postings.count)
        for posting in postings {
            let mention = language == .english ? posting.englishMention : posting.mention
            keepBetter(Match(score: score(posting), place: posting.place, mention: mention), at: posting.key)
        }
    }

    /// The keys, with equals in the order of their names.
    var bestFirst: [Int] {
        map { (score: $0.value.score, key: $0.key) }.sorted { ($1.score, $0.key) < ($0.score, $1.key) }.map(\.key)
    }

    /// The keys, by how near each is to any of some positions. Those with no position come last.
    func nearestFirst(to anchors: [Coordinate]) -> [Int] {
        let points = anchors.map(MapPoint.init)
        let distances = map { key, match in
            let point = match.place.coordinate.map(MapPoint.init)
            return (distance: point.flatMap { points.lazy.map($0.distance).min() } ?? .infinity, key: key)
        }
        return distances.sorted { $0 < $1 }.map(\.key)
    }

    /// The keys, by how near each is, with the guesses after all the others.
    func sureAndNearestFirst(to origin: Coordinate) -> [Int] {
        let keys = nearestFirst(to: [origin])
        return keys.filter { self[$0]?.fit != .likely } + keys.filter { self[$0]?.fit == .likely }
    }

    /// Those that are nearly as good as the best, or as an excellent one.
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

    /// The better fit wins, and between equals the higher score.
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

    /// The places that are in all, with their mentions together and a score made from theirs, by default the least.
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
