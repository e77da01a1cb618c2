import StreetMap

/// Where a walk starts or ends.
package struct Door: Hashable, Sendable {
    package let coordinate: Coordinate
    /// The street that it opens on, where that is known. The nearest may be the one behind the building.
    package let street: StreetName?

    package init(_ coordinate: Coordinate, street: StreetName? = nil) {
        self.coordinate = coordinate
        self.street = street
    }
}
