import CTables

/// A file of `Sources/CTables/tables`, as it was compiled in. Its first lines say what its fields are.
package enum DataTable: String, CaseIterable, Sendable {
    case categories, highlights, holidays, metro
    case mapKinds = "map-kinds"

    package var rows: [TableRow] { TableRow.rows(in: text) }

    package var text: String {
        let file =
            switch self {
            case .categories: ctables_categories()
            case .highlights: ctables_highlights()
            case .holidays: ctables_holidays()
            case .metro: ctables_metro()
            case .mapKinds: ctables_map_kinds()
            }
        return String(decoding: UnsafeBufferPointer(start: file.bytes, count: file.length), as: UTF8.self)
    }
}
