import ShopsCore
import TerminalKit

/// One note: its number, dates and text.
struct NoteView {
    let words: Words
    let note: Note
    /// The place to name in the heading. It is nil when the note is already shown under its place.
    var place: Place?
    var isSelected = false

    func lines(width: Int) -> [Line] {
        var facts = [words.date(note.createdAt.day)]
        if note.updatedAt.day > note.createdAt.day {
            facts.append(
                words(
                    en: "edited \(words.date(note.updatedAt.day))", es: "editada el \(words.date(note.updatedAt.day))"))
        }
        if note.hasPhoto { facts.append(words(en: "with a photo", es: "con foto")) }
        // Any other position is the saved location, which is often the user's home.
        if note.isPositionChosen, let coordinate = note.coordinate { facts.append(coordinate.text) }
        let subject = place.map {
            Line($0.name(in: words.language), Theme.title)
                + Line(" (\($0.id)\($0.isGone ? ", " + words.gone : "")) ", Theme.muted)
        }
        let number = Line(isSelected ? "> " : "  ", Theme.command) + Line("\(note.id).", Theme.accent) + Line(" ")
        let heading = (subject ?? Line()) + Line(facts.joined(separator: " · "), Theme.muted)
        return heading.hanging(from: number, width: width)
            + (note.text.isEmpty ? [] : Line(note.text).hanging(from: .spaces(number.width), width: width))
    }
}
