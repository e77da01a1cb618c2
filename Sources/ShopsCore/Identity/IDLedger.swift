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
        if records.count == 1, known.count == 1, Likeness(known[0].traits, records[0].traits).authors != .different {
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
        let isRepeat = MatchPolicy.repeated.admits(Likeness(holder.traits(id: record.id), record.traits(id: record.id)))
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
