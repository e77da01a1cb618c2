/// Merges a backup's own places into the user's, inside a transaction.
struct OwnPlaceRestore {
    private let backup: UserStore
    private let store: UserStore

    private var places: OwnPlaceDAO { store.ownPlaceDAO }

    init(from backup: UserStore, into store: UserStore) {
        self.backup = backup
        self.store = store
    }

    /// Returns the row of `saved_place` that each of the backup's has here, and how many were added or changed.
    func run() throws -> (savedIDs: [Int: Int], count: Int) {
        let here = try places.all()
        let offers = try backup.ownPlaceDAO.all()
        let counterparts = Self.counterparts(of: offers, among: here)
        let earlier = try store.savedPlaceDAO.formerlyOwn()
        var taken = Set(here.map(\.place.id))
        var savedIDs: [Int: Int] = [:]
        var count = 0
        for (index, offered) in offers.enumerated() {
            let own = counterparts[index]
            var merged = Self.merged(offered, into: own)
            for number in 1... {
                guard own == nil, !taken.insert(merged.place.id).inserted else { break }
                merged.place.id = merged.madeUpID(number: number)
            }
            guard let offeredID = offered.savedID else {
                if own == nil { try places.remove(merged, remembering: true) }
                continue
            }
            if merged != own {
                try places.save(&merged, earlier: earlier[merged.place.id])
                count += 1
            }
            savedIDs[offeredID] = merged.savedID
        }
        return (savedIDs, count)
    }

    /// By id, and failing that as a file's records are paired when it is imported again.
    private static func counterparts(of offers: [OwnPlace], among here: [OwnPlace]) -> [Int: OwnPlace] {
        let byFile = Dictionary(grouping: here, by: \.file)
        var counterparts: [Int: OwnPlace] = [:]
        for (file, indices) in Dictionary(grouping: offers.indices, by: { offers[$0].file }) {
            var unmatched = Dictionary(
                (byFile[file] ?? []).map { ($0.place.id, $0) }, uniquingKeysWith: { first, _ in first })
            for index in indices { counterparts[index] = unmatched.removeValue(forKey: offers[index].place.id) }
            let strangers = indices.filter { counterparts[$0] == nil }
            let rest = (byFile[file] ?? []).filter { unmatched[$0.place.id] != nil }
            for (stranger, known) in FilePairing.pairs(of: strangers.map { offers[$0] }, with: rest) {
                counterparts[strangers[stranger]] = rest[known]
            }
        }
        return counterparts
    }

    /// One that is here gains the edits that it lacks, and yields to those that were made after its own.
    private static func merged(_ offered: OwnPlace, into own: OwnPlace?) -> OwnPlace {
        guard var merged = own, merged.savedID != nil else {
            var added = offered
            added.savedID = nil
            added.place.id = own?.place.id ?? offered.place.id
            return added
        }
        let isLater = offered.edits != merged.edits && offered.edits.hasPrefix(merged.edits)
        merged.take(isLater ? offered.edited : offered.edited.subtracting(merged.edited), from: offered)
        if isLater { merged.edits = offered.edits }
        return merged
    }
}
