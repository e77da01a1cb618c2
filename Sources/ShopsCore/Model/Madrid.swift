import Platform
import Routing
import StreetMap

/// Built-in facts about the city, which need no download.
package enum Madrid {
    /// Puerta del Sol.
    package static let center: Coordinate = Coordinate(clampingLatitude: 40.41688, longitude: -3.70345)

    /// Two corners of central Madrid: from the river to beyond the M-30, and from Legazpi to Chamartín.
    static let central: [Coordinate] = [
        Coordinate(clampingLatitude: 40.38, longitude: -3.745), Coordinate(clampingLatitude: 40.475, longitude: -3.645),
    ]

    /// The postcodes of the city, without the other towns of its region.
    static let postcodes = 28_001...28_055

    /// Other places that a visitor's list may include: the region's towns, the usual day trips and Spain's cities.
    private static let otherTowns = Set(Resource.table("towns").flatMap { $0.items(0) }.map(\.folded))

    /// The streets that make an overview recognisable.
    static let landmarkStreets: Set<String> = [
        "Gran Vía", "Calle Gran Vía", "Calle de Alcalá", "Paseo de la Castellana", "Paseo de Recoletos",
        "Paseo del Prado", "Calle de la Princesa", "Calle Mayor", "Calle de Atocha",
    ]

    /// Whether a text ends with the name of another town, as `Day trip to Toledo` does and `Calle de Toledo` does not.
    static func namesOtherTown(_ text: String) -> Bool {
        let words = text.foldedWords
        guard !words.contains(where: { StreetName.type(of: $0) != nil || $0 == "puerta" }) else { return false }
        return words.indices.suffix(4).contains { otherTowns.contains(words[$0...].joined(separator: " ")) }
    }

    static func isCentral(_ coordinate: Coordinate) -> Bool {
        (central[0].latitude...central[1].latitude).contains(coordinate.latitude)
            && (central[0].longitude...central[1].longitude).contains(coordinate.longitude)
    }

    /// Whether a position is in the city or its region.
    package static func isNear(_ coordinate: Coordinate) -> Bool {
        coordinate.distance(to: center) < 80_000
    }
}

extension Coordinate {
    /// This position with a minus before its longitude, if that puts it near Madrid. It also mends `3.70,40.42`, where
    /// the minus is missing and the two numbers are swapped.
    var mirroredIntoMadrid: Coordinate? {
        guard let mirrored = Coordinate(latitude: latitude, longitude: -longitude) else { return nil }
        return Madrid.isNear(mirrored)
            ? mirrored : Coordinate(latitude: -latitude, longitude: longitude)?.swappedIntoMadrid
    }

    /// This position with latitude and longitude exchanged, as in GeoJSON, if that puts it near Madrid.
    package var swappedIntoMadrid: Coordinate? {
        Coordinate(latitude: longitude, longitude: latitude).flatMap { Madrid.isNear($0) ? $0 : nil }
    }
}
