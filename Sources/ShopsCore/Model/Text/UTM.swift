import Foundation
import StreetMap

/// Positions in metres on the grid that the city's tables use: UTM zone 30 on ETRS89, or EPSG:25830.
enum UTM {
    private static let centralMeridian = -3.0
    private static let falseEasting = 500_000.0
    private static let scale = 0.9996
    /// The GRS 80 ellipsoid.
    private static let radius = 6_378_137.0
    private static let flattening = 1 / 298.257_222_101

    /// Reads an easting and a northing, in either order. A number does not say which zone it is in, so this returns nil
    /// for a position that is not near Madrid.
    static func coordinate(_ first: String, _ second: String) -> Coordinate? {
        for (east, north) in [(first, second), (second, first)] {
            guard let x = metres(east, digits: 6), let y = metres(north, digits: 7) else { continue }
            if let found = coordinate(easting: x, northing: y), Madrid.isNear(found) { return found }
        }
        return nil
    }

    /// Reads both numbers from one text, such as `440120, 4474203` or `30T 440120 4474203`.
    static func coordinate(pair: String) -> Coordinate? {
        let separators = pair.contains(where: " ;".contains) ? " ;" : ","
        let parts = pair.split(whereSeparator: separators.contains).map(String.init)
        let numbers = Array(parts.drop(while: ["UTM", "30", "30T", "30N"].contains))
        return numbers.count == 2 ? coordinate(numbers[0], numbers[1]) : nil
    }

    /// Inverts the projection by Krüger's series, whose first two terms are good to a few millimetres.
    static func coordinate(easting: Double, northing: Double) -> Coordinate? {
        let n = flattening / (2 - flattening)
        let unit = scale * radius / (1 + n) * (1 + n * n / 4)
        let (north, east) = (northing / unit, (easting - falseEasting) / unit)
        var (xi, eta) = (north, east)
        for (multiple, beta) in [(2.0, n / 2 - 2 * n * n / 3 + 37 * n * n * n / 96), (4, n * n / 48 + n * n * n / 15)] {
            xi -= beta * sin(multiple * north) * cosh(multiple * east)
            eta -= beta * cos(multiple * north) * sinh(multiple * east)
        }
        let conformal = asin(sin(xi) / cosh(eta))
        var latitude = conformal
        let deltas = [2 * n - 2 * n * n / 3 - 2 * n * n * n, 7 * n * n / 3 - 8 * n * n * n / 5, 56 * n * n * n / 15]
        for (multiple, delta) in zip([2.0, 4, 6], deltas) {
            latitude += delta * sin(multiple * conformal)
        }
        let longitude = centralMeridian + atan2(sinh(eta), cos(xi)) * 180 / .pi
        return Coordinate(latitude: (latitude * 180 / .pi).toSevenDecimals, longitude: longitude.toSevenDecimals)
    }

    /// Reads a number whose whole part has this many digits. That settles whether a point or a comma marks its
    /// thousands or its decimals: `440.120,34`, `440,120.34` and `440120,34` are the same.
    private static func metres(_ text: String, digits: Int) -> Double? {
        var groups = text.split(whereSeparator: "., ".contains)[...]
        guard groups.allSatisfy({ $0.utf8.allSatisfy(\.isASCIIDigit) }), var whole = groups.popFirst() else {
            return nil
        }
        while whole.count < digits, groups.first?.count == 3 { whole += groups.removeFirst() }
        return whole.count == digits && groups.count <= 1 ? Double("\(whole).\(groups.first ?? "0")") : nil
    }
}
