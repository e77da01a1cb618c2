/// Where notes belong on a map: where the user put them, and otherwise at their places.
package struct NotePositions {
    /// The positions that are likely a saved location, past or present.
    private let bases: Set<String>

    package init(_ pages: [Notebook.Page], savedLocation: Coordinate?) {
        let byPosition = Dictionary(grouping: pages) { $0.note.coordinate?.text }
        let shared = byPosition.filter { $0.value.uniqued(by: \.place.key).count > 1 }.keys
        bases = Set((shared + [savedLocation?.text]).compactMap(\.self))
    }

    /// Where a note does not say, its position counts as chosen unless it is likely a saved location.
    package func position(of page: Notebook.Page) -> Coordinate? {
        guard let own = page.note.coordinate else { return page.place.coordinate }
        let isChosen = page.note.isPositionChosen ?? !bases.contains(own.text)
        return isChosen ? own : page.place.coordinate ?? own
    }
}
