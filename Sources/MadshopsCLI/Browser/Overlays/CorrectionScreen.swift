import OpeningHours
import ShopsCore
import TerminalKit

/// A dialog for correcting a place's name, address, hours or categories.
struct CorrectionScreen: BrowserScreen {
    private static let width = 64

    let isOverlay = true
    let isTyping = true
    private let place: Place
    private let part: PlacePart
    private let original: String
    private var field: TextField

    init(_ part: PlacePart, of place: Place, in scene: Scene) throws {
        self.place = place
        self.part = part
        let text =
            switch part {
            case .name: place.name(in: scene.language)
            case .address: place.address
            case .hours: try scene.data.guide.details(of: place).hours[scene.language]
            case .categories: place.categories.map { $0.name(in: scene.language) }.joined(separator: ", ")
            case .position, .closure: nil as String?
            }
        original = CleanText.line(text ?? "")
        field = TextField(original)
    }

    func controls(in scene: Scene) -> [Control] {
        [.save, .cancel]
    }

    mutating func perform(_ action: Action, in scene: inout Scene) throws {
        if action == .accept, field.text != original { scene.effects.append(.editPlace(place, try change(in: scene))) }
        if [.accept, .back].contains(action) { scene.close() }
    }

    mutating func type(_ typing: Typing, in scene: inout Scene) -> Bool {
        field.take(typing)
    }

    func draw(in frame: inout Frame, scene: Scene) throws {
        let width = scene.textWidth(inDialog: Self.width)
        let example = scene.words(
            en: "As in: Mon-Fri 10-14, 17-20; Sat 10-14", es: "Por ejemplo: L-V 10-14, 17-20; S 10-14")
        let week = part == .hours ? Schedule(field.text).map { scene.words.understood($0, today: scene.now.day) } : nil
        let hint = part == .hours ? [Line()] + Line(week ?? example, Theme.muted).wrapped(to: width) : []
        let lines = field.line.wrapped(to: width) + hint
        let title = scene.words.name(of: part).capitalizedFirst
        let inside = try frame.dialog(title, width: Self.width, lines: lines.count, scene: scene)
        frame.field(lines, in: inside)
    }

    private func change(in scene: Scene) throws -> PlaceChange {
        var change = PlaceChange()
        switch part {
        case .name: change.name = field.text
        case .hours: change.hours = field.text
        case .categories: change.categories = Category.all(typed: field.text)
        case .address:
            change.address = field.text
            if let reading = try Lookup(guide: scene.data.guide).spot(field.text).door, !reading.isCorrected {
                change.coordinate = reading.meaning.coordinate
            }
        case .position, .closure: break
        }
        return change
    }
}
