import Routing
import TestSupport
import Testing

@testable import ShopsCore

struct LookupTests {
    private static let saved = Template {
        try $0.sync(
            json: """
                [{"id": "foundation", "name": "Fundación Botín", "lists": ["activities"]},
                 {"id": "restaurant", "name": "Botín", "lists": ["restaurants"]},
                 {"id": "shop", "name": "Luna", "address": "Mayor 1"},
                 {"id": "bar", "name": "Luna", "address": "Toledo 9", "lists": ["nightlife"]},
                 {"id": "hats", "name": "Sombreros Medrano"},
                 {"id": "hotel", "name": "Hostal Medrano", "lists": ["hotels"]},
                 {"id": "branch", "name": "Loewe (Serrano)"},
                 {"id": "cafe", "name": "Loewe", "lists": ["restaurants"]},
                 {"id": "museum", "name": "Museo Cerralbo", "lists": ["activities"]},
                 {"id": "gardens", "name": "Jardines de Sabatini", "lists": ["activities"]},
                 {"id": "terrace", "name": "Terraza de Sabatini", "lists": ["nightlife"]},
                 {"id": "museum-shop", "name": "Tienda Oficial del Cerralbo"}]
                """)
    }

    @Test(arguments: [
        ("botín", ["restaurant"]), ("luna", ["shop"]), ("medrano", ["hats"]), ("loewe", ["cafe"]),
        ("cerralbo", ["museum", "museum-shop"]), ("sabatini", ["gardens"]),
    ])
    func anExactNameComesFirstAndThenAShop(name: String, ids: [String]) throws {
        #expect(try Lookup(guide: Self.saved.guide()).place(name).meanings.map(\.label) == ids)
    }

    private func sample(_ text: String) throws -> Lookup.Answer {
        try Lookup(guide: Template.sample.guide()).spot(text)
    }

    @Test(arguments: [
        ("Las Rosas", "metro Las Rosas"), ("plaza de castilla", "metro Plaza de Castilla"), ("atocha", "metro Atocha"),
        ("Sol, Madrid", "metro Sol"), ("Madrid Barajas (MAD) T4", "Aeropuerto de Barajas, T4"),
        ("google.com/maps/dir/Sol/Metro+Goya/@40.43,-3.72,15z", "metro Goya"),
        ("metro barajas", "metro Barajas"), ("estación de metro de Sol", "metro Sol"), ("serrano", "metro Serrano"),
        ("Puerta de Atocha", "Estación de Atocha"), ("atocha station", "Estación de Atocha"),
        ("MADRID-CHAMARTÍN-CLARA CAMPOAMOR", "Estación de Chamartín"), ("T4", "Aeropuerto de Barajas, T4"),
        ("barajas", "Aeropuerto de Barajas (T1, T2 y T3)"), ("the airport", "Aeropuerto de Barajas (T1, T2 y T3)"),
        ("Madrid Barajas Airport Terminal 1", "Aeropuerto de Barajas, T1"),
        ("méndez álvaro bus station", "Estación Sur de Autobuses"), ("c/ serrano", "street Calle de Serrano"),
        ("Calle de Fuencarral, Malasaña", "street Calle de Fuencarral"), ("P.º del Prado, 8", "Paseo del Prado 8"),
        ("Calle Atocha n.º 34, 2º izq, 28012 Madrid", "Calle de Atocha 34"),
        ("Gran Vía con Fuencarral", "Gran Vía + Calle de Fuencarral"),
        ("corner of Serrano and Goya", "Calle de Serrano + Calle de Goya"),
    ])
    func aWhereMeansWhatPeopleMean(text: String, label: String) throws {
        let reading = try #require(try sample(text).reading)
        #expect(reading.meaning.label == label)
        #expect(!reading.isCorrected)
    }

    @Test func everyStationIsFoundAfterTheWordMetro() throws {
        let lookup = Lookup(guide: try Template.sample.guide())
        for station in MetroNetwork.madrid.stations {
            let spot = try lookup.spot("metro " + station.name.folded).spot
            #expect(spot?.meaning.label.folded == "metro " + station.name.folded)
        }
    }

