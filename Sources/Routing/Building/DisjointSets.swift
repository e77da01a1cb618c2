/// Numbered things in groups that only ever merge (union–find).
struct DisjointSets {
    private var parents: [Int]

    init(count: Int = 0) {
        parents = Array(0..<count)
    }

    mutating func addOne() {
        parents.append(parents.count)
    }

    /// The lowest number in the group.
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
