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
    /// The wheel's step: 1 for down, -1 for up, and nil for any other mouse action.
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

    /// Returns the wheel's step, or nil when the pointer is over the map, where the wheel zooms instead.
    func scrollStep(outside map: Area) -> Int? {
        isOver(map) ? nil : wheelStep
    }
}
