/// A binary heap of numbered items, which gives the item with the lowest key first.
struct MinHeap {
    struct Entry {
        let key: Int
        let item: Int
    }

    private var entries: [Entry] = []

    var least: Entry? { entries.first }

    mutating func insert(_ item: Int, key: Int) {
        let entry = Entry(key: key, item: item)
        var hole = entries.count
        entries.append(entry)
        while hole > 0, case let parent = (hole - 1) / 2, entries[parent].key > key {
            entries[hole] = entries[parent]
            hole = parent
        }
        entries[hole] = entry
    }

    mutating func removeLeast() {
        guard let moved = entries.popLast(), !entries.isEmpty else { return }
        var hole = 0
        while case var child = 2 * hole + 1, child < entries.count {
            if child + 1 < entries.count, entries[child + 1].key < entries[child].key { child += 1 }
            guard entries[child].key < moved.key else { break }
            entries[hole] = entries[child]
            hole = child
        }
        entries[hole] = moved
    }
}
