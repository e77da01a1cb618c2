/// The ground within some distance of a position.
package struct Circle: Sendable {
    private let center: Coordinate
    private let metres: Double
    private let box: (south: Double, north: Double, west: Double, east: Double)

    package init(around center: Coordinate, metres: Double) {
        self.center = center
        self.metres = metres
        box = center.box(metres: metres)
    }

    /// A distance takes four sines and cosines, so the box rules out what it can first.
    package func contains(_ position: Coordinate) -> Bool {
        let isInBand = box.south <= position.latitude && position.latitude <= box.north
        let isInBox = isInBand && box.west <= position.longitude && position.longitude <= box.east
        return isInBox && center.distance(to: position) <= metres
    }
}
