import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

/// One tile over the centre, with a street across its middle. A unit of it is about 0.45 m.
struct EverydayTests {
    private static func point(_ tags: String, _ name: String?, _ x: Int, _ y: Int = 2_060) -> Synthetic.TileFeature {
        let parts = tags.split(separator: "/").map(String.init)
        let kind = [("class", parts[0]), ("subclass", parts[parts.count - 1])]
        return Synthetic.TileFeature("poi", kind + (name.map { [("name", $0)] } ?? []), [(x, y)])
    }

    private static func position(_ x: Int, _ y: Int = 2_060) -> Coordinate {
        MapPoint(x: 8_023 * 16_384 + Double(x) * 4, y: 6_177 * 16_384 + Double(y) * 4).coordinate
    }

    private static let points = [
        point("pharmacy", nil, 500), point("pharmacy", "Farmacia Ruiz", 900), point("pharmacy", "Margen", 4_110),
        point("cafe", "La Farmacia Verde", 600), point("waste_basket", nil, 700), point("bus/bus_stop", "Sol", 800),
        point("shop/wigs", "Pelo", 1_200), point("shop/wigs", "Pelo", 1_204), point("shop/vacant", nil, 1_300),
        point("library/books", "Librería Norte", 1_510), point("lodging/hotel", "Andén", 3_000),
        point("pharmacy", "Farmacia Cea", 3_510),
        Synthetic.TileFeature("housenumber", [("housenumber", "2")], [(400, 2_052)]),
        Synthetic.TileFeature("housenumber", [("housenumber", "197–199")], [(2_800, 2_040)]),
        Synthetic.TileFeature("housenumber", [("housenumber", "138-140")], [(3_900, 2_070)]),
    ]

    private static let shops = """
        [{"id": "books", "name": "Norte", "tags": "books", "address": "Calle Larga, 50", "hours": "L-S 10-20",
          "lat": \(position(1_500).latitude), "lon": \(position(1_500).longitude)},
         {"id": "chemist", "name": "Farmacia Cea", "tags": "traditional", "address": "Calle Larga, s/n, planta 90",
          "lat": \(position(3_500).latitude), "lon": \(position(3_500).longitude)},
         {"id": "inn", "name": "Regina", "lists": ["hotels"], "lat": 40.42, "lon": -3.7}]
        """

    private static func sync(_ points: [Synthetic.TileFeature], shops: String = shops, in scratch: Scratch) throws
        -> Guide
    {
        let map = "\(scratch.path)/\(points.count).mbtiles"
        let tile = Synthetic.streetTile() + Synthetic.tile(points)
        try Synthetic.writeMBTiles(to: map, tile: tile, metadata: ["attribution": "© Los mapas"])
        return try scratch.sync(Source(scratch.write("shops.json", shops.utf8)), map: MapSource(map))
    }

    private static let saved = Template { _ = try sync(points, in: $0) }

    private let guide: Guide

    init() throws {
        guide = try Self.saved.guide()
    }

    private func search(_ words: String, _ adjust: (inout PlaceQuery) -> Void = { _ in }) throws -> PlaceResults {
        var query = PlaceQuery(scope: .everything, language: .english, now: madrid("2026-10-21 12:00"))
        query.words = words
        adjust(&query)
        return try PlaceFinder(guide: guide).find(query)
    }

    @Test func whatAPersonGoesToIsListedOnce() throws {
        let names = try guide.places(in: .everyday, language: .english).map { $0.name(in: .english) }
        #expect(names == ["Andén", "Farmacia Ruiz", "La Farmacia Verde", "Pelo", "Pharmacy"])
    }

    @Test func aPointHasItsStreetItsCategoryAndTheMapsCredit() throws {
        let place = try #require(guide.places(in: .everyday).first { $0.name == "Farmacia" })
        #expect(place.address == "Calle Larga")
        #expect(place.categories.map(\.key) == ["pharmacy"])
        #expect(try guide.details(of: place).credit == "© Los mapas")
    }

    @Test func aCuratedPlaceGainsTheKindOfItsPoint() throws {
        #expect(try guide.place(id: "chemist")?.categories.map(\.key) == ["traditional", "pharmacy"])
    }

