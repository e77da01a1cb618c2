/// Something wrong with one record, which cost no other.
package struct RecordNote: Equatable, Sendable {
    package enum Kind: CaseIterable, Sendable {
        case noName, notARecord, duplicate
        case strayCoordinate, swappedCoordinates, halfPosition, badPosition
        case sharedID, borrowedHours, tooLong, badLink, badDate, unreadableValue, conflictingKeys, unknownList,
            datesOfNoEvent

        package var skipsRecord: Bool { self == .noName || self == .notARecord || self == .duplicate }
    }

    package let kind: Kind
    /// The feed's file name.
    package let feed: String
    /// Counted from 1.
    package let position: Int
    package let id: String?
}
