import Platform

/// Merges a backup's notes, places and plans into the user's data, using `Versioned.merging`. It removes nothing that
/// the user wrote, and merging the same backup again changes nothing.
final class BackupMerge {
    private let backup: UserStore
    private let store: UserStore
    private let ownPlaces: OwnPlaceRestore
    private var counts = Backup.Counts()
    /// Maps each `saved_place` id in the backup to its id here.
    private var placeIDs: [Int: Int] = [:]

    private var notes: NoteDAO { store.noteDAO }

    init(from backup: UserStore, into store: UserStore, wording: @escaping Backup.RivalWording) {
        self.backup = backup
        self.store = store
        ownPlaces = OwnPlaceRestore(from: backup, into: store, wording: wording)
    }

    func run() throws -> Backup.Counts {
        try store.database.transaction {
            placeIDs = try ownPlaces.run(counts: &counts)
            try mergeSavedPlaces()
            try mergeNotes()
            try mergePlans()
            counts.settings = try store.addMissingSettings(backup.settings())
            try store.savedPlaceDAO.removeUnused()
            return counts
        }
    }

    private func mergeSavedPlaces() throws {
        let places = store.savedPlaceDAO
        let rows = try places.all()
        let byID = Dictionary(rows.map { ($0.id, $0) }, uniquingKeysWith: { first, _ in first })
        let known = Dictionary(grouping: rows, by: \.feedID)
        for place in try backup.savedPlaceDAO.all() {
            let compared = (known[place.feedID] ?? []).lazy.map {
                (row: $0, comparison: PlaceComparison(place.traits, $0.traits))
            }
            let twin =
                placeIDs[place.id].flatMap { byID[$0] }
                ?? compared.filter(\.comparison.isCertain).max { $0.comparison.weight < $1.comparison.weight }?.row
            let id = try twin?.id ?? places.insert(place)
            placeIDs[place.id] = id
            guard place.isFavorite, twin?.isFavorite != true else { continue }
            try places.setFavorite(true, id: id)
            counts.favorites += 1
        }
    }

    private func localID(ofPlace id: Int) throws -> Int {
        guard let local = placeIDs[id] else { throw UserDataError.damaged(path: backup.database.path) }
        return local
    }

    private func mergeNotes() throws {
        let all = try notes.all()
        let families = Dictionary(grouping: all, by: \.family)
        let offered = try backup.noteDAO.all()
        let offeredFamilies = Dictionary(grouping: offered, by: \.family)
        var takenUIDs = Set(all.map(\.uid))
        for family in offered.map(\.family).uniqued() {
            let own = families[family] ?? []
            let offers = offeredFamilies[family] ?? []
            // Most notes have not changed, so their photos need not be read.
            guard own.map(\.history) != offers.map(\.history) else { continue }
            try merge(offers.map(backup.noteDAO.version), into: own.map(notes.version), takenUIDs: &takenUIDs)
        }
    }

    /// Merges the versions of one note. A version that clashes with every version here becomes a separate note.
    private func merge(_ offers: [NoteVersion], into own: [NoteVersion], takenUIDs: inout Set<String>) throws {
        let pairs = NoteVersion.counterparts(of: offers, among: own) { $0.merging($1).clashes.isEmpty }
        for (index, offer) in offers.enumerated() {
            if let known = pairs[index].map({ own[$0] }) {
                try update(known, with: offer)
                continue
            }
            var note = offer.note
            note.savedPlaceID = try localID(ofPlace: note.savedPlaceID)
            guard try !note.isImported || ownPlaces.wants(imported: note) else { continue }
            if !own.isEmpty { counts.rivals += 1 }
            while !takenUIDs.insert(note.uid).inserted { note.uid += "@" }
            try notes.insert(note, photo: offer.photo)
            counts.notes += 1
        }
    }

    private func update(_ known: NoteVersion, with offer: NoteVersion) throws {
        var merged = known.merging(offer).merged
        guard !known.history.includes(merged.history) else { return }
        merged.note.updatedAt = max(known.note.updatedAt, offer.note.updatedAt)
        try notes.update(merged.note)
        try notes.setPhoto(merged.photo, id: merged.note.id)
        if !known.isAlike(merged) { counts.updatedNotes += 1 }
    }

