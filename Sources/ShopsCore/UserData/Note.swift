import Foundation
import OpeningHours

/// Something that the user wrote about a place.
package struct Note: Equatable, Sendable {
    package var id: Int = 0
    package var text: String
    package var createdAt: Moment
    package var updatedAt: Moment
    package var coordinate: Coordinate?
    /// Whether the user named that position. If not, it is only where they were.
    package var isPositionChosen: Bool = false
    package var hasPhoto: Bool = false
    /// The same in every backup of it, on any machine.
    var uid: String = UUID().uuidString
    var history = History()
    var savedPlaceID: Int
    /// Whether it came from a file with one of the user's own places, and is still as it came.
    var isImported = false
}

/// A note with its photo, as it is merged.
struct NoteVersion: Versioned {
    enum Field: String, CaseIterable {
        case text, photo, position
    }

    var note: Note
    var photo: [UInt8]?

    var history: History {
        get { note.history }
        set { note.history = newValue }
    }

    mutating func take(_ field: Field, from other: NoteVersion) {
        switch field {
        case .text: note.text = other.note.text
        case .photo: photo = other.photo
        case .position:
            note.coordinate = other.note.coordinate
            note.isPositionChosen = other.note.isPositionChosen
        }
    }
}
