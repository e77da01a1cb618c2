import Platform
import StreetMap

/// The point where two streets meet: `Gran Vía con Fuencarral`, `corner of Serrano and Goya`.
package struct Corner: Equatable, Sendable {
    private static let joiners: Set<String> = [
        "con", "y", "esquina", "esq", "and", "with", "at", "corner", "cruce", "x",
    ]
    /// Words that may stand beside a joiner, as in `esquina a` or `corner of`.
    private static let fillers = joiners.union(["a", "of", "the"])
    /// In metres. A side street may stop at the edge of a wide avenue, short of its middle line.
    private static let widestGap = 60.0
    /// A text with more words than this is not two streets.
    private static let mostWords = 16

    package let streets: [String]
    package let coordinate: Coordinate

    /// Tries each joining word in turn, since a street's own name may have one: `Ortega y Gasset con Serrano`.
    static func all(in text: String, guide: Guide) throws -> [Corner] {
        let words = TypedAddress.speltOut(text).replacing("&", with: " y ").replacing(" / ", with: " y ").foldedWords
        guard words.count <= mostWords else { return [] }
        let map = MapDAO(database: guide.database)
        func streets(_ words: ArraySlice<String>) throws -> [MapName] {
            let name = words.drop(while: fillers.contains).reversed().drop(while: fillers.contains).reversed()
            let street = TypedAddress.street(in: name.joined(separator: " "))
            return try GazetteerDAO(database: guide.database).streets(matching: street)
        }
        return try words.indices.filter { joiners.contains(words[$0]) }.flatMap { joint -> [Corner] in
            let others = try streets(words[(joint + 1)...])
            guard !others.isEmpty else { return [] }
            return try streets(words[..<joint]).flatMap { one in
                try others.filter { $0.name != one.name }.compactMap { other in
                    try meeting(of: map.lines(named: one.name), and: map.lines(named: other.name)).map {
                        Corner(streets: [one.name, other.name], coordinate: $0.coordinate)
                    }
                }
            }
        }
    }

    /// Every town has the same street names, so the meeting nearest to the centre of Madrid is taken.
    private static func meeting(of one: [Polyline], and other: [Polyline]) -> MapPoint? {
        let center = MapPoint(Madrid.center)
        let meetings = one.flatMap { line in other.compactMap { line.closestApproach(to: $0) } }.filter {
            $0.gap * $0.point.metresPerUnit <= widestGap
        }
        return meetings.map(\.point).min { $0.distance(to: center) < $1.distance(to: center) }
    }
}
