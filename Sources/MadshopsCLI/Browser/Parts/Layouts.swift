import TerminalKit

/// The panes of a route or a plan: side by side when there is room, and otherwise with the map above.
struct JourneyLayout {
    private static let wideColumns = 120
    private static let textColumns = 66...90

    let text: Area
    let map: Area
    let isWide: Bool

    init(_ body: Area) {
        isWide = body.width >= Self.wideColumns
        if isWide {
            (text, map) = body.split(left: (body.width * 9 / 20).clamped(to: Self.textColumns))
        } else {
            (map, text) = body.split(top: body.upperRows)
        }
    }
}

/// The panes of a list. The list goes beside the map only when it keeps every column there, so that a wider window
/// never shows less of a row. A pane that is not shown gets an empty area.
struct ListLayout {
    private static let rowColumns = 120...140
    private static let cardColumns = 62...90
    private static let previewColumns = 54
    private static let fewestMapColumns = 58
    private static let previewRows = 11...17

    let list: Area
    let map: Area
    let preview: Area

    init(_ body: Area, style: Settings.ListStyle, hasMap: Bool) {
        let listColumns = style == .rows ? Self.rowColumns : Self.cardColumns
        if body.width >= listColumns.lowerBound + Self.fewestMapColumns {
            let (left, right) = body.split(left: (body.width / 2).clamped(to: listColumns))
            let previewRows = min(right.height / 2, (right.height / 3).clamped(to: Self.previewRows))
            list = left
            (map, preview) = right.split(top: hasMap ? right.height - previewRows : 0)
            return
        }
        let hasPreview = body.width >= Self.previewColumns + Self.fewestMapColumns
        let (top, bottom) = body.split(top: hasMap || hasPreview ? min(body.upperRows, Self.previewRows.upperBound) : 0)
        list = bottom
        (map, preview) = top.split(left: hasMap ? top.width - (hasPreview ? Self.previewColumns : 0) : 0)
    }
}

/// The panes of one place. The map and the photo go beside the text only when its fields still fit on a line each.
/// A missing map or photo gets an empty area, and the rest get its room.
struct DetailLayout {
    private static let textColumns = 70...100
    private static let fewestSideColumns = 40
    /// From this height, a photo above the text still leaves the name, address and hours in view.
    private static let tallRows = 44

    let text: Area
    let map: Area
    let photo: Area

    init(_ body: Area, hasPhoto: Bool, hasMap: Bool) {
        guard body.width >= Self.textColumns.lowerBound + Self.fewestSideColumns, hasMap || hasPhoto else {
            let (top, rest) = body.split(top: hasMap || hasPhoto ? body.height * 3 / 7 : 0)
            let photoColumns = hasPhoto ? min(top.width * 2 / 5, 3 * top.height) : 0
            (map, photo) = top.split(left: hasMap ? top.width - photoColumns : 0)
            text = rest
            return
        }
        let photoRows = hasPhoto ? body.height * 2 / 5 : 0
        let (left, right) = body.split(left: (body.width / 2).clamped(to: Self.textColumns))
        if body.height >= Self.tallRows, hasMap {
            (photo, text) = left.split(top: photoRows)
            map = right
        } else {
            (photo, map) = right.split(top: hasMap ? photoRows : right.height)
            text = left
        }
    }
}

/// The parts of the home screen: the logo on top, and under it the menu, today and, in a large window, a map.
struct HomeLayout {
    private static let menuColumns = 28
    private static let fewestTodayColumns = 40
    private static let todayColumns = 84
    private static let fewestMapColumns = 50
    private static let todayRows = 18
    private static let fewestMapRows = 11
    /// The logo is drawn large only when it leaves the menu this many rows.
    private static let menuRows = 14

    let logo: [Line]
    let banner: Area
    let caption: Area
    let menu: Area
    let today: Area
    let map: Area

    init(_ screen: Area) {
        let large = Wordmark.lines(fitting: screen.width)
        logo = screen.height > large.count + Self.menuRows ? large : Wordmark.lines(fitting: 0)
        let (top, panes) = screen.split(top: logo.count + (screen.height > logo.count + Self.menuRows + 1 ? 2 : 1))
        (banner, caption) = top.split(top: logo.count)
        let hasToday = panes.width >= Self.menuColumns + Self.fewestTodayColumns
        let (left, right) = panes.split(left: hasToday ? Self.menuColumns : panes.width)
        menu = left
        if right.width >= Self.todayColumns + Self.fewestMapColumns {
            (today, map) = right.split(left: Self.todayColumns)
        } else {
            let hasMap = right.height >= Self.todayRows + Self.fewestMapRows
            (today, map) = right.split(top: hasMap ? max(Self.todayRows, right.height / 2) : right.height)
        }
    }
}

extension Area {
    /// The rows that a map takes when it goes above a list or a text.
    fileprivate var upperRows: Int { height * 5 / 11 }
}
