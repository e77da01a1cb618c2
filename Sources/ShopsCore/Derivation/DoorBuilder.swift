import StreetMap

/// Gathers each street's house numbers, from the places' addresses and from the map.
struct DoorBuilder {
    /// In metres, from a number to its street.
    private static let reach = 45.0

    let grid: StreetGrid
    let streets: StreetFinder

    /// By the name of the street.
    func doors(of places: [Place], and numbers: [TilePoints.HouseNumber]) -> [String: [KnownDoor]] {
        var doors: [String: [KnownDoor]] = [:]
        func add(_ run: ClosedRange<Int>, to street: String, at coordinate: Coordinate, isFromFeed: Bool) {
            doors[street, default: []] += stride(from: run.lowerBound, through: run.upperBound, by: 2).map {
                KnownDoor(number: $0, coordinate: coordinate, isFromFeed: isFromFeed)
            }
        }
        for place in places where place.source != Place.mapSource {
            guard let address = place.address, let coordinate = place.coordinate,
                let run = HouseNumbers.of(address: address), let street = street(of: address, at: coordinate)
            else { continue }
            add(run, to: street, at: coordinate, isFromFeed: true)
        }
        for number in numbers {
            guard let run = HouseNumbers.first(in: number.text[...]),
                let street = grid.nearest(to: number.point, within: Self.reach)
            else { continue }
            add(run, to: street, at: number.point.coordinate, isFromFeed: false)
        }
        return doors
    }

    /// The map's name for it, or the feed's. Nil when the map shows that the feed has put the place in another street.
    private func street(of address: String, at coordinate: Coordinate) -> String? {
        let name = StreetName(address: address)
        if let mapped = streets.nearest(name, to: coordinate), name.couldMean(StreetName(mapped)) { return mapped }
        let isMisplaced = streets.knows(name) && grid.nearest(to: MapPoint(coordinate), within: Self.reach) != nil
        return isMisplaced ? nil : String(StreetName.street(in: address))
    }
}
