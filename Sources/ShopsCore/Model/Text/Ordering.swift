import Platform

extension Sequence {
    /// Keeps only the first element for each key, in the original order.
    @inlinable package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }

    @inlinable package func uniqued() -> [Element] where Element: Hashable {
        uniqued { $0 }
    }
}

extension Array {
    /// Sorts in Spanish alphabetical order. Elements with the same name keep their order.
    package func alphabetical(by name: (Element) -> String) -> [Element] {
        let keys = map { name($0).spanishSortKey }
        return indices.sorted { keys[$0].lexicographicallyPrecedes(keys[$1]) }.map { self[$0] }
    }
}
