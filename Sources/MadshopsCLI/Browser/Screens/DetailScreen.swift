import ShopsCore
import StreetMap
import TerminalKit

/// One place in full: its text, which scrolls, beside its map and photo.
struct DetailScreen: BrowserScreen {
    private static let roomyMapColumns = 60

    private(set) var place: Place
    private let parentTitle: String
    private let origin: Spot?
    private var map = MapPane()
    private var scroll = 0
    private var picture = 0
    /// The chosen note's id. Nil means the place's last note.
    private var noteID: Int?

    init(_ place: Place, from parentTitle: String, origin: Spot? = nil) {
        self.place = place
        self.parentTitle = parentTitle
        self.origin = origin
        map.center = place.coordinate.map(MapPoint.init) ?? map.center
    }

    func controls(in scene: Scene) throws -> [Control] {
        let details = try scene.data.guide.details(of: place)
        let notes = try scene.data.notebook.notes(of: place).count
        let pictures = try scene.data.pictures(of: place).count
        let offers: [(control: Control, isDue: Bool)] = [
            (.back, true), (.route, true), (scene.isPlanned(place) ? .removeFromPlan : .addToPlan, true),
            (.favorite, true),
            (.newNote, true), (.editNote, notes > 0), (.deleteNote, notes > 0), (.nextNote, notes > 1),
            (.pictures, pictures > 1), (.code, true), (.openWebsite, details.website != nil),
            (.openDocument, details.document != nil), (.openPhoto, pictures > 0), (.showPlan, true),
            (.correct, !place.isGone),
        ]
        return offers.filter(\.isDue).map(\.control) + [.scroll, .pages, .zoom, .nudge, .mapStyle]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        let layout = try layout(in: scene)
        if map.perform(action, in: layout.map, scene: &scene) || scene.perform(action, on: place, origin: origin) {
            return
        }
        let pictures = try scene.data.pictures(of: place)
        let note = try chosenNote(in: scene)
        switch action {
        case .move(let step): scroll += step
        case .page(let step): scroll += step * (layout.text.insideBorder.height - 1)
        case .edge(let step): scroll = step < 0 ? 0 : .max
        case .sideways(let step) where !pictures.isEmpty: picture = (picture + step + pictures.count) % pictures.count
        case .nextNote: try chooseNextNote(in: scene)
        case .newNote: scene.open(NoteScreen(on: place, original: nil))
        case .editNote: scene.open(NoteScreen(on: place, original: note))
        case .deleteNote: if let note { scene.open(QuestionScreen(deleting: note, words: scene.words)) }
        case .openPhoto where !pictures.isEmpty: scene.effects.append(.openPicture(pictures[picture % pictures.count]))
        case .openDocument: scene.effects.append(.open(place, .document))
        case .openWebsite: scene.effects.append(.open(place, .website))
        case .correct: scene.open(PickerScreen(.correction(place, isCorrected: try isCorrected(in: scene))))
        case .showPlan: scene.open(PlanScreen())
        case .back: scene.close()
        default: break
        }
        scroll = try max(0, min(scroll, overflow(in: scene)))
    }

    mutating func point(_ mouse: Mouse, at target: Target?, in scene: inout Scene) throws {
        let area = try layout(in: scene).map
        if let step = mouse.scrollStep(outside: area) {
            try perform(.move(step), in: &scene)
        } else {
            map.point(mouse, in: area)
        }
    }

    mutating func hear(_ event: ScreenEvent, in scene: inout Scene) throws {
        switch event {
        // A small map must show more ground to include any landmark.
        case .opened: map.zoom = try layout(in: scene).map.width < Self.roomyMapColumns ? 16 : 17
        case .changed:
            let position = place.coordinate
            place = try scene.data.guide.place(id: place.id) ?? place
            if place.coordinate != position { map.center = place.coordinate.map(MapPoint.init) ?? map.center }
        case .noteSaved: scroll = try max(0, overflow(in: scene))
        case .chose(.correction(let part)): try correct(part, in: &scene)
        case .chose(.position(let coordinate)):
            var change = PlaceChange()
            change.coordinate = coordinate
            scene.effects.append(.editPlace(place, change))
        default: break
        }
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let layout = try layout(in: scene)
        frame.header(parentTitle, detail: Line("› " + place.name(in: scene.language), Theme.muted), scene: scene)
        let view = try view(in: scene)
        let text = frame.pane(layout.text, title: view.name, isFocused: true)
        let lines = view.page(width: text.width)
        let top = max(0, min(scroll, lines.count - text.height))
        frame.canvas.draw(lines.dropFirst(top), in: text)
        frame.scrollBar(beside: text, top: top, visible: text.height, total: lines.count)
        try drawPicture(in: layout.photo, of: &frame, scene: scene)

        var painter = MapPainter(viewport: map.viewport(in: layout.map), style: scene.mapStyle)
        painter.ownStreet = place.address.map(StreetName.init(address:))
        if let cell = place.coordinate.flatMap({ painter.viewport.cell(of: MapPoint($0)) }) {
            painter.markers = [
                MapMarker(" \(PinState(view.row).symbol(in: scene.mapStyle)) ", at: cell, ink: .selectedPin)
            ]
        }
        try map.draw(painter, in: layout.map, of: &frame, scene: scene)
    }

