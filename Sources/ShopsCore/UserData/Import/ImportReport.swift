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
        /// What `place remove --file` knows it by.
        package let name: String
        package var coverage: FeedCoverage
        package var recordNotes: [RecordProblem] = []
        /// In the file's order, each as it now is.
        package var places: [(place: Place, details: PlaceDetails)] = []
        package var added: Int = 0
        package var updated: Int = 0
        package var renamed: [Change] = []
        package var moved: [Change] = []
        /// Those that the user had removed, and that stay out.
        package var leftOut: Int = 0
        /// Those that an earlier import brought and the file no longer has. They are kept.
        package var absent: [Place] = []
        package var inGuide: Int = 0
        /// The guide's places that a record with no address or position was taken for.
        package var matchedByName: [Place] = []
        package var placedByAddress: Int = 0
        /// Of those, the ones at a close number, since the guide lacks theirs.
        package var placedNearby: Int = 0
        /// Those whose hours in the file give way to others, and those whose hours cannot be worked with.
        package var hoursNotTaken: [Place] = []
        package var hoursNotUnderstood: [Place] = []
        package var notes: Int = 0
        /// Those that the file gave before, and has changed or dropped.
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

        /// Notes what the user would not expect of the place that a record has become.
        mutating func take(_ record: OwnPlace, as entry: Entry, isInGuide: Bool) {
            if isInGuide { inGuide += 1 }
            if isInGuide, record.place.address == nil, record.place.coordinate == nil {
                matchedByName.append(entry.place)
            }
            guard let hours = record.details.hours[.spanish] else { return }
            if !Language.allCases.contains(where: { entry.details.hours[$0]?.folded == hours.folded }) {
                hoursNotTaken.append(entry.place)
            } else if entry.place.schedule == nil {
                hoursNotUnderstood.append(entry.place)
            }
        }
    }

    package var files: [File] = []
    package var passedOver: [PassedOver] = []
}
