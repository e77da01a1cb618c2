import Foundation
import OpeningHours
import TestSupport
import Testing

@testable import ShopsCore

private let door = Coordinate(latitude: 40.4163, longitude: -3.7058)

private func entries(_ text: String, named name: String = "list") throws -> [Entry] {
    try feed(text.utf8, at: "/feeds/" + name).entries
}

private func metres(from place: Place, to latitude: Double, _ longitude: Double) throws -> Double {
    try #require(place.coordinate).distance(to: #require(Coordinate(latitude: latitude, longitude: longitude)))
}

struct SpreadsheetTests {
    @Test(arguments: [
        "name,address,latitude,longitude\nLa Ñ,\"Mayor, 7\",40.4163,-3.7058",
        "\u{FEFF}NOMBRE;Dirección;Latitud;Longitud\r\nLa Ñ;Mayor, 7;40,4163;-3,7058\r\n",
        "Mis tiendas\n\nTienda\tDomicilio\tCoordenadas\n\t\t\nLa Ñ\tMayor, 7\t40.4163, -3.7058\n\nTotal\t\t1",
        "sep=|\nShop name|Full address|Lat|Lng\r La Ñ | Mayor, 7 |-3.7058|40.4163",
        "Nombre de la tienda;Dirección;Dónde\nLa Ñ;Mayor, 7;https://maps.example/place/X/@40.5,-3.6,17z/data=!3d40.4163!4d-3.7058",
        "Title,Location,URL\nLa Ñ,\"Mayor, 7\",\"https://maps.example/search/40.4163,-3.7058\"",
        "WKT,nombre,dirección\n\"POINT (-3.7058 40.4163)\",La Ñ,\"Mayor, 7\"",
        "X,Y,name,address\n-3.7058,40.4163,La Ñ,\"Mayor, 7\"\n",
        "name,address,lat,lon\n-----\nLa Ñ,\"Mayor, 7\",40.4163,-3.7058\n```",
        "\tname\taddress\tlat\tlon\n0\tLa Ñ\tMayor, 7\t40.4163\t-3.7058",
    ])
    func everyWayOfSavingATableGivesTheSamePlace(text: String) throws {
        let places = try entries(text).map(\.place)
        #expect(places.map(\.name) == ["La Ñ"])
        #expect(places.map(\.address) == ["Mayor, 7"])
        #expect(places.map(\.coordinate) == [door])
    }

    @Test func aCellMayHoldQuotesAndLineBreaks() throws {
        let read = try entries(
            "name;notes\n\"El \"\"Rincón\"\"\";\"one;\ntwo <b>\"\n\"Ojalá\" bar;'=1+1\n\"La \"Otra\" casa\";x")
        #expect(read.map(\.place.name) == ["El \"Rincón\"", "\"Ojalá\" bar", "La \"Otra\" casa"])
        #expect(read.map(\.notes) == [["one;\ntwo <b>"], ["=1+1"], ["x"]])
    }

    @Test func degreesMayHaveMinutesAndSeconds() throws {
        let place = try entries("name;gps\nA;40°30'00\"N 3°45'36\"W")[0].place
        #expect(try metres(from: place, to: 40.5, -3.76) < 0.01)
    }

    @Test(arguments: [
        ("name,lat,lon\nA,40,41,-3,70", FeedFault.raggedRow(line: 2, column: 4)),
        ("name,note\nA,\"x\ny\"\nB,\"open\nC,\"shut\"", .unclosedQuote(line: 4, column: 2)),
        ("name,address,lat,lon,note\nA,Mayor, 30,40.4,-3.7,\nB,Sol,40.4,-3.7,", .raggedRow(line: 2, column: 6)),
        ("-3.7,40.4,Botones\n-3.6,40.5,Otra", .noHeader(["-3.7", "40.4", "Botones"])),
        ("What is in a name\nand other thoughts", .unknownFormat), ("name,address\n", .noRecords),
        ("```json\n[{\"name\": \"A\", \"address\": \"B\"}]\n```", .unknownFormat),
    ])
    func anAmbiguousTableIsRefusedWithItsCause(text: String, fault: FeedFault) {
        #expect(throws: fault) { try feed(text.utf8) }
    }

    @Test func oneRaggedRowAmongManyCostsOnlyItself() throws {
        let read = try feed(("name,address\nBad,Mayor,7\n" + (1...30).map { "Shop \($0),Mayor\n" }.joined()).utf8)
        #expect(read.entries.count == 30)
        #expect(read.problems.map(\.kind) == [.raggedRow])
        #expect(read.problems.map(\.line) == [2])
    }

