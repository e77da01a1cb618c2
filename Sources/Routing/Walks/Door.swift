import StreetMap

/// Where a walk starts or ends.
package struct Door: Hashable, Sendable {
    package let coordinate: Coordinate
    /// The street that it opens on, where that is known. The nearest may be the one behind the building.
    package let street: StreetName?
    /// Whether it is a metro station, so that a train may be taken with no walk.
    package let isStation: Bool

    package init(_ coordinate: Coordinate, street: StreetName? = nil, isStation: Bool = false) {
        self.isStation = isStation
        self.coordinate = coordinate
        self.street = street
    }

    /// Whether a street of that name is known to be its own.
    func opens(on name: String?) -> Bool {
        guard let street, let name else { return false }
        return street.couldMean(StreetName(name))
    }
}
