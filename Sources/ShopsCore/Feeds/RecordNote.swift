/// Something wrong with one record, which cost no other.
package struct RecordNote: Equatable, Sendable {
    package enum Kind: CaseIterable, Sendable {
        case noName, notARecord, duplicate, raggedRow, track, vacant
        case namedAfterFile
        case strayCoordinate, swappedCoordinates, halfPosition, badPosition
        case sharedID, borrowedHours, tooLong, badLink, badDate, unreadableValue, conflictingKeys, unknownList,
            datesOfNoEvent

        package var skipsRecord: Bool {
            [.noName, .notARecord, .duplicate, .raggedRow, .track, .vacant].contains(self)
        }
    }

    package let kind: Kind
    /// The feed's file name.
    package let feed: String
    /// Counted from 1.
    package let position: Int
    package let id: String?
    /// Where its row starts, in a table.
    package var line: Int?
}