    @Test func theOtherColumnsThatHeldSomethingAreKeptOrNamed() throws {
        let columns = try feed("name,budget,blank,,title\nA,30,,x,B".utf8).columns
        #expect(columns.kept == ["budget", "#4"])
        #expect(columns.unused == ["title"])
    }

    @Test func aRowOfDataIsNeverTakenForTheHeader() throws {
        #expect(
            try entries("Name,Why\nPepa,good\nHotel,phone\nLhardy,soup").map(\.place.name) == [
                "Pepa", "Hotel", "Lhardy",
            ])
    }

    @Test(arguments: [
        "\"Shop\",\"Dirección web\",\"Calle\",\"Long story\",\"Google Maps URL\"\nA,a.es,Mayor,x,\"http://m.es/?q=40.4163,-3.7058\"",
        #"[{"name":"A","web_address":"a.es","addr:street":"Mayor","long_description":"x","location":"40.4163,-3.7058"}]"#,
        #"[{"name":"A","location":{"address":"Mayor","coordinates":{"lat":40.4163,"lng":-3.7058}}}]"#,
        #"[{"name":"A","location":{"type":"Point","address":"Mayor","coordinates":[-3.7058,40.4163]}}]"#,
    ])
    func aKeyThatOnlyLooksLikeAnotherMisleadsNothing(text: String) throws {
        let read = try feed(text.utf8)
        #expect(read.entries.map(\.place.name) == ["A"])
        #expect(read.entries[0].place.address == "Mayor")
        #expect(read.entries[0].place.coordinate == door)
        #expect(read.problems == [])
    }

    @Test func anotherTownIsPartOfTheAddress() throws {
        let read = try entries("nombre;calle;número;ciudad\nA;Mayor;7;Madrid\nB;Mayor;7;Getafe")
        #expect(read.map(\.place.address) == ["Mayor 7", "Mayor 7, Getafe"])
    }
}

struct MapFileTests {
    private let kml = """
        <kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder><name>Librerías</name>
        <Placemark><name>A</name><ExtendedData><Data name="Horario"><value>L-V 9-14</value></Data></ExtendedData>
        <Point><coordinates> -3.7058, 40.4163,0 </coordinates></Point></Placemark>
        <Placemark><Point><coordinates>-3.7,40.4</coordinates></Point></Placemark></Folder>
        <Placemark><Point><coordinates>-3.7,40.4</coordinates></Point></Placemark>
        <Placemark><Point><coordinates>-3.7,40.4</coordinates></Point></Placemark></Document></kml>
        """

    @Test func aFolderIsACategoryAndNamesWhatHasNoName() throws {
        let read = try Catalog([feed(kml.utf8, at: "/feeds/bike_racks.kml")]).entries
        #expect(read.map(\.place.name) == ["A", "Librerías", "Bike racks", "Bike racks"])
        #expect(read.map(\.place.categories.first?.key) == ["books", "books", nil, nil])
        #expect(read[0].place.coordinate == door)
        #expect(read[0].details.hours.spanish == "L-V 9-14")
    }

    @Test func markupThatNobodyEscapedKeepsItsOrder() throws {
        let read = try entries(
            "<kml><Placemark><name>A</name><description>Do <b>not</b> go</description></Placemark></kml>")
        #expect(read[0].details.description[.english] == "Do not go")
    }

    @Test func aKMZIsEachOfItsKMLFiles() throws {
        let members = [("doc.kml", "<kml/>"), ("files/a.kml", kml), ("__MACOSX/._a.kml", "junk"), ("a.png", "x")]
        let zip = StoredZip.bytes(of: members.map { ($0, Array($1.utf8)) })
        #expect(try feed(zip).entries.count == 4)
        #expect(throws: FeedFault.cutShort) { try feed(zip.dropLast(30)) }
        #expect(throws: FeedFault.cutShort) { try feed(zip.map { $0 == UInt8(ascii: "V") ? 0x57 : $0 }) }
        #expect(throws: FeedFault.badXML(line: 1)) { try feed(StoredZip.bytes(of: [("xl/workbook.xml", [])])) }
    }

    @Test(.enabled(if: Run.canTest(with: "python3"))) func aKMZIsCountedUnpacked() throws {
        let scratch = try Scratch()
        let script =
            "import sys,zipfile; zipfile.ZipFile(sys.argv[1],'w',8).writestr('doc.kml',b' '*\(Limits.feedBytes + 1))"
        try Run(["python3", "-c", script, scratch.path + "/big.kmz"]).succeed()
        let bytes = try Data(contentsOf: URL(filePath: scratch.path + "/big.kmz"))
        #expect(throws: FeedFault.tooLarge) { try feed(bytes) }
    }

