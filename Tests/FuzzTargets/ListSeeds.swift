import TestSupport

/// One small file in each format that people bring their places in.
enum ListSeeds {
    private static let kml = """
        <kml><Document><description>Exported by madshops.</description><Folder><name>F</name><Placemark><description>Note: a\
        &lt;br/&gt;&lt;br/&gt;Hours: 9-5</description><ExtendedData><Data name="tel"><value>1</value></Data></ExtendedData>\
        <Point><coordinates>-3.7,40.4,0</coordinates></Point><Polygon><coordinates>0,1 2,3 4,1 0,1</coordinates></Polygon>\
        </Placemark></Folder></Document></kml>
        """

    private static let texts = [
        "Título\n\nNombre;Dirección;Coordenadas;Notas\n\"A \"\"b\"\"\";Mayor, 7;40,41 -3,70;\"x\ny\"\nB;;40°25'1\"N 3°42'W;'=1",
        "name\tlink\tWKT\nA\thttps://m.example/place/A/@40.4,-3.7,17z/data=!3d40.5!4d-3.6?q=1.5,2\tPOLYGON ((0 1, 2 3, 4 1))",
        #"<gpx creator="madshops"><wpt lat="40.4" lon="-3.7"><name>A</name><desc>Nota: x</desc><link href="a.es?b&amp;c"/></wpt><trk/></gpx>"#,
        kml,
        #"<feed><title>T</title><entry><title>A</title><point>40.4 -3.7</point><where><Polygon>1 0 3 2 1 4</Polygon></where></entry></feed>"#,
        #"<Contenidos><contenido><atributo nombre="TITULO">A B</atributo><atributo nombre="FECHA-EVENTO">2026-01-02</atributo></contenido></Contenidos>"#,
        #"{"osm3s":0,"elements":[{"type":"way","id":1,"nodes":[2],"tags":{"shop":"books"}},{"type":"node","id":2,"lat":4,"lon":3}]}"#,
        #"{"features":[{"geometry":{"type":"MultiPolygon","coordinates":[[[[0,1],[2,3],[4,1]]]]},"properties":{"google_maps_url":"http://m/?q=A,B"}}]}"#,
        #"<osm version="0.6"><node id="2" lat="4" lon="3"/><way id="1"><nd ref="2"/><tag k="shop" v="books"/></way></osm>"#,
        "Farmacia;Fecha;UTM X;UTM Y;Qué\n11;2/1/2027 9:30;440.120,34;4474203,24;#N/A",
        "# Madrid\nTiendas:\n- [x] **Casa Mira** (turrón), [web](https://a.es)\n2) El Rastro — domingo",
    ]

    /// A workbook's parts as one text, so that a mutation does not merely spoil a checksum. `zipped` packs it.
    static let workbooks: [[UInt8]] = [
        Workbooks.xlsxParts(
            [
                (
                    "A",
                    Workbooks.row(#"<c r="B2" t="s"><v>0</v></c>"#, "Date")
                        + Workbooks.row(#"<c r="B3" s="4"><v>7</v></c>"#, #"<c s="2"><v>46451.5</v></c>"#)
                ), ("B", Workbooks.row("x")),
            ],
            strings: "<si><t>Name_x000D_</t></si>"),
        Workbooks.odsParts(
            "<table name=\"A\">" + Workbooks.odsRow("Name", "Time")
                + Workbooks.odsRow("B", #"<table-cell number-columns-repeated="2" time-value="PT09H30M"/>"#, repeats: 3)
                + "</table>"),
    ].map { parts in Array(parts.map { "\($0.name)\n\($0.text)" }.joined(separator: "\n").utf8) }

    static func zipped(_ text: String) -> [UInt8] {
        let lines = text.split(separator: "\n").map(String.init)
        return Workbooks.zip(stride(from: 1, to: lines.count, by: 2).map { (lines[$0 - 1], lines[$0]) })
    }

    static let all = texts.map { Array($0.utf8) } + [StoredZip.bytes(of: [("doc.kml", Array(kml.utf8))])]
}
