/// What an import did, or in a dry run would do.
package struct ImportReport: Sendable {
    package struct File: Sendable {
        package var coverage: Coverage
        package var recordNotes: [RecordNote] = []
        /// In the file's order, each as it now is.
        package var places: [(place: Place, details: PlaceDetails)] = []
        package var added: Int = 0
        package var updated: Int = 0
        /// Those that the user had removed, and that stay out.
        package var leftOut: Int = 0
        /// Those that an earlier import brought and the file no longer has. They are kept.
        package var absent: [Place] = []
        package var inGuide: Int = 0
        package var placedByAddress: Int = 0
        package var notes: Int = 0
        /// Those that the file gave before, and has changed or dropped.
        package var removedNotes: Int = 0

        package var unchanged: Int { places.count - added - updated }
        package var unplaced: [Place] { places.map(\.place).filter { $0.coordinate == nil } }
    }

    package var files: [File] = []
    package var passedOver: [PassedOver] = []
}