    @Test func aWaypointIsAPlaceAndATrackIsReported() throws {
        let read = try feed(
            """
            <gpx><wpt lat="40.4163" lon="-3.7058"><name>A</name><desc>Buttons</desc><cmt>Ask for Ana</cmt>
            <link href="https://a.example/?b=1&amp;c=2"/><ele>650</ele></wpt><trk><trkseg><trkpt/></trkseg></trk></gpx>
            """.utf8)
        #expect(read.entries.map(\.place.coordinate) == [door])
        #expect(read.entries[0].details.description[.english] == "Buttons")
        #expect(read.entries[0].details.website == "https://a.example/?b=1&c=2")
        #expect(read.entries[0].notes == ["Ask for Ana"])
        #expect(read.problems.map(\.kind) == [.track])
        #expect(read.columns.unused == ["ele"])
    }

    @Test(arguments: ["gpx", "kml", "feed", "Contenidos"])
    func everyXMLFormatHasTheFeedLimits(root: String) {
        let entities = "<!DOCTYPE \(root) [<!ENTITY a 'b'>]><\(root)>&a;</\(root)>"
        #expect(throws: FeedFault.declaresEntities) { try feed(entities.utf8) }
        #expect(throws: FeedFault.tooDeep) { try feed(("<\(root)>" + String(repeating: "<a>", count: 99)).utf8) }
        #expect(throws: FeedFault.badXML(line: 2)) { try feed("<\(root)>\n<a></b></\(root)>".utf8) }
    }

    @Test(arguments: [
        "<georss:point>40.4163 -3.7058</georss:point>", "<geo:lat>40.4163</geo:lat><geo:long>-3.7058</geo:long>",
        "<georss:where><gml:Point><gml:pos>40.4163 -3.7058</gml:pos></gml:Point></georss:where>",
        "<georss:box>40.4162 -3.7059 40.4164 -3.7057</georss:box>",
    ])
    func geoRSSHasSeveralFormsOfPosition(position: String) throws {
        let text =
            "<rss xmlns:georss='a:' xmlns:geo='b:' xmlns:gml='c:'><channel><item><title>A</title>\(position)</item></channel></rss>"
        #expect(try entries(text).map(\.place.coordinate) == [door])
    }

    /// A building round a courtyard, whose centre is not in it.
    @Test func aShapeStandsForAPointInsideIt() throws {
        let rings = "[[[10,50],[19,50],[19,59],[10,59],[10,50]],[[11,51],[16,51],[16,58],[11,58],[11,51]]]"
        let shapes = [
            #"{"type":"Polygon","coordinates":\#(rings)}"#,
            #"{"type":"GeometryCollection","geometries":[{"type":"MultiPolygon","coordinates":[[[[1,1],[2,1],[1,2]]],\#(rings)]}]}"#,
            #"{"type":"LineString","coordinates":[[17.5,54],[17.5,55]]}"#,
        ]
        for shape in shapes {
            let place = try entries(#"{"type":"Feature","properties":{"name":"A"},"geometry":\#(shape)}"#)[0].place
            #expect(place.coordinate == Coordinate(latitude: 54.5, longitude: 17.5))
        }
    }
}

struct KnownSourceTests {
    @Test func takeoutIsReadInBothLayouts() throws {
        let older = """
            {"features":[{"geometry":{"coordinates":[0,0]},"properties":{"Google Maps URL":"http://m.example/?cid=1","Title":"A",
            "Location":{"Address":"Mayor, 7","Business Name":"A","Geo Coordinates":{"Latitude":"40.4163","Longitude":"-3.7058"}}}}]}
            """
        let newer = """
            {"features":[{"geometry":{"coordinates":[0,0]},"properties":{"date":"2026-03-01T10:00:00Z",
            "google_maps_url":"http://m.example/?q=40.4163,-3.7058","location":{"name":"A","address":"Mayor, 7"},
            "Comment":"No location information is available for this saved place"}}]}
            """
        for text in [older, newer] {
            let read = try feed(text.utf8)
            #expect(read.entries.map(\.place.name) == ["A"])
            #expect(read.entries[0].place.address == "Mayor, 7")
            #expect(read.entries[0].place.coordinate == door)
            #expect(read.entries[0].notes == [])
            #expect(read.problems == [])
        }
    }

