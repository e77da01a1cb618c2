import Platform

/// Finds the places of a file among those that it gave before.
enum FilePairing {
    private typealias Mark = @Sendable (OwnPlace) -> [String?]

    /// What two records may have in common, the surest first. One that lacks any part of a mark is not paired by it.
    private static let marks: [Mark] = [
        { [$0.idInFile, $0.given.name.folded] },
        { [$0.given.name.folded, $0.given.address?.folded ?? "", $0.given.coordinate?.text ?? ""] },
        { [$0.idInFile, $0.given.coordinate?.text] },
        { [$0.idInFile, $0.given.address?.folded] },
        { [$0.given.name.folded, $0.given.coordinate?.text] },
        { [$0.given.name.folded, $0.given.address?.folded] },
        { [$0.place.hasBorrowedName ? nil : $0.given.name.folded] },
        { [$0.given.coordinate?.text] },
        { [$0.given.address?.folded] },
    ]
    /// By these first marks, equals pair off in order. By the rest, only a record with no rival does.
    private static let sureMarks = 2
    /// These last ones would also pair two branches of a chain, or two stalls of a market.
    private static let weakMarks = 3

    /// For each new record that was there before, by its position, the position of the old one.
    static func pairs(of new: [OwnPlace], with old: [OwnPlace]) -> [Int: Int] {
        var pairs: [Int: Int] = [:]
        let isSamePath = new.first?.path != nil && old.contains { $0.path == new.first?.path }
        for (rank, mark) in marks.enumerated() {
            // Another file may have the same name, so it must show that it is the same before those are trusted.
            if rank == marks.count - weakMarks, !isSamePath, 2 * pairs.count < old.count { break }
            let taken = Set(pairs.values)
            let olds = Dictionary(grouping: old.indices.filter { !taken.contains($0) }) { mark(old[$0]) }
            let news = Dictionary(grouping: new.indices.filter { pairs[$0] == nil }) { mark(new[$0]) }
            for (parts, indices) in news where !parts.contains(nil) {
                let earlier = olds[parts] ?? []
                guard rank < sureMarks || (indices.count == 1 && earlier.count == 1) else { continue }
                pairs.merge(zip(indices, earlier), uniquingKeysWith: { first, _ in first })
            }
        }
        return pairs
    }
}
