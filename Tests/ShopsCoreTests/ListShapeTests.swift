import Foundation
import TestSupport
import Testing

@testable import ShopsCore

/// Files whose places are not simply their rows.
struct ListShapeTests {
    private static let door = Coordinate(latitude: 40.4163, longitude: -3.7058)

    private func places(_ text: String) throws -> [Place] {
        try Catalog([feed(text.utf8, at: "/feeds/list")]).entries.map(\.place)
    }

    @Test(arguments: [
        "rotulo;coordenada_x_local;coordenada_y_local\nA;440120,34;4474203,24",
        "Nombre;UTM X;UTM Y\nA;440.120,34;4.474.203,24", "name,X,Y\nA,\"440,120.34\",\"4,474,203.24\"",
        "name;Nord;Est\nA;4474203.24;440120.34", "name;Coordenadas\nA;30T 440120.34 4474203.24",
        "name;Länge;Breite\nA;-3,7058;40,4163", "name;WKT\nA;POINT (440120.34 4474203.24)",
        #"{"features": [{"properties": {"name": "A"}, "geometry": {"coordinates": [440120.34, 4474203.24]}}]}"#,
    ])
    func aPositionIsReadInMetresOrUnderAnyHeading(text: String) throws {
        #expect(try #require(places(text)[0].coordinate).distance(to: #require(Self.door)) < 0.05)
    }

