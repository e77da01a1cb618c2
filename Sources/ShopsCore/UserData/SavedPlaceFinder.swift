/// Finds saved places again in a guide, by the `successor` policy.
struct SavedPlaceFinder {
    struct Recognition {
        let place: Place
        let authors: String?
        let comparison: PlaceComparison
    }

    private struct Candidate {
        let place: Place
        let authors: String?
        let traits: PlaceTraits
    }

    /// The places of one name or one id. Each group is read once, since thousands may share either.
    private struct Group {
        /// In a group larger than this, only some members are compared.
        private static let few = 50

        let byTraits: [PlaceTraits: Candidate]
        private let members: [Candidate]
        private let byDoor: [WrittenDoor?: [Candidate]]

        init(_ members: [Candidate]) {
            self.members = members
            byTraits = Dictionary(members.map { ($0.traits, $0) }, uniquingKeysWith: { first, _ in first })
            byDoor = members.count > Self.few ? Dictionary(grouping: members, by: \.traits.door) : [:]
        }

        /// Returns the members at the saved address, and enough of the others to reveal a tie.
        func contenders(for saved: PlaceTraits) -> [Candidate] {
            Array(members.prefix(Self.few) + byDoor[saved.door, default: []].prefix(Self.few))
        }
    }

    private let guide: Guide
    private let places: PlaceDAO
    private var reusedIDs: ReusedIDs?
    private var namesakes: [String: Group] = [:]
    private var sharers: [String: Group] = [:]
    private var candidates: [Int: Candidate] = [:]

    init(guide: Guide) {
        self.guide = guide
        places = guide.placeDAO
    }

    /// Returns the place that a row stands for. If the guide has dropped it, the user may still have it as their own.
    func place(of entry: SavedPlace, match: Recognition?) throws -> Place? {
        if entry.isOwn { return try guide.own?.place(savedID: entry.id) }
        if let match { return try guide.directory.current(match.place) }
        guard let own = guide.own?.places else { return nil }
        let saved = entry.traits
        let nearby = try saved.coordinate.map {
            try own.places(in: nil, around: $0, metres: PlaceComparison.Reach.grounds)
        }
        let candidates = try (own.places(foldedName: saved.name.whole) + (nearby ?? [])).uniqued(by: \.key)
        let compared = candidates.filter { $0.key >= Place.firstOwnKey }.map {
            (candidate: $0, comparison: PlaceComparison(saved, PlaceTraits($0, authors: nil)))
        }
        return PlaceMatcher.best(among: compared.filter { !$0.comparison.other.isOnlyAName }, policy: .written)?
            .candidate
    }

    /// Returns the match for each saved place that the guide has, by `saved_place` id.
    mutating func matches(for saved: [SavedPlace]) throws -> [Int: Recognition] {
        var matches: [Int: Recognition] = [:]
        var claimants: [Int: [SavedPlace]] = [:]
        for entry in saved {
            guard let match = try match(for: entry.traits) else { continue }
            matches[entry.id] = match
            claimants[match.place.key, default: []].append(entry)
        }
        let outranked = claimants.values.flatMap { Self.outranked(among: $0, matches: matches) }
        for entry in outranked {
            matches[entry.id] = nil
        }
        return matches
    }

    /// Returns the rows that lose their claim to a place. Two rows that their own source told apart cannot both be that
    /// place, so the weaker match is only a namesake.
    private static func outranked(among rivals: [SavedPlace], matches: [Int: Recognition]) -> [SavedPlace] {
        func weight(of entry: SavedPlace) -> Int { matches[entry.id]?.comparison.weight ?? 0 }
        let guesses = rivals.filter { matches[$0.id]?.comparison.isCertain == false }
        return guesses.filter { guess in
            let stronger = rivals.filter { $0.source == guess.source && weight(of: $0) > weight(of: guess) }
            return stronger.contains { !MatchPolicy.successor.admits(PlaceComparison($0.traits, guess.traits)) }
        }
    }

    mutating func match(for saved: PlaceTraits) throws -> Recognition? {
        let sameName = try group(named: saved.name.whole)
        if let unchanged = sameName.byTraits[saved] {
            return Recognition(
                place: unchanged.place, authors: unchanged.authors, comparison: PlaceComparison(saved, saved))
        }
        let groups = try [group(withID: saved.id), sameName, group(named: saved.name.main)]
        var pool = groups.flatMap { $0.contenders(for: saved) }
        if let coordinate = saved.coordinate {
            pool += try described(places.places(in: nil, around: coordinate, metres: PlaceComparison.Reach.vicinity))
        }
        let compared = pool.uniqued(by: \.place.key).map { ($0, PlaceComparison(saved, $0.traits)) }
        guard let best = PlaceMatcher.best(among: compared, policy: .successor) else { return nil }
        let hasMoved = best.comparison.id == .same && !best.comparison.isInPlace
        if hasMoved, try hasReusedID(best.candidate.place) { return nil }
        return Recognition(place: best.candidate.place, authors: best.candidate.authors, comparison: best.comparison)
    }

    private mutating func hasReusedID(_ place: Place) throws -> Bool {
        let ids = try reusedIDs ?? ReusedIDs(text: MetaDAO(database: places.database).value(of: .reusedIDs))
        reusedIDs = ids
        return ids.contains(place)
    }

    private mutating func group(named name: String) throws -> Group {
        let group = try namesakes[name] ?? Group(described(places.places(foldedName: name)))
        namesakes[name] = group
        return group
    }

    private mutating func group(withID id: String) throws -> Group {
        if let known = sharers[id] { return known }
        let merged = try places.twins(id: id).compactMap { twin in
            try places.place(key: twin.key).map { Candidate(place: $0, authors: nil, traits: twin.traits) }
        }
        let group = Group(try described(places.places(feedID: id)) + merged)
        sharers[id] = group
        return group
    }

    private mutating func described(_ found: [Place]) throws -> [Candidate] {
        try found.map { place in
            if let known = candidates[place.key] { return known }
            let authors = try places.authors(key: place.key)
            let candidate = Candidate(place: place, authors: authors, traits: PlaceTraits(place, authors: authors))
            candidates[place.key] = candidate
            return candidate
        }
    }
}
