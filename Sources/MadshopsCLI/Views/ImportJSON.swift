import ShopsCore

/// An import's report for other programs. Keys may be added, never changed.
struct ImportJSON: Encodable {
    struct Named: Encodable {
        let id, name: String
        @Nullable var address: String?
    }

    struct Change: Encodable {
        let id, from, to: String
    }

    struct Unmatched: Encodable {
        let line: Int
        let text: String
    }

    struct File: Encodable {
        let file: String
        let places, added, updated, unchanged, withPosition, withAddress, withHours, inGuide: Int
        let placedByAddress, placedNearby, notes, removedNotes, leftOut, skipped, repaired: Int
        let unused, details, skippedParts: [String]
        let unmatched: [Unmatched]
        let unplaced, absent, matchedByName, hoursNotTaken, hoursNotUnderstood: [Named]
        let renamed, moved: [Change]
    }

    let dryRun: Bool
    let files: [File]
    let passedOver: [String]

    init(_ report: ImportReport, isDryRun: Bool) {
        dryRun = isDryRun
        files = report.files.map(Self.json)
        passedOver = report.passedOver.map(\.path)
    }

    private static func json(of file: ImportReport.File) -> File {
        func named(_ place: Place) -> Named { Named(id: place.id, name: place.name, address: place.address) }
        func change(_ change: ImportReport.Change) -> Change {
            Change(id: change.place.id, from: change.from, to: change.to)
        }
        let coverage = file.coverage
        let skipped = file.problems.count(where: \.kind.skipsRecord)
        return File(
            file: coverage.location, places: coverage.places, added: file.added, updated: file.updated,
            unchanged: file.unchanged, withPosition: coverage.withPosition, withAddress: coverage.withAddress,
            withHours: coverage.withHours, inGuide: file.inGuide, placedByAddress: file.placedByAddress,
            placedNearby: file.placedNearby, notes: file.notes, removedNotes: file.removedNotes, leftOut: file.leftOut,
            skipped: skipped, repaired: file.problems.count - skipped, unused: coverage.unusedKeys,
            details: coverage.keptKeys, skippedParts: coverage.skippedParts,
            unmatched: file.unusedLines.unmatched.map { Unmatched(line: $0.number, text: $0.text) },
            unplaced: file.unplaced.map(named), absent: file.absent.map(named),
            matchedByName: file.matchedByName.map(named), hoursNotTaken: file.hoursNotTaken.map(named),
            hoursNotUnderstood: file.hoursNotUnderstood.map(named), renamed: file.renamed.map(change),
            moved: file.moved.map(change))
    }
}
