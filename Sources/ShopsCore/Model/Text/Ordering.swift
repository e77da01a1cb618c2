import Platform

extension Sequence {
    /// The first of each that share a key, in order.
    @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }

    @inlinable package func uniqued() -> [Element] where Element: Hashable {
        uniqued { $0 }
    }
}

extension Array {
    /// In Spanish alphabetical order. Namesakes stay as they were.
    package func alphabetical(by name: (Element) -> String) -> [Element] {
        let keys = map { name($0).spanishSortKey }
        return indices.sorted { keys[$0].lexicographicallyPrecedes(keys[$1]) }.map { self[$0] }
    }
}
