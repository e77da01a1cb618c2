import TerminalKit

extension Mouse {
    /// Down is positive.
    var wheelStep: Int? {
        switch action {
        case .wheelDown: 1
        case .wheelUp: -1
        default: nil
        }
    }

    func isOver(_ area: Area) -> Bool {
        area.contains(column: column, row: row)
    }

    /// Nil over the map, where the wheel zooms.
    func scrollStep(outside map: Area) -> Int? {
        isOver(map) ? nil : wheelStep
    }
}
