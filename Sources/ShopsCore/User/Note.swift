import FoundationEssentials
import OpeningHours

/// Something that the user wrote about a place.
package struct Note: Equatable, Sendable {
    package var id: Int = 0
    package var text: String
    package var createdAt: Moment
    package var updatedAt: Moment
    package var coordinate: Coordinate?
    /// False for a position that is only where the user was. Nil for a note that does not say.
    package var isPositionChosen: Bool?
    package var hasPhoto: Bool = false
    /// The same in every backup of it, on any machine.
    var uid: String = UUID().uuidString
    /// A random mark for each edit, in order. One copy descends from another whose marks it starts with.
    var edits: String = ""
    var savedPlaceID: Int
    /// Whether it came from a file with one of the user's own places, and is still as it came.
    var isImported = false

    static func newEditMark() -> String {
        String(UInt32.random(in: 0...UInt32.max), radix: 36) + " "
    }
}