    /// The reference is the transverse Mercator series of Snyder's "Map Projections: A Working Manual", page 61.
    @Test func theGridAgreesWithItsForwardProjection() throws {
        var random = SeededRandom(seed: 30)
        let (radius, e2) = (6_378_137.0, 0.006_694_380_022_9)
        for _ in 0..<200 {
            let spot = try #require(
                Coordinate(
                    latitude: .random(in: 39.9...41, using: &random),
                    longitude: .random(in: -4.4 ... -3, using: &random)))
            let phi = spot.latitude * .pi / 180
            let normal = radius / (1 - e2 * pow(sin(phi), 2)).squareRoot()
            let (t, c) = (pow(tan(phi), 2), e2 / (1 - e2) * pow(cos(phi), 2))
            let a = (spot.longitude + 3) * .pi / 180 * cos(phi)
            let arc = 6_367_449.1458 * phi - 16_038.5087 * sin(2 * phi) + 16.8326 * sin(4 * phi) - 0.022 * sin(6 * phi)
            let x: Double = normal * (a + (1 - t + c) * pow(a, 3) / 6)
            let y: Double = arc + normal * tan(phi) * (a * a / 2 + (5 - t + 9 * c) * pow(a, 4) / 24)
            let found = try #require(UTM.coordinate(easting: 500_000 + 0.9996 * x, northing: 0.9996 * y))
            #expect(found.distance(to: spot) < 0.05)
        }
    }

    @Test(arguments: [
        "rotulo;clase_vial_edificio;desc_vial_edificio;num_edificio\nA;Calle;Mayor;7",
        "Nombre;Tipo de vía;Nombre de la vía;Número\nA;Calle;Mayor;7", "Nombre;Wo\nA;Calle Mayor 7",
        "id_local;clase_vial_acceso;desc_vial_acceso;num_edificio;rotulo\n1;CALLE  ;MAYOR  ;7;A",
        #"[{"name": "A", "addr:street_address": "Calle Mayor 7"}]"#,
    ])
    func anAddressIsPutTogether(text: String) throws {
        #expect(try places(text).map(\.address) == ["Calle Mayor 7"])
    }

    @Test func aRotaHasOnePlaceForEachPharmacy() throws {
        let rows = (1...3).flatMap { ["0\($0)/01/2027;11;Calle Mayor, 7", "0\($0)/01/2027;12;Calle Toledo, 18"] }
        let named = try places((["Fecha;Farmacia;Direccion"] + rows).joined(separator: "\n"))
        #expect(named.map(\.name) == ["Farmacia 11", "Farmacia 12"])
        #expect(named.allSatisfy { !$0.isDated })
        #expect(try places((["Fecha;Turno;Direccion"] + rows).joined(separator: "\n")).count == 2)
    }

    @Test(arguments: [
        #"{"properties": {"name": "T"}, "layers": [{"features": [], "_umap_options": {"name": "E"}}, {"_umap_options": {"name": "Lunes"}, "features": [{"properties": {"name": "A"}, "geometry": {"coordinates": [-3.7058, 40.4163]}}]}]}"#,
        #"[{"name": "Lunes", "stops": [{"name": "A", "lat": 40.4163, "lon": -3.7058}]}]"#,
    ])
    func aLayerIsACategoryAndNotAPlace(text: String) throws {
        let found = try places(text)
        #expect(found.map(\.name) == ["A"])
        #expect(found.map(\.coordinate) == [Self.door])
        #expect(found[0].categories.map(\.spanishName) == ["Lunes"])
    }

    @Test(arguments: [
        #"{"items": [{"id": 1, "venue": {"id": "v", "name": "A", "location": {"lat": 40.4163, "lng": -3.7058}}}, {"id": 2, "venue": {"id": "v", "name": "A", "location": {"lat": 40.4163, "lng": -3.7058}}}]}"#,
        #"{"elements": [{"type": "area", "id": 3, "tags": {"name": "Madrid"}}, {"type": "node", "id": 1, "lat": 40.4163, "lon": -3.7058, "tags": {"name": "A"}}, {"type": "count", "tags": {"total": "1"}}]}"#,
        #"<osm version="0.6"><node id="1" lat="40.4163" lon="-3.7058"/><way id="2"><nd ref="1"/><tag k="name" v="A"/><tag k="shop" v="books"/></way><way id="3"><nd ref="1"/><tag k="name" v="Calle Mayor"/><tag k="highway" v="primary"/></way></osm>"#,
        "<kml><Placemark><name>A</name><address>Mayor 7</address><Point><coordinates/></Point><Track><coord>-3.7058 40.4163 0</coord></Track></Placemark><Placemark><name>Walk</name><LineString><coordinates>-3.7,40.4 -3.8,40.5</coordinates></LineString></Placemark></kml>",
    ])
    func onlyThePlaceIsTaken(text: String) throws {
        #expect(try places(text).map(\.name) == ["A"])
        #expect(try #require(places(text)[0].coordinate).distance(to: #require(Self.door)) < 0.05)
    }

    @Test(arguments: [
        "name;x_ed50;y_ed50\nA;440120;4474203", "name;utm\nA;29T 440120 4474203", "name;x;y;huso\nA;440120;4474203;29",
    ])
    func metresOnAnotherGridAreNotRead(text: String) throws {
        #expect(try places(text).map(\.coordinate) == [nil])
    }

    @Test(arguments: [("CP", "28801"), ("municipio_nombre", "Getafe")])
    func anotherTownStaysInTheAddress(heading: String, value: String) throws {
        #expect(
            try places("name;address;\(heading)\nA;Calle Mayor 7;\(value)").map(\.address) == [
                "Calle Mayor 7, \(value)"
            ])
    }

    @Test func aSecondTableHasItsOwnHeadings() throws {
        let found = try places("name;address\nA;Mayor 7\nRestaurantes;\n\naddress;name\nToledo 9;B")
        #expect(found.map { "\($0.name) \($0.address ?? "")" } == ["A Mayor 7", "B Toledo 9"])
        #expect(throws: FeedFault.tablesSideBySide) { try places("name;address;;name;address\nA;a;;B;b") }
    }

    @Test func aColumnOfDatesShowsThatItsMonthsComeFirst() throws {
        let found = try places("Event,Date,Venue\nA,1/5/2027,X\nB,1/25/2027,Y")
        #expect(found.map { $0.dates?.runs.first?.first?.iso } == ["2027-01-05", "2027-01-25"])
    }

    @Test func aRotasHoursAreNotThePharmacysOwn() throws {
        let entry = try feed("Fecha;Farmacia;Dirección;Horario\n02/01/2027;García;Mayor 7;24 h".utf8).entries[0]
        #expect(entry.details.hours.isEmpty && entry.details.labelled.map(\.line) == ["Fecha: 02/01/2027 24 h"])
    }

    @Test func aPlaceWithAListOfFeaturesIsStillAPlace() throws {
        #expect(try places(#"[{"name": "A", "features": ["wifi"]}, {"name": "B", "features": []}]"#).count == 2)
    }

    @Test func whatAnOldReleaseStoredKeepsItsPlaces() throws {
        func stored(_ text: String) throws -> [Place] {
            try Feed(stored: Array(text.utf8), origin: FeedOrigin(source: "a", location: "/shops")).entries.map(\.place)
        }
        #expect(try stored("name,branch,date\nA,Mayor,2019-03-01").map { "\($0.name) \($0.isDated)" } == ["A false"])
        let line = "<LineString><coordinates>-3.7,40.4 -3.8,40.5</coordinates></LineString>"
        #expect(try stored("<kml><Placemark><name>A</name>\(line)</Placemark></kml>").count == 1)
    }

    @Test func aBranchAndAKindAreKept() throws {
        #expect(try places(#"[{"name": "Ejemplo", "branch": "Mayor"}]"#).map(\.name) == ["Ejemplo (Mayor)"])
        let kind = "<ExtendedData><featureTypes><value>shop-books</value></featureTypes></ExtendedData>"
        #expect(
            try places("<kml><Placemark><name>A</name>\(kind)</Placemark></kml>")[0].categories.map(\.key) == ["books"])
    }

    @Test func anUnfinishedQueryIsRefusedUnlessAGuideAlreadyHasIt() throws {
        let reply =
            #"{"elements": [{"type": "node", "id": 1, "tags": {"name": "A"}}], "remark": "runtime error: Query timed out"}"#
        #expect(throws: FeedFault.unfinishedQuery) { try places(reply) }
        #expect(try Feed(stored: Array(reply.utf8), origin: FeedOrigin(source: "a", location: "/a")).entries.count == 1)
        #expect(throws: FeedFault.otherDatum) {
            try places(#"{"crs": {"properties": {"name": "EPSG:23030"}}, "features": []}"#)
        }
    }

    @Test(arguments: [
        "Casa Mira\nEl Rastro", "Tiendas\nCasa Mira\nRESTAURANTES\nEl Rastro\n",
        "Casa Mira, tienda\nEl Rastro, domingo",
        "# Madrid\n\n**Shops**\n- [ ] **Casa Mira**: turrón\n\nSunday\n---\n1. [El Rastro](https://example.org)",
        "[x] Casa Mira (turrón)\r\n[ ] El Rastro — early", "To see:\n• Casa Mira\n• El Rastro",
        "[12/10/26, 18:03:40] Ana: 1️⃣ Casa Mira\n12/10/26, 18:04 - Ana: El Rastro 👉 domingo",
    ])
    func aListOfNamesHasOnlyItsNames(text: String) throws {
        let list = try #require(try NameList(FeedText(received: Array(text.utf8))))
        #expect(
            list.items.filter { ![.heading, .nameOrHeading].contains($0.role) }.map { $0.readings.last?.name } == [
                "Casa Mira", "El Rastro",
            ])
        #expect(throws: FeedFault.unknownFormat) { try places(text) }
    }

    @Test(arguments: [
        "name\nCasa Mira", "Shop\nCasa Mira", "Casa Mira,40.4,-3.7\nB,40.5,-3.6", "Name, Why\nA, b", "[1]",
    ])
    func aTableIsNoListOfNames(text: String) throws {
        #expect(try NameList(FeedText(received: Array(text.utf8))) == nil)
    }
}
