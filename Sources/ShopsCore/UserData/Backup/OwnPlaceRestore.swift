import OpeningHours
import Platform

/// Merges a backup's own places and corrections into the user's, inside a transaction.
final class OwnPlaceRestore {
    private let backup: UserStore
    private let store: UserStore
    private let wording: Backup.RivalWording
    /// By row of `saved_place`, the notes that a file had when the backup was made, and has since lost here.
    private var outdatedNotes: [Int: [String]] = [:]

    private var places: OwnPlaceDAO { store.ownPlaceDAO }

    init(from backup: UserStore, into store: UserStore, wording: @escaping Backup.RivalWording) {
        self.backup = backup
        self.store = store
        self.wording = wording
    }

    /// Returns a map from the `saved_place` id of each of the backup's own places to its id here.
    func run(counts: inout Backup.Counts) throws -> [Int: Int] {
        let here = try places.all()
        let offers = try backup.ownPlaceDAO.all()
        let counterparts = Self.counterparts(of: offers, among: here)
        let localFiles = Self.localFiles(of: offers, counterparts: counterparts)
        let earlier = try store.savedPlaceDAO.formerlyOwn()
        var taken = Set(here.map(\.place.id))
        var savedIDs: [Int: Int] = [:]
        for (index, offered) in offers.enumerated() {
            let own = counterparts[index]
            if let own, let savedID = own.savedID {
                guard let offeredID = offered.savedID else {
                    if offered.takesBack(own) {
                        try takeBack(own, as: offered)
                        counts.updatedPlaces += 1
                    }
                    continue
                }
                savedIDs[offeredID] = savedID
                try merge(offered, into: own, savedID: savedID, counts: &counts)
                continue
            }
            if own?.takesBack(offered) == true { continue }
            var added = offered
            added.savedID = nil
            added.file = own?.file ?? offered.file.map { localFiles[$0] ?? $0 }
            added.place.id = own?.place.id ?? offered.place.id
            for number in 1... {
                guard own == nil, !taken.insert(added.place.id).inserted else { break }
                added.place.id = added.madeUpID(number: number)
            }
            if let offeredID = offered.savedID {
                try places.save(&added, earlier: earlier[added.place.id])
                savedIDs[offeredID] = added.savedID
                counts.ownPlaces += 1
            } else if own == nil {
                try places.remove(added, remembering: true)
            }
        }
        return savedIDs
    }

    private func takeBack(_ correction: OwnPlace, as marker: OwnPlace) throws {
        var removed = correction
        removed.history = marker.history
        try places.remove(removed, remembering: true)
    }

    /// Whether to restore an imported note. It is skipped if it is here already, or its file has since dropped it.
    func wants(imported note: Note) throws -> Bool {
        let present = try store.noteDAO.notes(savedID: note.savedPlaceID).map(\.text)
        return !(present + outdatedNotes[note.savedPlaceID, default: []]).contains(note.text)
    }

    private func merge(_ offered: OwnPlace, into own: OwnPlace, savedID: Int, counts: inout Backup.Counts) throws {
        var (merged, clashes) = own.merging(offered)
        if clashes.contains(.given) {
            // Neither file is known to be the later, so no import may remove a note that only one of them gave.
            merged.given.notes.removeAll { !own.given.notes.contains($0) || !offered.given.notes.contains($0) }
            merged.fillGaps(from: own)
            merged.fillGaps(from: offered)
        } else {
            outdatedNotes[savedID] = offered.given.notes.filter { !merged.given.notes.contains($0) }
            try removeNotes(of: own, droppedBy: merged, offered: offered)
        }
        let loser = offered.history.isNewer(than: own.history) ? own : offered
        if try keep(loser.values(in: clashes, lostIn: merged), onPlace: savedID, id: own.place.id) {
            counts.rivals += 1
        }
        guard merged != own else { return }
        try places.save(&merged)
        if !own.isAlike(merged) { counts.updatedPlaces += 1 }
    }

    /// Removes the imported notes that a later import on the other machine took out, unless the backup still has them.
    private func removeNotes(of own: OwnPlace, droppedBy merged: OwnPlace, offered: OwnPlace) throws {
        let dropped = own.given.notes.filter { !merged.given.notes.contains($0) }
        guard !dropped.isEmpty, let savedID = own.savedID, let offeredID = offered.savedID else { return }
        let backedUp = try backup.noteDAO.notes(savedID: offeredID).map(\.text)
        for note in try store.noteDAO.notes(savedID: savedID) where note.isImported {
            if dropped.contains(note.text), !backedUp.contains(note.text) { try store.noteDAO.remove(id: note.id) }
        }
    }

