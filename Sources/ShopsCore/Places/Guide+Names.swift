import Platform

/// The names that a shell can complete.
extension Guide {
    /// Returns the places whose name or id begins with a text, the user's own first. A letter or two would match
    /// thousands of map points, so those are left out until there are more.
    package func places(beginning text: String) throws -> [Place] {
        let withMapPoints = text.count >= PlaceFinder.fewestLettersForMapPoints
        let holders = [own?.places, placeDAO].compactMap(\.self)
        return try holders.flatMap { try $0.places(beginning: text, withMapPoints: withMapPoints) }.uniqued(by: \.key)
    }

    /// Returns the names of the map's stations, squares, parks and neighbourhoods.
    package func landmarkNames() throws -> [String] {
        try GazetteerDAO(database: database).namesOtherThanStreets()
    }
}
