import Imaging

/// The pictures that stand over a screen of text, and the bytes that put them there and take them away.
package struct PictureLayer<Source: Hashable> {
    package struct Placement: Hashable {
        package let source: Source
        package let area: Area

        package init(_ source: Source, in area: Area) {
            self.source = source
            self.area = area
        }
    }

    /// The pictures on screen, each with its number in the terminal and the protocol that showed it.
    private var shown: [Placement: (number: Int, kind: Graphics.Kind)] = [:]
    private var lastNumber = 0

    package init() {}

    package func isShowing(_ placement: Placement) -> Bool {
        shown[placement] != nil
    }

    /// Returns the bytes that remove kitty pictures. A sixel picture goes only when its cells are written again, so
    /// this marks those cells of `screen` for rewriting.
    package mutating func remove(allBut kept: [Placement], from screen: inout Canvas?) -> [UInt8] {
        var bytes: [UInt8] = []
        for (placement, picture) in shown where !kept.contains(placement) {
            shown[placement] = nil
            switch picture.kind {
            case .kitty: bytes += Graphics.kittyCommand("a=d,d=I,i=\(picture.number)")
            case .sixel: screen?.forget(placement.area)
            }
        }
        return bytes
    }

    /// Returns the bytes that show a picture. A picture that could not be decoded (a nil `bitmap`) still counts as
    /// shown, so that it is not tried again.
    package mutating func show(_ bitmap: Bitmap?, at placement: Placement, with graphics: Graphics) -> [UInt8] {
        lastNumber += 1
        shown[placement] = (lastNumber, graphics.kind)
        guard let bitmap else { return [] }
        let area = placement.area
        var bytes = Array("\u{1B}[0m".utf8)
        bytes.appendMove(column: area.column, row: area.row)
        return bytes + graphics.showing(bitmap, columns: area.width, rows: area.height, number: lastNumber)
    }
}