    /// Keeps the losing values as a note, since a place cannot have two sets of hours. Returns whether the note is new.
    private func keep(_ rival: PlaceChange, onPlace savedID: Int, id: String) throws -> Bool {
        guard rival != PlaceChange() else { return false }
        let texts = [
            rival.name, rival.address, rival.coordinate??.text, rival.hours, rival.isClosedDown.map(String.init),
        ]
        let content = (texts.map { $0 ?? "" } + (rival.categories ?? []).map(\.key)).joined(separator: "\n")
        var note = Note(text: wording(rival), createdAt: .now, updatedAt: .now, savedPlaceID: savedID)
        // Another machine that meets the same clash makes the same uid, so the note is not duplicated.
        note.uid = "rival-\(id)-\(String(content.stableHash, radix: 36))"
        guard try !store.noteDAO.has(uid: note.uid) else { return false }
        try store.noteDAO.insert(note, photo: nil)
        return true
    }

    /// Pairs the backup's places with those here by id, and then in the way that a repeated import pairs records.
    private static func counterparts(of offers: [OwnPlace], among here: [OwnPlace]) -> [Int: OwnPlace] {
        var unmatched = Dictionary(here.map { ($0.place.id, $0) }, uniquingKeysWith: { first, _ in first })
        var counterparts: [Int: OwnPlace] = [:]
        for (index, offered) in offers.enumerated() {
            counterparts[index] = unmatched.removeValue(forKey: offered.place.id)
        }
        func origin(of record: OwnPlace) -> [String?] { [record.file?.name, record.correctedSource] }
        let rest = Dictionary(grouping: here.filter { unmatched[$0.place.id] != nil }, by: origin)
        let unpaired = Dictionary(grouping: offers.indices.filter { counterparts[$0] == nil }) {
            origin(of: offers[$0])
        }
        for (key, indices) in unpaired {
            let known = rest[key] ?? []
            let matcher = PlaceMatcher(.successor, among: known.map(\.givenTraits))
            for (stranger, number) in matcher.pairs(for: indices.map { offers[$0].givenTraits }) {
                counterparts[indices[stranger]] = known[number]
            }
        }
        return counterparts
    }

    /// Maps each of the backup's files to the file here that has at least half of its records.
    private static func localFiles(of offers: [OwnPlace], counterparts: [Int: OwnPlace]) -> [OwnPlace.File?: OwnPlace
        .File]
    {
        Dictionary(grouping: offers.indices) { offers[$0].file }.compactMapValues { indices in
            let files = indices.compactMap { counterparts[$0]?.file }
            return files.first.flatMap { first in 2 * files.count { $0 == first } >= indices.count ? first : nil }
        }
    }
}

extension OwnPlace {
    /// Whether this record marks a correction that was removed after all of `other`'s edits.
    fileprivate func takesBack(_ other: OwnPlace) -> Bool {
        isCorrection && savedID == nil && history.includes(other.history)
    }

    /// Takes a missing address, position or hours from `other`, since a missing value is not a real clash.
    fileprivate mutating func fillGaps(from other: OwnPlace) {
        let isMissing: [PlacePart: Bool] = [
            .address: place.address == nil, .position: place.coordinate == nil, .hours: details.hours.isEmpty,
        ]
        take(PlacePart.allCases.filter { isMissing[$0] == true && !edited.contains($0) }, from: other)
    }

    /// Returns this record's values for the fields that clashed, where the merged place has different ones.
    fileprivate func values(in clashes: [Field], lostIn merged: OwnPlace) -> PlaceChange {
        var lost = PlaceChange()
        for part in PlacePart.allCases {
            let isEdited = merged.edited.contains(part)
            guard clashes.contains(where: { isEdited ? $0.rawValue == part.rawValue : $0 == .given }) else { continue }
            switch part {
            case .name where place.name != merged.place.name: lost.name = place.name
            case .address where place.address != merged.place.address: lost.address = place.address
            case .position where place.coordinate != merged.place.coordinate:
                // A position that was worked out from the address is not worth a note, nor is the same door as another
                // guide gave it.
                guard let position = isEdited ? place.coordinate : given.coordinate else { continue }
                let metres = merged.place.coordinate?.distance(to: position) ?? .infinity
                if isEdited || metres > PlaceComparison.Reach.vicinity { lost.coordinate = position }
            case .hours where details.hours != merged.details.hours: lost.hours = details.hours[.spanish]
            case .categories where place.categories != merged.place.categories && !place.categories.isEmpty:
                lost.categories = place.categories
            case .closure where place.isClosedDown != merged.place.isClosedDown: lost.isClosedDown = place.isClosedDown
            default: break
            }
        }
        return lost
    }
}
