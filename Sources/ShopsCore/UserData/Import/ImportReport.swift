import Platform

/// What an import did, or in a dry run would do.
package struct ImportReport: Sendable {
    /// A place whose name, or whose address or position, the file has changed.
    package struct Change: Sendable {
        package let place: Place
        package let from: String
        package let to: String
    }

    package struct File: Sendable {
        /// The name to give to `place remove --file`.
        package let name: String
        package var coverage: FeedCoverage
        package var problems: [RecordProblem] = []
        /// The places as they are after the import, in the file's order.
        package var places: [(place: Place, details: PlaceDetails)] = []
        package var added: Int = 0
        package var updated: Int = 0
        package var renamed: [Change] = []
        package var moved: [Change] = []
        /// How many records were skipped because the user had removed them.
        package var leftOut: Int = 0
        /// The places that an earlier import brought and that the file has dropped. They are kept.
        package var absent: [Place] = []
        package var inGuide: Int = 0
        /// The guide's places that were matched by name alone, to a record with no address or position.
        package var matchedByName: [Place] = []
        package var unusedLines: UnusedLines = UnusedLines()
        package var placedByAddress: Int = 0
        /// How many of `placedByAddress` are at a close house number, since the guide lacks the exact one.
        package var placedNearby: Int = 0
        /// The places whose hours in the file were overridden, and the places whose hours could not be parsed.
        package var hoursNotTaken: [Place] = []
        package var hoursNotUnderstood: [Place] = []
        package var notes: Int = 0
        /// How many notes were removed because the file has changed or dropped them.
        package var removedNotes: Int = 0

        package var unchanged: Int { places.count - added - updated }
        package var unplaced: [Place] { places.map(\.place).filter { $0.coordinate == nil } }

        mutating func take(changeFrom earlier: OwnPlace, to record: OwnPlace) {
            updated += 1
            let old = earlier.given
            let new = record.given
            if old.name != new.name, !record.place.hasBorrowedName {
                renamed.append(Change(place: record.place, from: old.name, to: new.name))
            }
            let comparison = PlaceComparison(earlier.givenTraits, record.givenTraits)
            if comparison.address == .different, let from = old.address, let to = new.address {
                moved.append(Change(place: record.place, from: from, to: to))
            } else if comparison.position != .same, let from = old.coordinate, let to = new.coordinate {
                moved.append(Change(place: record.place, from: from.text, to: to.text))
            }
        }

        /// Records anything that the user would not expect about the place that a record has become.
        mutating func take(_ record: OwnPlace, as entry: Entry, isInGuide: Bool) {
            if isInGuide { inGuide += 1 }
            if isInGuide, record.place.address == nil, record.place.coordinate == nil {
                matchedByName.append(entry.place)
            }
            guard let hours = record.details.hours[.spanish] else { return }
            if !Language.allCases.contains(where: { entry.details.hours[$0]?.folded == hours.folded }) {
                hoursNotTaken.append(entry.place)
            } else if entry.place.schedule == nil, !entry.place.isDated {
                hoursNotUnderstood.append(entry.place)
            }
        }
    }

    package var files: [File] = []
    package var passedOver: [PassedOver] = []
}
