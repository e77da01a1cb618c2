import TerminalKit

extension Int {
    func clamped(to range: ClosedRange<Int>) -> Int {
        Swift.min(range.upperBound, Swift.max(range.lowerBound, self))
    }
}

extension Array {
    subscript(safe index: Int) -> Element? {
        indices.contains(index) ? self[index] : nil
    }
}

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
