import ShopsCore
import TerminalKit

/// The pane that sums up a list's chosen place.
struct Preview {
    private static let smallestPhoto = (columns: 14, rows: 4)
    private static let gap = 2

    let place: PlaceLines?
    let scene: Scene

    /// The photo goes beside the fields if they leave room for it, and otherwise beside the description.
    func draw(in pane: Area, of frame: inout Frame) throws {
        guard !pane.isEmpty else { return }
        guard let place else {
            frame.pane(pane, title: Line(scene.words(en: "Preview", es: "Vista previa"), Theme.title))
            return
        }
        let view = try PlaceView(
            place.row.place, guide: scene.data.guide, notebook: scene.data.notebook, query: place.query)
        let area = frame.pane(pane, title: view.name)
        let fields = [view.subtitle.truncated(to: area.width)] + view.previewFields(width: area.width)
        frame.canvas.draw(fields, in: area)

        var text = area.split(top: fields.count, gap: 1).bottom
        let beside = area.split(left: fields.map(\.width).max() ?? 0, gap: Self.gap).right
        // Cards have the photo already.
        if scene.listStyle == .rows, let photo = try scene.photos(of: place.row.place).first,
            let room = [beside, text].compactMap({ Self.photoRoom(in: $0, widest: area.width * 2 / 5) }).first
        {
            try frame.picture(photo, in: room, scene: scene)
            text.width -= room.width + Self.gap
        }
        var lines = view.previewText(width: text.width)
        if text.height > 0, lines.count > text.height, ![nil, "."].contains(lines[text.height - 1].text.last) {
            lines[text.height - 1] = (lines[text.height - 1] + Line("…", Theme.muted)).truncated(to: text.width)
        }
        frame.canvas.draw(lines, in: text)
    }

    /// Returns the right-hand part of an area, or nil when that is too small for a photo.
    private static func photoRoom(in area: Area, widest: Int) -> Area? {
        let room = area.split(left: area.width - min(widest, 3 * area.height)).right
        return room.width >= smallestPhoto.columns && room.height >= smallestPhoto.rows ? room : nil
    }
}
