/// A round distance, and the columns that it spans in a view.
package struct ScaleBar: Equatable, Sendable {
    package let metres: Int
    package let columns: Int

    /// The longest of 1, 2 or 5 times a power of ten that takes at most `widest` columns.
    package init(viewport: Viewport, widest: Int) {
        let lengths = sequence(first: 1) { $0 < 10_000_000 ? $0 * 10 : nil }.flatMap { [$0, 2 * $0, 5 * $0] }
        metres = lengths.last { Double($0) / viewport.metresPerColumn <= Double(widest) } ?? 1
        columns = max(2, Int(min(Double(widest), (Double(metres) / viewport.metresPerColumn).rounded())))
    }
}
