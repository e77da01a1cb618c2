/// A name on the map that can stand for a position.
package struct MapName: Equatable, Sendable {
    /// The raw values are stored, and mean nothing else.
    package enum Kind: Int, Sendable {
        case metro = 0
        case square = 1
        case neighbourhood = 2
        case street = 3
        case park = 4

        /// The order in which a name is taken when it could mean several.
        static let precedence: [Kind] = [.metro, .square, .neighbourhood, .street, .park]
    }

    package let kind: Kind
    package let name: String
    package let coordinate: Coordinate
}
