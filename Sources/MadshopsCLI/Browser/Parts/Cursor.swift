/// A position in a scrolling list: `index` is the chosen row, and `top` is the first row in view.
struct Cursor: Equatable {
    var index = 0
    var top = 0

    /// Moves the cursor. Returns false for an action that is not a movement.
    @discardableResult
    mutating func perform(_ action: Action, count: Int, visible: Int) -> Bool {
        switch action {
        case .move(let step): select(index + step, count: count, visible: visible)
        case .page(let step): select(index + step * visible, count: count, visible: visible)
        case .edge(let step): select(step * count, count: count, visible: visible)
        case .row(let wanted): select(wanted, count: count, visible: visible)
        default: return false
        }
        return true
    }

    /// Moves the cursor like `perform`, except that a step past one end wraps round to the other.
    mutating func cycle(_ action: Action, count: Int, visible: Int) {
        guard case .move(let step) = action, count > 0 else {
            perform(action, count: count, visible: visible)
            return
        }
        select((index + step + count) % count, count: count, visible: visible)
    }

    /// Chooses a row, or the nearest row that exists, and scrolls it into view.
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