    private func isCorrected(in scene: Scene) throws -> Bool {
        try !scene.data.guide.details(of: place).corrections.isEmpty
    }

    private func correct(_ part: PlacePart?, in scene: inout Scene) throws {
        switch part {
        case .position: scene.open(PickerScreen(.position))
        case .closure:
            var change = PlaceChange()
            change.isClosedDown = !place.isClosedDown
            scene.effects.append(.editPlace(place, change))
        case let part?: scene.open(try CorrectionScreen(part, of: place, in: scene))
        case nil:
            let question = scene.words(
                en: "Go back to what the guide says, and take it out of your places?",
                es: "¿Volver a lo que dice la guía y quitarlo de tus lugares?")
            scene.open(QuestionScreen(question: question, effect: .removeCorrections(place)))
        }
    }

    private func drawPicture(in area: Area, of frame: inout Frame, scene: Scene) throws {
        let pictures = try scene.photos(of: place)
        guard !pictures.isEmpty, !area.isEmpty else { return }
        let index = picture % pictures.count
        var title = scene.words(en: "Photo", es: "Foto")
        if case .note(let id) = pictures[index] { title = scene.words(en: "Note \(id)", es: "Nota \(id)") }
        let count = pictures.count > 1 ? "‹ \(index + 1)/\(pictures.count) ›" : ""
        frame.pane(area, title: Line(title, Theme.title), foot: Line(count, Theme.muted))
        try frame.picture(pictures[index], in: area.insideBorder, scene: scene)
        frame.add(.key(.right), in: area)
    }

    private func layout(in scene: Scene) throws -> DetailLayout {
        DetailLayout(scene.body, hasPhoto: try !scene.photos(of: place).isEmpty, hasMap: place.coordinate != nil)
    }

    private func view(in scene: Scene) throws -> PlaceView {
        var query = PlaceQuery(scope: .everything, language: scene.language, now: scene.now)
        query.pace = scene.mobility.pace
        query.origin = origin?.coordinate ?? scene.location
        var view = try PlaceView(place, guide: scene.data.guide, notebook: scene.data.notebook, query: query)
        view.selectedNote = try view.notes.count > 1 ? chosenNote(in: scene)?.id : nil
        return view
    }

    private func overflow(in scene: Scene) throws -> Int {
        let text = try layout(in: scene).text.textArea
        return try view(in: scene).page(width: text.width).count - text.height
    }

    private func chosenNote(in scene: Scene) throws -> Note? {
        let notes = try scene.data.notebook.notes(of: place)
        return notes.first { $0.id == noteID } ?? notes.last
    }

    private mutating func chooseNextNote(in scene: Scene) throws {
        let notes = try scene.data.notebook.notes(of: place)
        guard let next = notes.first(where: { $0.id > noteID ?? 0 }) ?? notes.first else { return }
        noteID = next.id
        picture = try scene.data.pictures(of: place).firstIndex(of: .note(next.id)) ?? picture
        let view = try view(in: scene)
        let pane = try layout(in: scene).text
        let width = pane.textArea.width
        let line =
            view.subtitle.wrapped(to: width).count + view.body(width: width).count
            - view.linesFromSelectedNote(width: width)
        scroll = line - pane.height / 2
    }
}

extension PlaceView {
    /// Returns all that scrolls under the pane's title.
    fileprivate func page(width: Int) -> [Line] {
        subtitle.wrapped(to: width) + body(width: width) + (credit.map { [Line(), $0] } ?? [])
    }
}
