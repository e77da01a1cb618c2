import ShopsCore
import StreetMap
import TerminalKit

/// One place in full, scrolling.
enum DetailScreen: BrowserScreen {
    static func press(_ key: Key, _ state: inout BrowserState, _ shelf: Shelf) throws -> [BrowserEffect] {
        guard var detail = state.detail else { return [] }
        let place = detail.place
        let (notes, pictures) = (try shelf.notebook.notes(of: place), try shelf.pictures(of: place))
        let note = notes.first { $0.id == detail.note } ?? notes.last
        let page = state.layout.detailText.height - 1
        switch key {
        case .up: detail.scroll -= 1
        case .down: detail.scroll += 1
        case .pageUp: detail.scroll -= page
        case .pageDown: detail.scroll += page
        case .home: detail.scroll = 0
        case .end: detail.scroll = .max
        case .left where !pictures.isEmpty, .right where !pictures.isEmpty:
            detail.picture = (detail.picture + (key == .left ? pictures.count - 1 : 1)) % pictures.count
        case .tab where !notes.isEmpty:
            let next = notes[((notes.firstIndex { $0.id == detail.note } ?? -1) + 1) % notes.count]
            detail.note = next.id
            detail.picture = pictures.firstIndex(of: .note(next.id)) ?? detail.picture
            detail.scroll = max(
                0,
                (try lines(of: detail, state, shelf).firstIndex { $0.text.hasPrefix("> \(next.id).") } ?? 0) - page / 2)
        case .character("f"): return [.favorite(place, !shelf.notebook.isFavorite(place))]
        case .character("n"): state.overlay = .note(TextField(), original: nil)
        case .character("e"): state.overlay = note.map { .note(TextField($0.text), original: $0) }
        case .character("d"): state.overlay = note.map { .deleteNote($0.id) }
        case .character("o"):
            return pictures.isEmpty ? [.open(place, .photo)] : [.openPicture(pictures[detail.picture % pictures.count])]
        case .character("D"): return [.open(place, .document)]
        case .character("w"): return [.open(place, .website)]
        case .character("a"): state.toggleMapStyle()
        case .escape, .backspace:
            (state.screen, state.detail) = (detail.parent, nil)
            if detail.parent == .gallery { try GalleryScreen.scrollToSelection(&state, shelf) }
            return []
        default: break
        }
        detail.scroll = max(
            0, min(detail.scroll, try lines(of: detail, state, shelf).count - state.layout.detailText.height))
        state.detail = detail
        return []
    }

    /// Scrolls as far as it takes to have the last note in view.
    static func revealNotes(_ state: inout BrowserState, _ shelf: Shelf) throws {
        guard let detail = state.detail else { return }
        let view = try PlaceView(detail.place, guide: shelf.guide, notebook: shelf.notebook, query: state.query)
        let overflow = try text(of: view, detail, state, shelf).count - state.layout.detailText.height
        state.detail?.scroll = max(detail.scroll, overflow)
    }

    private static func picture(of detail: DetailState, _ shelf: Shelf, words: Words) throws -> (
        source: PictureSource, caption: Line
    )? {
        let pictures = try shelf.pictures(of: detail.place)
        guard !pictures.isEmpty else { return nil }
        let index = detail.picture % pictures.count
        var caption = pictures.count > 1 ? "‹ \(index + 1)/\(pictures.count) ›" : ""
        if case .note(let id) = pictures[index] { caption += words(en: " note \(id)", es: " nota \(id)") }
        return (pictures[index], Line(caption, Theme.muted))
    }

    /// All that is above the map, which in a tall window includes the photo.
    private static func text(of view: PlaceView, _ detail: DetailState, _ state: BrowserState, _ shelf: Shelf) throws
        -> [Line]
    {
        let width = min(110, state.layout.detailText.width)
        var lines = view.heading(width: width)
        if !state.layout.isWide, let (source, caption) = try picture(of: detail, shelf, words: state.words) {
            let banner = try Frame.pictureLines(
                source, width: width, height: state.rows / 3, shelf: shelf, words: state.words)
            lines += [Line()] + (banner + (caption.isEmpty ? [] : [caption])).map { $0.centered(in: width) }
        }
        return lines + view.body(width: width)
    }

    /// All that scrolls.
    private static func lines(of detail: DetailState, _ state: BrowserState, _ shelf: Shelf) throws -> [Line] {
        let area = state.layout.detailText
        var view = try PlaceView(detail.place, guide: shelf.guide, notebook: shelf.notebook, query: state.query)
        view.selectedNote =
            view.notes.count > 1 ? (view.notes.first { $0.id == detail.note } ?? view.notes.last)?.id : nil
        var lines = try text(of: view, detail, state, shelf)
        if let coordinate = detail.place.coordinate {
            let map = MapView(words: state.words, style: state.mapStyle, user: state.location, subject: detail.place)
            let size = (area.width, max(9, min(27, area.height - 2)) | 1)
            lines +=
                try [Line()]
                + map.draw(MapView.viewport(center: MapPoint(coordinate), zoom: 17, size: size), guide: shelf.guide)
                .lines
        }
        return lines + (view.credit.map { [$0] } ?? [])
    }

    static func draw(_ state: BrowserState, _ shelf: Shelf, in frame: inout Frame) throws -> [Frame.Hint] {
        guard let detail = state.detail else { return [] }
        let (words, layout, area) = (state.words, state.layout, state.layout.detailText)
        frame.header(
            words.title(of: state.list.scope), detail: Line("› " + detail.place.name(in: state.language), Theme.muted))
        let lines = try lines(of: detail, state, shelf)
        let scroll = max(0, min(detail.scroll, lines.count - area.height))
        frame.canvas.draw(lines.dropFirst(scroll), in: area)
        if lines.count > area.height {
            let thumb = max(1, area.height * area.height / lines.count)
            let start = scroll * (area.height - thumb) / (lines.count - area.height)
            for row in start..<start + thumb {
                frame.canvas.put("▐", Theme.muted, column: state.columns - 1, row: area.row + row)
            }
        }
        if layout.isWide {
            let (picture, side) = (try picture(of: detail, shelf, words: words), layout.detailPhoto)
            let photo = try Frame.pictureLines(
                picture?.source, width: side.width, height: side.height - 1, shelf: shelf, words: words)
            frame.canvas.draw((photo + [picture?.caption ?? Line()]).map { $0.centered(in: side.width) }, in: side)
            frame.add(.key(.right), in: side)
        }

        let details = try shelf.guide.details(of: detail.place)
        let (notes, pictures) = (
            try shelf.notebook.notes(of: detail.place).count, try shelf.pictures(of: detail.place).count
        )
        let hints: [(Bool, Frame.Hint)] = [
            (true, (.escape, "Esc", words(en: "back", es: "volver"))),
            (true, (.character("f"), "f", words(en: "favourite", es: "favorito"))),
            (true, (.character("n"), "n", words(en: "new note", es: "nueva nota"))),
            (notes > 0, (.character("e"), "e", words(en: "edit", es: "editar"))),
            (notes > 0, (.character("d"), "d", words(en: "delete", es: "borrar"))),
            (notes > 1, (.tab, "Tab", words(en: "next note", es: "otra nota"))),
            (pictures > 1, (.right, "←→", words(en: "photos", es: "fotos"))),
            (pictures > 0, (.character("o"), "o", words(en: "open photo", es: "abrir foto"))),
            (details.document != nil, (.character("D"), "D", words(en: "document", es: "documento"))),
            (details.website != nil, (.character("w"), "w", "web")),
        ]
        return hints.filter(\.0).map(\.1)
    }
}
