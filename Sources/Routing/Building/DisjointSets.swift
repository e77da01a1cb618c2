/// Keeps numbered items in groups that can be merged but never split (union–find).
struct DisjointSets {
    private var parents: [Int]

    init(count: Int = 0) {
        parents = Array(0..<count)
    }

    mutating func addOne() {
        parents.append(parents.count)
    }

    /// Returns the lowest number in the member's group.
    mutating func root(of member: Int) -> Int {
        var current = member
        while parents[current] != current {
            parents[current] = parents[parents[current]]
            current = parents[current]
        }
        return current
    }

    mutating func merge(_ one: Int, _ other: Int) {
        let first = root(of: one)
        let second = root(of: other)
        parents[max(first, second)] = min(first, second)
    }
}
