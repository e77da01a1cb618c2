/// The chosen one of some rows, and the first that is in view.
struct Cursor: Equatable {
    var index = 0
    var top = 0

    /// Returns false for an action that is no movement.
    @discardableResult
    mutating func perform(_ action: Action, count: Int, visible: Int) -> Bool {
        switch action {
        case .move(let step): select(index + step, count: count, visible: visible)
        case .page(let step): select(index + step * visible, count: count, visible: visible)
        case .edge(let step): select(step * count, count: count, visible: visible)
        default: return false
        }
        return true
    }

    /// The same, but a step past one end comes in at the other.
    mutating func cycle(_ action: Action, count: Int, visible: Int) {
        guard case .move(let step) = action, count > 0 else {
            perform(action, count: count, visible: visible)
            return
        }
        select((index + step + count) % count, count: count, visible: visible)
    }

    /// Chooses a row, or the nearest that there is, and brings it into view.
    mutating func select(_ wanted: Int, count: Int, visible: Int) {
        index = max(0, min(wanted, count - 1))
        let lowest = max(top, index - visible + 1)
        top = max(0, min(lowest, index, count - visible))
    }

    func shown(count: Int, visible: Int) -> Range<Int> {
        let first = min(top, count)
        return first..<min(count, first + max(0, visible))
    }
}