    /// The distance is in the tile's units, so 20 is 9 m and 120 is 54 m.
    @Test(arguments: [
        ("Tinta Libros Raros", "Tinta", 20, true), ("Tinta", "Tinta y Papel", 20, true),
        ("Casa Tinta Larga--Norte", "Casa Tinta", 20, true), ("Tinta Libros Raros", "Tinta", 120, false),
        ("Tinta Roja", "Tinta Azul", 20, false), ("Larga Libros Raros", "Larga", 20, false),
        ("Librería Tinta", "Librería", 20, false), ("Tinta", "Tinta 12", 20, false),
        ("Tinta", "Tinta Parking", 20, false),
    ])
    func aPointWithTheStartOfAShopsNameIsThatShop(shop: String, point: String, distance: Int, isOne: Bool) throws {
        let scratch = try Scratch()
        let door = Self.position(1_500)
        let feed = """
            [{"id": "books", "name": "\(shop)", "tags": "books", "address": "Calle Larga, 50",
              "lat": \(door.latitude), "lon": \(door.longitude)}]
            """
        let guide = try Self.sync([Self.point("library/books", point, 1_500 + distance)], shops: feed, in: scratch)
        #expect(try guide.places(in: .everyday).map(\.name) == (isOne ? [] : [point]))
    }

    @Test func idsOutlastARefreshThatAddsANamesake() throws {
        let refreshed = try Self.sync([Self.point("pharmacy", nil, 2_500)] + Self.points, in: Scratch())
        for place in try guide.places(in: .everyday) {
            #expect(try refreshed.place(id: place.id)?.coordinate == place.coordinate)
        }
    }

    @Test func aCuratedPlaceComesFirstUnlessTheNearestIsWanted() throws {
        #expect(try search("pharmacy").rows.first?.place.id == "chemist")
        let nearest = try search("pharmacy") {
            $0.origin = Self.position(0)
            $0.order = .distance
        }
        #expect(nearest.rows.map(\.place.name) == ["Farmacia", "Farmacia Ruiz", "Farmacia Cea"])
    }

    @Test func aFilterOnHoursSetsThemApart() throws {
        let results = try search("pharmacy") {
            $0.isOpenOnly = true
            $0.order = .distance
        }
        #expect(results.rows.isEmpty)
        #expect(results.mapPointsWithoutHoursCount == 2)
        #expect(results.unknownHours == 1)
    }

    @Test func aNewPlaceDoesNotCaptureAStationsName() throws {
        guard case .mapName(let name) = try Lookup(guide: guide).spot("andén").spot?.meaning else {
            Issue.record("It is no longer the station")
            return
        }
        #expect(name.kind == .metro)
    }

    @Test(arguments: ["andén station", "estación de Andén"]) func aStationIsFoundAsOne(_ text: String) throws {
        let spot = try #require(try Lookup(guide: guide).spot(text).spot)
        #expect(spot.coordinate.distance(to: Self.position(2_048, 2_048)) < 1)
    }

    @Test func bothNumbersOfADoorAreKept() throws {
        let spots = try ["calle larga 197", "calle larga 199"].map { try Lookup(guide: guide).spot($0).spot }
        #expect(spots.map(\.?.hasDoor) == [true, true])
    }

    @Test func aHotelIsFoundWithItsKind() throws {
        #expect(try Lookup(guide: guide).place("Hotel Regina").place?.id == "inn")
    }

    @Test(
        arguments: [
            ("Larga 2", 2, 400), ("C/ Larga nº 140, 3º", 140, 3_900), ("50 Calle Larga", 50, 1_500),
            ("Larga 61", 50, 1_500),
            ("Larga 90", nil, 2_048),
        ] as [(String, Int?, Int)])
    func aHouseNumberIsPlacedAsNearlyAsIsKnown(text: String, number: Int?, x: Int) throws {
        guard case .address(let address) = try Lookup(guide: guide).spot(text).spot?.meaning else {
            Issue.record("It is no address")
            return
        }
        #expect(address.placedNumber == number)
        #expect(address.coordinate.distance(to: Self.position(x)) < 10)
    }

    @Test(.enabled(if: Captures.areHere)) func theDenseTilesHoldTheirPharmaciesOnce() throws {
        let interests = try [(8_297, 10_749), (8_298, 10_748)].flatMap { x, row in
            let id = try #require(TileID(zoom: 14, x: x, y: 16_383 - row))
            let tile = StoredTile(body: try Captures.read("map/dense-tiles/14_\(x)_\(row).mvt"), id: id)
            return try #require(tile.points(within: [id.bounds])).interests
        }
        let entries = EverydayPlaces(streets: StreetGrid([]), credit: "").entries(of: interests, avoiding: [])
        #expect(entries.count { $0.place.categories.first?.key == "pharmacy" } == 94)
    }
}
