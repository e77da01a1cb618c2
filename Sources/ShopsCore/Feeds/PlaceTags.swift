import Platform

/// What the values of OpenStreetMap's `shop`, `amenity` and the like say of a place.
struct PlaceTags {
    private let values: [String]

    /// Under those keys, any other sort of text is somebody's own and says nothing here.
    init(_ texts: [String]) {
        values = texts.flatMap { $0.split(separator: ";").map(String.init) }.filter { value in
            value != "yes" && value.allSatisfy { ($0.isASCII && $0.isLowercase) || $0 == "_" }
        }
    }

    var isVacant: Bool { values.contains(where: MapKind.vacant.contains) }

    var kind: MapKind? { kinds.first }

    /// A value that the table of kinds lacks is a category of its own.
    var categories: [Category] {
        values.compactMap { value in
            let label = Capitals.sentence(value.folded)
            return Self.kind(of: value)?.category ?? Category(known: label + "s") ?? Category(label: label)
        }
    }

    var keywords: [String] { kinds.flatMap { [$0.spanishName, $0.englishName] } }

    private var kinds: [MapKind] { values.compactMap(Self.kind) }

    private static func kind(of value: String) -> MapKind? {
        MapKind.of(type: "", subtype: value)
    }
}
