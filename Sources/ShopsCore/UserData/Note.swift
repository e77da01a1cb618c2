import Foundation
import OpeningHours

/// Something that the user wrote about a place.
package struct Note: Equatable, Sendable {
    package var id: Int = 0
    package var text: String
    package var createdAt: Moment
    package var updatedAt: Moment
    package var coordinate: Coordinate?
    /// Whether the user chose `coordinate`. If not, it is only where they were when they wrote the note.
    package var isPositionChosen: Bool = false
    package var hasPhoto: Bool = false
    /// An id that is the same in every backup of the note, on any machine.
    var uid: String = UUID().uuidString
    var history = History()
    var savedPlaceID: Int
    /// Whether the note was imported with one of the user's own places, and has not been edited since.
    var isImported = false
}

/// A note with its photo, in the form that a restore merges.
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
