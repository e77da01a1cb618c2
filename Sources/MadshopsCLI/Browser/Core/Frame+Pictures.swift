import ShopsCore
import TerminalKit

extension Frame {
    /// Draws a picture as large as fits, centred at the top of `room`, and returns the area that it took. With
    /// `isCropped`, the picture is cropped to fill the room.
    @discardableResult
    mutating func picture(_ source: PictureSource, in room: Area, isCropped: Bool = false, scene: Scene) throws -> Area
    {
        guard scene.pictures != .hidden, !room.isEmpty else { return room.rows(from: 0, count: 0) }
        guard let size = try scene.data.size(of: source) else {
            centered([Line(scene.words(en: "cannot be shown", es: "no se puede mostrar"), Theme.muted)], in: room)
            return room.rows(from: 0)
        }
        var area = isCropped ? room : room.fitting(size, graphics: scene.sharpGraphics)
        area.column += (room.width - area.width) / 2
        let picture = Picture(source, in: area)
        if scene.sharpGraphics == nil {
            try drawInBlocks(picture, data: scene.data)
        } else {
            pictures.append(picture)
        }
        return area
    }

    /// Clears an area to draw over. Text cannot go over a sharp picture, so any there is redrawn in blocks.
    mutating func cover(_ area: Area, scene: Scene) throws {
        for picture in pictures where picture.area.overlaps(area) {
            try drawInBlocks(picture, data: scene.data)
        }
        pictures.removeAll { $0.area.overlaps(area) }
        canvas.fill(area)
    }

    /// Draws a box in the middle of the body, and returns the area inside it. A box that can grow to `most` lines is
    /// placed as if it were full, so that its top does not move.
    mutating func dialog(_ title: String, width: Int, lines: Int, most: Int? = nil, scene: Scene) throws -> Area {
        let fullest = scene.body.inset(by: 1).centered(width: width, height: (most ?? lines) + 2)
        let area = fullest.split(top: lines + 2).top
        try cover(area, scene: scene)
        add(.dialog, in: area)
        return canvas.box(area, title: Line(title, Theme.title), Theme.accent)
    }

    private mutating func drawInBlocks(_ picture: Picture, data: BrowserData) throws {
        let area = picture.area
        guard let bitmap = try data.thumbnail(picture.source, width: area.width, height: 2 * area.height) else {
            return
        }
        canvas.draw(data.depth >= .palette ? bitmap.halfBlocks : bitmap.shades, in: area)
    }
}

extension Scene {
    var sharpGraphics: Graphics? { shared.pictures == .auto ? shared.graphics : nil }

    /// Returns the columns left for a dialog's text, after the window's margins and the dialog's border.
    func textWidth(inDialog width: Int) -> Int {
        min(width, shared.columns - 2) - 4
    }

    /// Returns a place's pictures, or none when the user has turned pictures off.
    func photos(of place: Place) throws -> [PictureSource] {
        try shared.pictures == .hidden ? [] : data.pictures(of: place)
    }
}
