import StreetMap

/// As much of a place as it takes to count it, order it by distance and pin it.
package struct PlaceStub: Sendable {
    package let key: Int
    package let point: MapPoint?
    let categories: [Category]
}

extension PlaceStub {
    init(_ place: Place) {
        self.init(key: place.key, point: place.coordinate.map(MapPoint.init), categories: place.categories)
    }
}
