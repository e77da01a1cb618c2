/// Finds saved places again in a guide, by the rule of `Likeness`.
struct SavedPlaceFinder {
    struct Match {
        let place: Place
        let authors: String?
        let likeness: Likeness
    }

    private struct Candidate {
        let place: Place
        let authors: String?
        let traits: PlaceTraits
    }

    /// The places of one name or one id. Each group is read once, since thousands may share either.
    private struct Group {
        let members: [Candidate]
        let byTraits: [PlaceTraits: Candidate]

        init(_ members: [Candidate]) {
            self.members = members
            byTraits = Dictionary(members.map { ($0.traits, $0) }, uniquingKeysWith: { first, _ in first })
        }
    }

    private let places: PlaceDAO
    private var namesakes: [String: Group] = [:]
    private var sharers: [String: Group] = [:]
    private var candidates: [Int: Candidate] = [:]

    init(guide: Guide) {
        places = guide.placeDAO
    }

    /// By the id of each saved place that the guide has.
    mutating func matches(for saved: [SavedPlace]) throws -> [Int: Match] {
        var matches: [Int: Match] = [:]
        var claimants: [Int: [SavedPlace]] = [:]
        for entry in saved {
            guard let match = try match(for: entry.traits) else { continue }
            matches[entry.id] = match
            claimants[match.place.key, default: []].append(entry)
        }
        let weights = matches.mapValues(\.likeness.weight)
        // Two that their own source told apart are not both one place: the lesser claim is a namesake's.
        for rivals in claimants.values where rivals.count > 1 {
            for entry in rivals {
                let stronger = rivals.filter { weights[$0.id, default: 0] > weights[entry.id, default: 0] }
                let isOutranked = stronger.contains {
                    $0.source == entry.source && !Likeness($0.traits, entry.traits).isSame
                }
                if isOutranked, matches[entry.id]?.likeness.isCertain == false { matches[entry.id] = nil }
            }
        }
        return matches
    }

    private mutating func match(for saved: PlaceTraits) throws -> Match? {
        let sameName = try group(named: saved.name)
        if let unchanged = sameName.byTraits[saved] {
            return Match(place: unchanged.place, authors: unchanged.authors, likeness: Likeness(saved, saved))
        }
        var pool = try sameName.members + group(named: saved.mainName).members + group(withID: saved.id).members
        if let coordinate = saved.coordinate {
            pool += try described(places.places(in: nil, around: coordinate, metres: Likeness.vicinity))
        }
        guard let best = Likeness.best(for: saved, among: pool.uniqued(by: \.place.key), traits: \.traits) else {
            return nil
        }
        return Match(place: best.candidate.place, authors: best.candidate.authors, likeness: best.likeness)
    }

    private mutating func group(named name: String) throws -> Group {
        let group = try namesakes[name] ?? Group(described(places.places(foldedName: name)))
        namesakes[name] = group
        return group
    }

    private mutating func group(withID id: String) throws -> Group {
        let group = try sharers[id] ?? Group(described(places.places(feedID: id)))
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