    @Test func openStreetMapsTagsAreFieldsAndAWayIsWhereItsNodesAre() throws {
        let read = try feed(
            """
            {"osm3s":{},"elements":[{"type":"way","id":9,"nodes":[1,2],"tags":{"name":"A","shop":"books","note":"resurvey",
            "addr:street":"Calle Mayor","addr:housenumber":"7","contact:phone":"91","opening_hours":"Mo 10:00-12:00"}},
            {"type":"node","id":1,"lat":40.4162,"lon":-3.7058},{"type":"node","id":2,"lat":40.4164,"lon":-3.7058},
            {"type":"node","id":3,"lat":40,"lon":-3,"tags":{"amenity":"pharmacy"}},
            {"type":"node","id":4,"lat":40,"lon":-3,"tags":{"shop":"vacant"}}]}
            """.utf8)
        #expect(read.entries.map(\.place.id) == ["way/9", "node/3"])
        #expect(read.entries.map(\.place.name) == ["A", "Farmacia"])
        #expect(read.entries.map(\.place.categories.first?.key) == ["books", "pharmacy"])
        #expect(read.entries[0].place.coordinate == door)
        #expect(read.entries[0].place.address == "Calle Mayor 7")
        #expect(read.entries[0].details.phone == "91")
        #expect(read.entries[0].notes == [])
        #expect(read.problems.map(\.kind) == [.namedAfterFile, .vacant])
    }

    @Test(arguments: [
        """
        {"@graph":[{"@id":"https://p.example/8","id":"8","title":"CORO DE ISABEL II","dtstart":"2027-03-02 19:00:00.0","time":"19:00",
        "dtend":"2027-03-16 23:59:00.0","excluded-days":"9/3/2027;","recurrence":{"days":"TU","frequency":"WEEKLY"},
        "address":{"area":{"locality":"MADRID","street-address":"PLAZA DE LA PAJA 2"}}}]}
        """,
        """
         ID-EVENTO;TITULO;DIAS-SEMANA;DIAS-EXCLUIDOS;FECHA;FECHA-FIN;HORA;CLASE-VIAL-INSTALACION;NOMBRE-VIA-INSTALACION;NUM-INSTALACION
        8;"CORO DE ISABEL II";"M";"9/3/2027;";"2027-03-02 00:00:00.0";"2027-03-16 23:59:00.0";"19:00";"PLAZA";"DE LA PAJA";"2"
        """,
        """
        <Contenidos><contenido><atributos><atributo nombre="ID-EVENTO">8</atributo><atributo nombre="TITULO">CORO DE ISABEL II</atributo>
        <atributo nombre="DIAS-SEMANA">M</atributo><atributo nombre="DIAS-EXCLUIDOS">9/3/2027;</atributo>
        <atributo nombre="FECHA-EVENTO">2027-03-02 00:00:00.0</atributo><atributo nombre="HORA-EVENTO">19:00</atributo>
        <atributo nombre="FECHA-FIN-EVENTO">2027-03-16 23:59:00.0</atributo><atributo nombre="LOCALIZACION">
        <atributo nombre="CLASE-VIAL">PLAZA</atributo><atributo nombre="NOMBRE-VIA">DE LA PAJA</atributo><atributo nombre="NUM">2</atributo>
        </atributo></atributos></contenido></Contenidos>
        """,
    ])
    func thePortalsThreeFormatsGiveTheSameEvent(text: String) throws {
        let read = try feed(text.utf8)
        let place = read.entries[0].place
        #expect(place.id == "8")
        #expect(place.name == "Coro de Isabel II")
        #expect(place.address == "Plaza de la Paja 2")
        #expect(place.lists == [.events])
        #expect(place.dates?.next(from: madrid("2027-03-03 12:00").day)?.iso == "2027-03-16")
        #expect(read.entries[0].details.hours.spanish == "19:00")
        #expect(read.problems == [])
    }
}

@Suite(.enabled(if: Captures.areHere))
struct RealListTests {
    /// How many places have a name of their own, a position and dates.
    @Test(arguments: [
        ("portal-events.json", [1_001, 906, 1_001]), ("portal-events.csv", [1_001, 906, 1_001]),
        ("portal-events.xml", [1_001, 906, 1_001]), ("portal-museums.json", [70, 70, 0]),
        ("overpass-turbo.geojson", [730, 735, 0]), ("bicycle-stations.geojson", [386, 386, 0]),
        ("motorcycle-parking.kml", [0, 1_196, 0]), ("portal-toilets.geo", [129, 129, 0]),
    ])
    func aRealFileGivesAllItsPlaces(name: String, counts: [Int]) throws {
        let places = try Catalog([feed(Captures.read("lists/" + name), at: "/feeds/list")]).entries.map(\.place)
        #expect(places.count { !$0.hasBorrowedName } == counts[0])
        #expect(places.count { $0.coordinate != nil } == counts[1])
        #expect(places.count { $0.dates != nil } == counts[2])
    }
}
