/// How well one place answers some words, and where it says so.
struct Match {
    /// From 0 to 1.
    var score: Double
    var standing = Standing.shop
    /// The most telling first.
    var mentions: [Mention]
    /// Whether the place does not say so, but is of a kind that has such things.
    var isInferred = false
    /// The parts of the query that it does not meet, as they were typed.
    var lacking: [String] = []

    var isShop: Bool { standing.contains(.shop) }
    var isBare: Bool { standing.contains(.bare) }

    /// Whether a description says both within a few words: `gafas con montura de madera`.
    func isBeside(_ other: Match?) -> Bool {
        guard let other, !isInferred, !other.isInferred else { return false }
        return mentions.contains { mention in other.mentions.contains(where: mention.isBeside) }
    }
}

/// By the key of the place.
typealias Matches = [Int: Match]

extension Matches {
    /// Each place with its best posting.
    init(_ postings: [Posting], for language: Language, score: (Posting) -> Double = { $0.weight }) {
        self.init(minimumCapacity: postings.count)
        for posting in postings {
            let mention = language == .english ? posting.englishMention : posting.mention
            keepBetter(Match(score: score(posting), standing: posting.standing, mentions: [mention]), at: posting.key)
        }
    }

    /// The keys, with equals in the order of their names.
    var bestFirst: [Int] {
        map { (score: $0.value.score, key: $0.key) }.sorted { ($1.score, $0.key) < ($0.score, $1.key) }.map(\.key)
    }

    var inferred: Matches {
        changing { $0.isInferred = true }
    }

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

    /// For two ways of finding the same evidence.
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

    /// For separate evidence, each piece of which closes part of the gap that the rest leaves. The first piece is the
    /// one to show, unless it is much the weaker.
    mutating func reinforce(with other: Matches, share: Double = 1) {
        merge(other.scaled(by: share)) { own, added in
            var match = added.score > 2 * own.score ? added : own
            match.score = own.score + (1 - own.score) * added.score
            match.isInferred = own.isInferred && added.isInferred
            return match
        }
    }

    /// The places that are in all, with their mentions together and a score made from theirs, by default the least.
    static func common(to all: [Matches], score: ([Double]) -> Double = { $0.min() ?? 0 }) -> Matches {
        guard let fewest = all.min(by: { $0.count < $1.count }) else { return [:] }
        var common = Matches()
        for key in fewest.keys {
            let parts = all.compactMap { $0[key] }
            guard parts.count == all.count else { continue }
            common[key] = Match(
                score: score(parts.map(\.score)), standing: parts[0].standing, mentions: parts.flatMap(\.mentions),
                isInferred: parts.contains(where: \.isInferred))
        }
        return common
    }

    private mutating func keepBetter(_ match: Match, at key: Int) {
        guard let own = self[key] else {
            if match.score > 0 { self[key] = match }
            return
        }
        var better = match.score > own.score ? match : own
        better.isInferred = match.isInferred && own.isInferred
        better.lacking = match.lacking.filter(own.lacking.contains)
        self[key] = better
    }
}