    @Test(arguments: ["Royal Palace of Madrid", "prado", "thyssen", "reina sofia"])
    func aFamousSightGoesByAShorterName(text: String) throws {
        #expect(try Lookup(guide: Template.sample.guide()).place(text).place?.isHighlight == true)
    }

    @Test(arguments: [
        ("Plaza 2 de Mayo", "Plaza dos de Mayo"), ("C/ 12 de Octubre, 3", "C/ doce de Octubre, 3"),
        ("Mayor 12", "Mayor 12"),
    ])
    func aDateInAStreetsNameIsNoHouseNumber(typed: String, speltOut: String) {
        #expect(TypedAddress.speltOut(typed) == speltOut)
    }

    @Test func closeReadingsAreLeftToTheUser() throws {
        #expect(try sample("fuencarral").meanings.map(\.label) == ["metro Fuencarral", "street Calle de Fuencarral"])
    }

    @Test func aPhraseInASearchTakesTheMostCentralReading() throws {
        var query = PlaceQuery(scope: .everything, language: .english)
        query.words = "shoes near fuencarral"
        let origin = try UnderstoodQuery(query, in: Template.sample.guide()).query.origin
        #expect(try origin == #require(try sample("calle fuencarral").spot).coordinate)
    }

    @Test func onlyAPlainTypoIsCorrected() throws {
        let reading = try #require(try sample("tirso de molna").reading)
        #expect(reading.meaning.label == "metro Tirso de Molina" && reading.isCorrected)
        #expect(try sample("calle de la patata") == .none)
        #expect(try sample("trso de mlina") == .none)
    }

    @Test(arguments: ["casa", "la casa", "my hotel", "trabajo"]) func aHomeWordIsOnlyAnOwnPlace(text: String) throws {
        #expect(try sample(text) == .noOwnPlace)
    }

    @Test(arguments: [
        ("Calle Mayor 10, Alcorcón", "Alcorcón"), ("calle mayor 10 getafe", "getafe"), ("Calle Mayor (Parla)", "Parla"),
        ("Calle Mayor, 10, 28921", "28921"),
    ])
    func anAddressInAnotherTownIsNotPlaced(text: String, town: String) throws {
        #expect(try sample(text) == .elsewhere(town))
    }

    @Test(arguments: [
        "geo:0,0?q=40.4142,-3.7076(Casa)", "geo:40.4142,-3.7076;u=30",
        "https://maps.apple.com/?ll=40.4142,-3.7076&q=Casa",
        "https://www.google.com/maps/place/Casa/@40.41,-3.7,17z/data=!3d40.4142!4d-3.7076", "-3.7076,40.4142",
        "www.openstreetmap.org/?mlat=40.4142&mlon=-3.7076#map=15/40.4/-3.7",
    ])
    func aLinkGivesItsPin(text: String) throws {
        #expect(try sample(text).spot?.coordinate.text == "40.4142,-3.7076")
    }

    @Test func aPositionThatCannotBeMeantIsNotTaken() throws {
        let meant = try #require(Coordinate(latitude: 40.4168, longitude: -3.7038))
        #expect(try sample("40.4168,3.7038") == .lacksMinus(meant: meant))
        #expect(try sample("3.7038,40.4168") == .lacksMinus(meant: meant))
        #expect(try ["geo:0,0", "0,0", "https://maps.app.goo.gl/abc"].allSatisfy { try sample($0) == .badPosition })
    }
}

extension Lookup.Answer {
    fileprivate var meanings: [Spot.Meaning] {
        if case .several(let meanings) = self { meanings } else { [reading?.meaning].compactMap(\.self) }
    }
}

extension Spot.Meaning {
    fileprivate var label: String {
        switch self {
        case .position(let coordinate): coordinate.text
        case .place(let place): place.id
        case .hub(let hub): hub.spanish
        case .mapName(let name): "\(name.kind) \(name.name)"
        case .address(let address): "\(address.street) \(address.number)"
        case .corner(let corner): corner.streets.joined(separator: " + ")
        }
    }
}
