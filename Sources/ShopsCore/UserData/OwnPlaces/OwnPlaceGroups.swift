import Platform

/// Works out which of the user's records are places of the guide, and which are the same place as each other.
final class OwnPlaceGroups {
    /// The records that are one place, the oldest first.
    struct Group {
        let inGuide: Place?
        var records: [OwnPlace]
    }

    private typealias Candidate = (place: Place, traits: [PlaceTraits])

    private static let mostWords = 8
    /// The most places compared for each word, so that thousands of one name do not slow grouping down.
    private static let mostCompared = 500

    private let places: PlaceDAO
    private let index: SearchDAO
    private var finder: SavedPlaceFinder
    private var byWord: [String: [Candidate]] = [:]

    init(guide: Guide) {
        places = guide.placeDAO
        index = SearchDAO(database: guide.database)
        finder = SavedPlaceFinder(guide: guide)
    }

    /// A file tells its own places apart, so no two of its records are ever one place. A correction to a place that
    /// the guide lacks is in no group.
    func groups(of records: [OwnPlace]) throws -> [Group] {
        var groups: [Group] = []
        var byKey: [Int: Int] = [:]
        // The matcher numbers its records in the same order as `groups`.
        var matcher = PlaceMatcher(.repeated)
        for (record, twin) in try zip(records, twins(of: records)) where twin != nil || !record.isCorrection {
            let place = record.place
            let traits = PlaceTraits(
                name: record.canBeMatched ? place.name : "", address: place.address, coordinate: place.coordinate)
            let known =
                if let twin { byKey[twin.key] } else { matcher.matches(for: traits).first { groups[$0].takes(record) } }
            if let known {
                groups[known].records.append(record)
                continue
            }
            if let twin { byKey[twin.key] = groups.count }
            matcher.add(traits)
            groups.append(Group(inGuide: twin, records: [record]))
        }
        return groups
    }

    /// Returns each record's place in the guide, if any. If records of one file compete for it, the nearest wins.
    private func twins(of records: [OwnPlace]) throws -> [Place?] {
        var twins = try records.map(twin)
        let contenders = records.indices.filter { twins[$0] != nil && !records[$0].isCorrection }.map { index in
            (
                index: index,
                metres: records[index].place.coordinate.flatMap { twins[index]?.coordinate?.distance(to: $0) }
            )
        }
        var taken: [OwnPlace.File?: Set<Int?>] = [:]
        for (index, _) in contenders.sorted(by: { $0.metres ?? 0 < $1.metres ?? 0 }) {
            if !taken[records[index].file, default: []].insert(twins[index]?.key).inserted { twins[index] = nil }
        }
        return twins
    }

    /// Finds a record's place in the guide. The original values are tried too, so an edit cannot break the match.
    private func twin(of record: OwnPlace) throws -> Place? {
        if record.isCorrection { return try finder.match(for: record.givenTraits)?.place }
        guard record.canBeMatched else { return nil }
        var asGiven = record.place
        asGiven.name = record.given.name
        asGiven.address = record.given.address
        if record.edited.contains(.position) { asGiven.coordinate = record.given.coordinate }
        let sameID = try record.idInFile.map(places.places(id:))?.map(Self.candidate) ?? []
        for own in asGiven == record.place ? [asGiven] : [record.place, asGiven] {
            var traits = PlaceTraits(describing: own)
            if !own.categories.contains(where: \.isKnown) { traits.trade = nil }
            let twin =
                try Self.best(among: sameID, for: traits) ?? Self.best(among: candidates(for: traits), for: traits)
            // A concert that became its theatre would lose its date.
            if let twin, own.dates == nil || twin.dates != nil { return twin }
        }
        return nil
    }

    private static func best(among candidates: [Candidate], for own: PlaceTraits) -> Place? {
        let admitted = candidates.uniqued(by: \.place.key).compactMap { candidate in
            let comparisons = candidate.traits.map { PlaceComparison($0, own) }
            return comparisons.first(where: MatchPolicy.written.admits).map { (candidate.place, $0) }
        }
        return PlaceMatcher.best(among: admitted, policy: .written)?.candidate
    }

    /// Returns the places at the same spot, or nearby with a word of the name. With no position, it goes by exact name.
    private func candidates(for own: PlaceTraits) throws -> [Candidate] {
        guard let position = own.coordinate else {
            return try places.places(foldedName: own.name.whole).map(Self.candidate)
        }
        let here = try places.places(in: nil, around: position, metres: PlaceComparison.Reach.rounding).map(
            Self.candidate)
        let named = try own.name.words.prefix(Self.mostWords).flatMap { word in
            try candidates(named: word).filter {
                $0.place.coordinate.map { $0.distance(to: position) <= PlaceComparison.Reach.grounds } ?? false
            }
        }
        return here + named
    }

    private func candidates(named word: String) throws -> [Candidate] {
        if let known = byWord[word] { return known }
        let keys = try index.postings(of: .name(word)).prefix(Self.mostCompared).map(\.key)
        let found = try keys.compactMap(places.place(key:)).map(Self.candidate)
        byWord[word] = found
        return found
    }

    /// Describes a place under its name in each language.
    private static func candidate(_ place: Place) -> Candidate {
        let traits = PlaceTraits(describing: place)
        var inEnglish = traits
        inEnglish.name = ComparedName(place.name(in: .english))
        var inSpanish = traits
        inSpanish.name = ComparedName(place.name)
        return (place, [inSpanish, inEnglish].uniqued())
    }
}

extension OwnPlaceGroups.Group {
    fileprivate func takes(_ record: OwnPlace) -> Bool {
        records[0].place.dates == record.place.dates && !records.contains { $0.file == record.file }
    }
}

extension OwnPlace {
    fileprivate var canBeMatched: Bool {
        let isOnlyAName = place.address == nil && place.coordinate == nil
        return !place.hasBorrowedName && !(hasUnreadLocation && isOnlyAName)
    }
}