    /// A version of a plan that clashes with every version here becomes a separate plan.
    private func mergePlans() throws {
        let plans = store.planDAO
        let own = try plans.all()
        let offers = try backup.planDAO.all().map(withLocalPlaces)
        let pairs = Self.counterparts(of: offers, among: own)
        let knownUIDs = Set(own.map(\.uid))
        var merged = own
        for (index, offer) in offers.enumerated() {
            guard let position = pairs[index] else {
                merged.append(offer)
                counts.plans += 1
                if knownUIDs.contains(offer.uid) { counts.rivals += 1 }
                continue
            }
            let (joined, clashes) = own[position].merging(offer)
            merged[position] = joined
            for version in [own[position], offer] { merged[position].addMarks(of: version, for: clashes) }
            merged[position].uid = min(own[position].uid, offer.uid)
        }
        let named = PlanNames.settled(merged, known: own.count)
        let changed = own.indices.filter { named[$0] != own[$0] }
        counts.updatedPlans = changed.count { !named[$0].isAlike(own[$0]) }
        for index in changed { try plans.remove(id: own[index].id) }
        for index in changed + named.indices.dropFirst(own.count) { try plans.insert(named[index]) }
    }

    /// Pairs the backup's plans with those here by uid. A plan that was made on both machines has two uids, so the rest
    /// are paired by name and request.
    private static func counterparts(of offers: [StoredPlan], among own: [StoredPlan]) -> [Int: Int] {
        var pairs: [Int: Int] = [:]
        func pair(by key: (StoredPlan) -> String, canMerge: (StoredPlan, StoredPlan) -> Bool) {
            let taken = Set(pairs.values)
            let families = Dictionary(grouping: own.indices.filter { !taken.contains($0) }) { key(own[$0]) }
            let unpaired = Dictionary(grouping: offers.indices.filter { pairs[$0] == nil }) { key(offers[$0]) }
            for (name, offered) in unpaired {
                let family = families[name] ?? []
                let found = StoredPlan.counterparts(
                    of: offered.map { offers[$0] }, among: family.map { own[$0] }, canMerge: canMerge)
                for (offer, known) in found { pairs[offered[offer]] = family[known] }
            }
        }
        pair(by: \.uid) { $0.merging($1).clashes.allSatisfy { [.name, .done, .skipped].contains($0) } }
        func comparison(of plan: StoredPlan) -> String {
            "\(plan.stem.folded) \(plan.request.needs.map(\.text)) \(plan.visits.map(\.place)) \(plan.request.day?.iso ?? "")"
        }
        pair(by: comparison) { $0.isAlike($1, apartFrom: [.name]) }
        return pairs
    }

    private func withLocalPlaces(_ offered: StoredPlan) throws -> StoredPlan {
        var plan = offered
        plan.visits = try offered.visits.map {
            StoredPlan.Visit(place: try localID(ofPlace: $0.place), terms: $0.terms)
        }
        for index in plan.marks.indices { plan.marks[index].place = try offered.marks[index].place.map(localID) }
        plan.from?.place = try offered.from?.place.map(localID)
        plan.to?.place = try offered.to?.place.map(localID)
        return plan
    }
}

extension Note {
    /// The uid up to any `@`, which all the rival versions of one note share.
    fileprivate var family: Substring { uid.prefix { $0 != "@" } }
}

/// Gives each plan a unique name after a restore. Renaming counts as an edit, so the other machine follows it.
enum PlanNames {
    /// The first `known` plans were here before. A plan that arrives under a taken name, `friday`, becomes `friday-2`.
    static func settled(_ all: [StoredPlan], known: Int) -> [StoredPlan] {
        var plans = all
        let sharers = Dictionary(grouping: plans.indices) { plans[$0].name.folded }
        var taken = Set(sharers.keys)
        var lastNumbers: [String: Int] = [:]
        for (name, indices) in sharers.filter({ $0.value.count > 1 }).sorted(by: { $0.key < $1.key }) {
            let first = plans[indices[0]]
            // Two known plans share a name when each machine has renamed the other's. The machines must then choose the
            // same names.
            let areKnown = indices[1] < known
            let stem = areKnown || taken.contains(first.stem.folded) ? first.stem : first.name
            if areKnown { taken.remove(name) }
            let renamed = areKnown ? indices.sorted { rank(of: plans[$0]) < rank(of: plans[$1]) } : Array(indices[1...])
            for index in renamed {
                repeat {
                    let number = lastNumbers[stem, default: 0] + 1
                    lastNumbers[stem] = number
                    plans[index].name = number == 1 ? stem : "\(stem)-\(number)"
                } while !taken.insert(plans[index].name.folded).inserted
                plans[index].history.record(StoredPlan.Field.name)
            }
        }
        return plans
    }

    /// A sort key that is the same on both machines, whatever they call the plan.
    private static func rank(of plan: StoredPlan) -> String {
        let marks = StoredPlan.Field.allCases.filter { $0 != .name }.flatMap { plan.history[$0].sorted() }
        return ([plan.uid] + marks).joined(separator: " ")
    }
}
