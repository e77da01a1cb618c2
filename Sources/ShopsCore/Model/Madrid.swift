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

    /// The streets that make an overview recognisable.
    static let landmarkStreets: Set<String> = [
        "Gran Vía", "Calle Gran Vía", "Calle de Alcalá", "Paseo de la Castellana", "Paseo de Recoletos",
        "Paseo del Prado", "Calle de la Princesa", "Calle Mayor", "Calle de Atocha",
    ]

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
    /// This position with a minus before its longitude, if that puts it near Madrid.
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
