extension Sequence {
    /// The first of each that share a key, in order.
    package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }

    package func uniqued() -> [Element] where Element: Hashable {
        uniqued { $0 }
    }
}
