/// Gives new own places ids that nothing else has.
struct OwnIDs {
    private let guide: Guide
    private let places: OwnPlaceDAO
    private let formerlyOwn: [String: Int]
    private var taken: Set<String>
    /// For records that are all alike, by the id of the first: the number to go on from.
    private var nextNumbers: [String: Int] = [:]

    init(guide: Guide, store: UserStore) throws {
        self.guide = guide
        places = store.ownPlaceDAO
        taken = Set(try places.ids())
        formerlyOwn = try store.savedPlaceDAO.formerlyOwn()
    }

    /// One that comes back under its old id finds the notes that it left.
    mutating func save(new record: inout OwnPlace) throws {
        let first = record.madeUpID(number: 1)
        for number in nextNumbers[first, default: 1]... {
            nextNumbers[first] = number + 1
            record.place.id = record.madeUpID(number: number)
            if taken.insert(record.place.id).inserted, try guide.placeDAO.places(id: record.place.id).isEmpty { break }
        }
        try places.save(&record, earlier: formerlyOwn[record.place.id])
    }
}
