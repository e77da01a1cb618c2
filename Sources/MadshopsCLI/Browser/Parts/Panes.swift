import TerminalKit

/// The areas for a screen's text and map: side by side when there is room, and otherwise with the map above.
struct Panes {
    private static let wideColumns = 120
    private static let textColumns = 62...90

    let text: Area
    /// The map's area, including the line under it that has the scale.
    let map: Area
    let isWide: Bool

    init(_ body: Area, hasMap: Bool = true) {
        isWide = body.width >= Self.wideColumns
        if isWide {
            let columns = (body.width * 9 / 20).clamped(to: Self.textColumns)
            (text, map) = body.split(left: columns, gap: 1)
        } else {
            (map, text) = body.split(top: hasMap ? body.height / 2 : 0)
        }
    }
}

/// The areas for a place's text, map and photo. A missing map or photo gets an empty area, and the rest get its room.
struct DetailLayout {
    private static let wideColumns = 72
    private static let mostTextColumns = 96
    /// From this height, a photo above the text still leaves the name, address and hours in view.
    private static let tallRows = 36

    let text: Area
    let map: Area
    let photo: Area

    init(_ body: Area, hasPhoto: Bool, hasMap: Bool) {
        let isTall = body.height >= Self.tallRows
        let photoRows = hasPhoto ? body.height * 2 / 5 : 0
        guard body.width >= Self.wideColumns, hasMap || hasPhoto else {
            let (top, rest) = body.split(top: hasMap ? body.height * 2 / 5 : 0)
            map = top
            (photo, text) = rest.split(top: isTall ? photoRows * 2 / 3 : 0)
            return
        }
        let (left, right) = body.split(left: min(Self.mostTextColumns, body.width * 11 / 20), gap: 1)
        if isTall, hasMap {
            (photo, text) = left.split(top: photoRows)
            map = right
        } else {
            (photo, map) = right.split(top: hasMap ? photoRows : right.height)
            text = left
        }
    }
}
