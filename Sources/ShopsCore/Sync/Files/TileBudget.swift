/// Keeps a sync's tiles within a number of bytes, though a tile's size is known only once it has come.
struct TileBudget {
    private(set) var leftOut = 0
    private var room: Int
    private var largest = 0
    /// The numbers of the requests under way.
    private var pending: Set<Int> = []

    init(bytes: Int) {
        room = bytes
    }

    /// Whether to ask for a tile: only if there is room should all those under way be as large as the largest so far.
    mutating func start(_ number: Int) -> Bool {
        pending.insert(number)
        guard room <= 0 || pending.count * largest > room else { return true }
        pending.remove(number)
        leftOut += 1
        return false
    }

    /// Whether to keep a tile that has come.
    mutating func finish(_ number: Int, size: Int) -> Bool {
        pending.remove(number)
        guard size <= max(0, room) else {
            largest = max(largest, size)
            leftOut += 1
            return false
        }
        spend(size)
        return true
    }

    mutating func spend(_ size: Int) {
        room -= size
        largest = max(largest, size)
    }
}
