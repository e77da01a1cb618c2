/// What the user can change of any place. The raw values are stored.
package enum PlacePart: String, CaseIterable, Sendable {
    case name, address, position, hours, categories
    /// Whether it has closed down.
    case closure
}

/// New values for some parts of a place. Nil leaves a part as it is. An empty text or list, or `.some(nil)`, removes it.
package struct PlaceChange: Equatable, Sendable {
    package var name: String?
    package var address: String?
    package var coordinate: Coordinate??
    package var hours: String?
    package var categories: [Category]?
    package var isClosedDown: Bool?

    package init() {}
}
