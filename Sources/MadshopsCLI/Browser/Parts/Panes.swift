import TerminalKit

/// Where a screen with text and a map puts each: side by side when there is room, and otherwise the map above.
struct Panes {
    private static let wideColumns = 120
    private static let textColumns = 62...90

    let text: Area
    /// With the line under it that has its scale.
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
