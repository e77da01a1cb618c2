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

        /// With a source of its own, since an id that was made up is no evidence.
        fileprivate var traits: PlaceTraits {
            PlaceTraits(
                source: fingerprint, id: id, name: name, address: address, coordinate: coordinate, authors: authors)
        }
    }

    /// Namesakes that have changed are compared in pairs. Past this many pairs, they count as new.
    private static let mostPairs = 10_000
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
        // The only one of its name is the same one, however it has been edited, unless it is by somebody else.
        if records.count == 1, known.count == 1, !areByDifferentAuthors(records[0], known[0]) {
            return [records[0].with(id: known[0].id)]
        }
        let present = Set(records.map(\.fingerprint))
        let recorded = Set(known.map(\.fingerprint))
        var settled = known.filter { present.contains($0.fingerprint) }
        var unsettled = records.filter { !recorded.contains($0.fingerprint) }
        let missing = known.filter { !present.contains($0.fingerprint) }
        let isAffordable = missing.count * (missing.count + unsettled.count) <= mostPairs

        for old in missing {
            let heir = isAffordable ? heir(of: old, among: unsettled, rivals: missing) : nil
            settled.append(heir.map { unsettled.remove(at: $0).with(id: old.id) } ?? old)
        }
        let holders = Dictionary(settled.map { ($0.id, $0) }, uniquingKeysWith: { first, _ in first })
        return settled + unsettled.map { newcomer($0, holder: holders[$0.id]) }
    }

    /// The record that a known one has become: each must be the other's best match.
    private static func heir(of old: Item, among records: [Item], rivals: [Item]) -> Int? {
        guard let best = Likeness.best(for: old.traits, among: Array(records.indices), traits: { records[$0].traits }),
            best.likeness.isPinpointed
        else { return nil }
        let claimant = Likeness.best(for: records[best.candidate].traits, among: rivals, traits: \.traits)
        return claimant?.candidate == old ? best.candidate : nil
    }

    /// A new record takes an id that is held already only if it is the same place, alone of its name in another feed.
    private static func newcomer(_ record: Item, holder: Item?) -> Item {
        guard let holder else { return record }
        // A record that is only a name has the name's own id for a fingerprint.
        guard record.id != record.fingerprint else { return record.with(id: MadeUpID.of(foldedName: record.id)) }
        return Likeness(holder.traits, record.traits).isRepeat ? record : record.with(id: record.fingerprint)
    }

    private static func areByDifferentAuthors(_ one: Item, _ other: Item) -> Bool {
        guard let these = one.authors, let those = other.authors else { return false }
        return these.folded != those.folded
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
