import Platform

/// Remembers the ids that were made up for records without one, so that each record keeps its id from one sync to the
/// next, even when others of the same name come and go.
struct IDLedger {
    /// A record whose feed gives it no id, with the id that was made up for it.
    struct Item: Equatable {
        /// A hash that changes whenever the name, address, position or authors do.
        var fingerprint = ""
        var id = ""
        var name = ""
        var address: String?
        var coordinate: Coordinate?
        var authors: String?

        /// The traits to match by. They leave out the id, since a made-up id is no evidence.
        fileprivate var traits: PlaceTraits { traits(id: "") }

        fileprivate func traits(id: String) -> PlaceTraits {
            PlaceTraits(id: id, name: name, address: address, coordinate: coordinate, authors: authors)
        }
    }

    /// The most absent records to remember. If there are more, a whole source has gone, and they are forgotten.
    private static let mostAbsent = 10_000

    var items: [Item] = []

    /// The made-up ids, by fingerprint.
    var ids: [String: String] {
        Dictionary(items.map { ($0.fingerprint, $0.id) }, uniquingKeysWith: { first, _ in first })
    }

    /// Returns the ledger after a sync of `records`, each of which comes with the id that it would get if it were new.
    func updated(with records: [Item]) -> IDLedger {
        let known = Dictionary(grouping: items, by: \.name.folded)
        let groups = Dictionary(grouping: records.uniqued(by: \.fingerprint), by: \.name.folded)
        var items = groups.flatMap { name, namesakes in Self.settle(namesakes, known: known[name] ?? []) }
        let absent = known.filter { groups[$0.key] == nil }.values.joined()
        // An absent place stays in the ledger, so that it gets the same id if it returns.
        if absent.count <= Self.mostAbsent { items += absent }
        return IDLedger(items: items)
    }

    /// Gives ids to the records that share one name. The result also keeps the known records that are absent.
    private static func settle(_ records: [Item], known: [Item]) -> [Item] {
        guard !known.isEmpty else { return records }
        // The only record of a name keeps the id made from that name. This is safe, since a note does not follow such
        // an id to a distant place.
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

    /// Gives a new record its id. It may share the id of `holder` only if the two are the same place, which happens
    /// when each is the only record of that name in its feed.
    private static func newcomer(_ record: Item, holder: Item?) -> Item {
        guard let holder else { return record }
        // A record with only a name has a fingerprint equal to the id that is taken, so it needs another.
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

/// Makes ids for records that have none. The method must never change, since users and their scripts keep the ids.
enum MadeUpID {
    private static let letters = Array("abcdefghjkmnpqrstuvwxyz")
    private static let alphabet = letters + "23456789"
    private static let length = 6

    /// Returns the id for a record that is the only one with its name.
    static func of(foldedName: String) -> String {
        id(hashing: foldedName)
    }

    /// Returns the id for one of several records of one name, which are told apart by place and authors.
    static func of(_ place: Place, _ details: PlaceDetails) -> String {
        let traits: [String?] = [place.name, place.address, place.coordinate?.text, details.authors, details.document]
        return id(hashing: traits.compactMap { $0?.folded }.joined(separator: "|"))
    }

    /// Returns the id for a map point or a list's nameless point. It is one character longer than the others, since a
    /// map has tens of thousands of points.
    static func ofMapPoint(_ mark: String) -> String {
        id(hashing: mark, length: length + 1)
    }

    static func isOfNameAlone(_ traits: PlaceTraits) -> Bool {
        traits.id == of(foldedName: traits.name.whole)
    }

    /// The id starts with a letter, so that it never clashes with a feed's numeric ids.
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

/// The ids that a source has taken from one of its places and given to another. When such an id turns up at a new
/// position, it is a different place and not one that has moved.
struct ReusedIDs {
    private var keys: Set<String>

    /// Reads the stored form that `text` writes.
    init(text: String?) {
        keys = Set((text ?? "").split(separator: "\n").map(String.init))
    }

    var text: String? { keys.isEmpty ? nil : keys.sorted().joined(separator: "\n") }

    func contains(_ place: Place) -> Bool {
        keys.contains(Self.key(of: place))
    }

    /// Adds each id of the old guide that the new guide gives to a place which had a different id.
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

    /// Identifies a place without its id. The position is preferred, since a build may complete the address.
    private static func site(of place: Place) -> [String] {
        [place.source, place.name, place.coordinate?.text ?? place.address ?? ""]
    }
}
