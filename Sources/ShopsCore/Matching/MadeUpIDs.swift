import Platform

/// The ids that have been made up for records with none, so that each keeps its own from one sync to the next,
/// whatever namesakes come and go.
struct IDLedger {
    /// A record with no id of its own, and the one that it goes by.
    struct Item: Equatable {
        /// Changes whenever any of the rest, bar `id`, does.
        var fingerprint = ""
        var id = ""
        var name = ""
        var address: String?
        var coordinate: Coordinate?
        var authors: String?

        /// With no id, since one that was made up is no evidence.
        fileprivate var traits: PlaceTraits { traits(id: "") }

        fileprivate func traits(id: String) -> PlaceTraits {
            PlaceTraits(id: id, name: name, address: address, coordinate: coordinate, authors: authors)
        }
    }

    /// Past this many, it is a whole source that has gone.
    private static let mostAbsent = 10_000

    var items: [Item] = []

    /// By fingerprint.
    var ids: [String: String] {
        Dictionary(items.map { ($0.fingerprint, $0.id) }, uniquingKeysWith: { first, _ in first })
    }

    /// The ledger after a sync of these records, each with the id that it would get if it were new.
    func updated(with records: [Item]) -> IDLedger {
        let known = Dictionary(grouping: items, by: \.name.folded)
        let groups = Dictionary(grouping: records.uniqued(by: \.fingerprint), by: \.name.folded)
        var items = groups.flatMap { name, namesakes in Self.settle(namesakes, known: known[name] ?? []) }
        let absent = known.filter { groups[$0.key] == nil }.values.joined()
        // An absent place keeps its claim, so that it has its id again if it returns.
        if absent.count <= Self.mostAbsent { items += absent }
        return IDLedger(items: items)
    }

    /// Gives ids to the records of one name. The result also has the known ones that are absent.
    private static func settle(_ records: [Item], known: [Item]) -> [Item] {
        guard !known.isEmpty else { return records }
        // An id that is made from a name alone stays with the only record of that name. No note follows it far.
        if records.count == 1, known.count == 1,
            PlaceComparison(known[0].traits, records[0].traits).authors != .different
        {
            return [records[0].with(id: known[0].id)]
        }
        let present = Set(records.map(\.fingerprint))
        let recorded = Set(known.map(\.fingerprint))
        let changed = records.filter { !recorded.contains($0.fingerprint) }
        let missing = known.filter { !present.contains($0.fingerprint) }
        let pairs = PlaceMatcher(.successor, among: missing.map(\.traits)).pairs(for: changed.map(\.traits))
        let succeeded = Set(pairs.values)

        var settled = known.filter { present.contains($0.fingerprint) }
        settled += missing.indices.filter { !succeeded.contains($0) }.map { missing[$0] }
        settled += pairs.sorted { $0.key < $1.key }.map { changed[$0.key].with(id: missing[$0.value].id) }
        let holders = Dictionary(settled.map { ($0.id, $0) }, uniquingKeysWith: { first, _ in first })
        let newcomers = changed.indices.filter { pairs[$0] == nil }.map { changed[$0] }
        return settled + newcomers.map { newcomer($0, holder: holders[$0.id]) }
    }

    /// A new record takes an id that is held already only if it is the same place, alone of its name in another feed.
    private static func newcomer(_ record: Item, holder: Item?) -> Item {
        guard let holder else { return record }
        // A record that is only a name has the name's own id for a fingerprint.
        guard record.id != record.fingerprint else { return record.with(id: MadeUpID.of(foldedName: record.id)) }
        let isRepeat = MatchPolicy.repeated.admits(
            PlaceComparison(holder.traits(id: record.id), record.traits(id: record.id)))
        return isRepeat ? record : record.with(id: record.fingerprint)
    }
}

extension IDLedger.Item {
    init(_ place: Place, _ details: PlaceDetails) {
        self.init(
            fingerprint: MadeUpID.of(place, details), id: place.feedID, name: place.name, address: place.address,
            coordinate: place.coordinate, authors: details.authors)
    }

    fileprivate func with(id: String) -> Self {
        var item = self
        item.id = id
        return item
    }
}

/// Ids for records that have none. The method is fixed for good, since users and their scripts keep the results.
enum MadeUpID {
    private static let letters = Array("abcdefghjkmnpqrstuvwxyz")
    private static let alphabet = letters + "23456789"
    private static let length = 6

    /// For the only record with this name.
    static func of(foldedName: String) -> String {
        id(hashing: foldedName)
    }

    /// For one of several namesakes, which are told apart by where they are and who wrote them.
    static func of(_ place: Place, _ details: PlaceDetails) -> String {
        let traits: [String?] = [place.name, place.address, place.coordinate?.text, details.authors, details.document]
        return id(hashing: traits.compactMap { $0?.folded }.joined(separator: "|"))
    }

    /// For a point of the map, or a nameless one of a list. One character longer, since a map has tens of thousands.
    static func ofMapPoint(_ mark: String) -> String {
        id(hashing: mark, length: length + 1)
    }

    static func isOfNameAlone(_ traits: PlaceTraits) -> Bool {
        traits.id == of(foldedName: traits.name.whole)
    }

    /// The first character is a letter, so that it is never a feed's number.
    private static func id(hashing text: String, length: Int = length) -> String {
        var hash = text.stableHash
        var id = ""
        for position in 0..<length {
            let choices = position == 0 ? letters : alphabet
            let (rest, digit) = hash.quotientAndRemainder(dividingBy: UInt64(choices.count))
            id.append(choices[Int(digit)])
            hash = rest
        }
        return id
    }
}

/// The ids that a source has taken from one of its places and given to another. What has such an id has not moved.
struct ReusedIDs {
    private var keys: Set<String>

    /// From `text`.
    init(text: String?) {
        keys = Set((text ?? "").split(separator: "\n").map(String.init))
    }

    var text: String? { keys.isEmpty ? nil : keys.sorted().joined(separator: "\n") }

    func contains(_ place: Place) -> Bool {
        keys.contains(Self.key(of: place))
    }

    /// Adds each old id that now belongs to what the old guide knew under another.
    mutating func add(from old: [Place], to new: [Place]) {
        let oldKeys = Set(old.map(Self.key))
        let formerIDs = Dictionary(grouping: old, by: Self.site).mapValues { Set($0.map(\.feedID)) }
        for place in new where oldKeys.contains(Self.key(of: place)) {
            let hadAnotherID = formerIDs[Self.site(of: place)]?.contains(place.feedID) == false
            if hadAnotherID { keys.insert(Self.key(of: place)) }
        }
    }

    private static func key(of place: Place) -> String {
        "\(place.source)\t\(place.feedID)"
    }

    /// Not the address where there is a position, since a build may complete that.
    private static func site(of place: Place) -> [String] {
        [place.source, place.name, place.coordinate?.text ?? place.address ?? ""]
    }
}
