import Platform

/// Works out which of the user's records are places that the guide has, and which are each other.
final class OwnPlaceMatcher {
    /// The records that are one place, the oldest first.
    struct Group {
        let inGuide: Place?
        var records: [OwnPlace]
    }

    /// A record, with the guide's place that it is unless another of its file is nearer to that.
    struct Claim {
        let record: OwnPlace
        let twin: Place?

        var ties: OwnLink.Ties {
            OwnLink.Ties(twin: twin?.key, name: record.place.hasBorrowedName ? nil : record.place.name.folded)
        }
    }

    /// In metres: a position that was copied from the guide, and two readings of one doorway.
    private static let rounding = 2.0
    private static let doorway = 25.0
    /// How far apart two positions of one museum or park can be.
    private static let grounds = 200.0
    private static let leastShare = 0.5
    private static let mostWords = 8
    /// So that thousands of namesakes cost no more than this each.
    private static let mostCompared = 500

    private let places: PlaceDAO
    private let index: SearchDAO
    private var byWord: [String: [Place]] = [:]

    init(guide: Guide) {
        places = guide.placeDAO
        index = SearchDAO(database: guide.database)
    }

    func claim(of record: OwnPlace) throws -> Claim {
        Claim(record: record, twin: try twin(of: record))
    }

    /// A file tells its own places apart, so no two of its records are ever one place.
    static func groups(of claims: [Claim]) -> [Group] {
        var groups: [Group] = []
        var byKey: [Int: Int] = [:]
        var byName: [String: [Int]] = [:]
        for (record, twin) in zip(claims.map(\.record), twins(of: claims)) {
            let name = record.place.name.folded
            let namesakes = byName[name, default: []].suffix(Self.mostCompared)
            let known =
                if let twin { byKey[twin.key] } else { namesakes.first { Self.belongs(record, in: groups[$0]) } }
            if let known {
                groups[known].records.append(record)
                continue
            }
            if let twin { byKey[twin.key] = groups.count }
            if !record.place.hasBorrowedName { byName[name, default: []].append(groups.count) }
            groups.append(Group(inGuide: twin, records: [record]))
        }
        return groups
    }

    private static func belongs(_ record: OwnPlace, in group: Group) -> Bool {
        guard !record.place.hasBorrowedName, !group.records.contains(where: { $0.file == record.file }) else {
            return false
        }
        let first = group.records[0].place
        let likeness = Likeness(PlaceTraits(first, authors: nil), PlaceTraits(record.place, authors: nil))
        return first.dates == record.place.dates && likeness.isAlike && !isFarther(than: doorway, first, record.place)
    }

    /// Of a file's records that could be one of the guide's places, the nearest is.
    private static func twins(of claims: [Claim]) -> [Place?] {
        var twins = claims.map(\.twin)
        let contenders = claims.enumerated().compactMap { index, claim in
            claim.twin.map { (index: index, key: $0.key, metres: metres(from: claim.record.place, to: $0) ?? 0) }
        }
        var taken: Set<String> = []
        for (index, key, _) in contenders.sorted(by: { $0.metres < $1.metres }) {
            if !taken.insert("\(key)/\(claims[index].record.file ?? "")").inserted { twins[index] = nil }
        }
        return twins
    }

    /// A new name of the user's does not make it another place.
    private func twin(of record: OwnPlace) throws -> Place? {
        guard !record.place.hasBorrowedName else { return nil }
        var asGiven = record.place
        asGiven.name = record.given.name
        asGiven.englishName = nil
        for own in [record.place, asGiven].uniqued(by: \.name) {
            let sameID = try record.idInFile.map(places.places(id:)) ?? []
            let copy = sameID.first {
                Self.isNamed($0, as: own) && !Self.isFarther(than: Likeness.vicinity, own, $0)
            }
            if let twin = try copy ?? (own.coordinate == nil ? twin(named: own) : twin(beside: own)) { return twin }
        }
        return nil
    }

    /// With no position: the one of its name at its address or, where it gives none, the only one of its name.
    private func twin(named own: Place) throws -> Place? {
        let namesakes = try places.places(foldedName: own.name.folded)
        guard let door = own.address.map(WrittenDoor.init) else { return namesakes.count == 1 ? namesakes[0] : nil }
        return namesakes.first { $0.address.map(WrittenDoor.init) == door }
    }

    private func twin(beside own: Place) throws -> Place? {
        guard let position = own.coordinate else { return nil }
        let here = try places.places(in: nil, around: position, metres: Self.rounding)
        if let copy = here.first(where: { Self.isNamed($0, as: own) }) { return copy }
        guard own.dates == nil, let word = Twins.firstWord(of: own) else { return nil }
        let near = try candidates(named: word).compactMap { place in
            Self.metres(from: own, to: place).map { (place: place, metres: $0) }
        }
        let same = near.filter { $0.metres <= Likeness.vicinity && Self.areSame($0.place, own, metres: $0.metres) }
        return try same.min { $0.metres < $1.metres }?.place ?? twin(withFullerName: own)
    }

    /// People write a name in full where the guide has it short, or the other way round: `Museo Nacional del Prado`.
    private func twin(withFullerName own: Place) throws -> Place? {
        let words = Twins.tellingWords(in: own.name)
        guard words.count > 1 else { return nil }
        let candidates = try words.sorted().prefix(Self.mostWords).flatMap(candidates(named:)).filter { place in
            let reach = place.trade == .other ? Self.grounds : Likeness.vicinity
            return !place.isDated && place.coordinate != nil && !Self.isFarther(than: reach, own, place)
        }
        let scored = candidates.map { place in
            let shares = Language.allCases.map { Twins.share(words, Twins.tellingWords(in: place.name(in: $0))) }
            return (place: place, share: shares.max() ?? 0)
        }
        return scored.filter { $0.share >= Self.leastShare }.max { $0.share < $1.share }?.place
    }

    /// A record that does not say what it is may be of any trade.
    private static func areSame(_ known: Place, _ own: Place, metres: Double) -> Bool {
        var assumed = own
        if !own.categories.contains(where: \.isKnown) {
            assumed.lists = known.lists
            assumed.categories = known.categories
        }
        var inEnglish = known
        inEnglish.name = known.name(in: .english)
        return !known.isDated && [known, inEnglish].contains { Twins.areSame($0, assumed, metres: metres) }
    }

    private func candidates(named word: String) throws -> [Place] {
        if let known = byWord[word] { return known }
        let keys = try index.postings(of: .name(word)).prefix(Self.mostCompared).map(\.key)
        let found = try keys.compactMap(places.place(key:))
        byWord[word] = found
        return found
    }

    private static func isNamed(_ known: Place, as own: Place) -> Bool {
        Language.allCases.contains { known.name(in: $0).folded == own.name.folded }
    }

    /// False where either has no position.
    private static func isFarther(than reach: Double, _ one: Place, _ other: Place) -> Bool {
        metres(from: one, to: other).map { $0 > reach } ?? false
    }

    private static func metres(from own: Place, to known: Place) -> Double? {
        own.coordinate.flatMap { known.coordinate?.distance(to: $0) }
    }
}
