import TestSupport

/// Downloads that reach the parts of a build that the sample does not. To change them is to change what is derived.
enum FixedDownloads {
    struct Feed {
        let source: String
        let location: String
        let list: String
        let body: [UInt8]
    }

    static let feeds = [
        Feed(source: "madrid-shops", location: "https://madrid-shops.com/getShops.php", list: "shops", body: shops),
        Feed(source: "city", location: "https://city.example/es.xml", list: "activities", body: spanish),
        Feed(source: "city", location: "https://city.example/en.xml", list: "activities", body: english),
        Feed(source: "/own", location: "/own/list.json", list: "shops", body: own),
    ]

    static let tile = Synthetic.tile([
        .init("transportation", [("class", "primary")], [(0, 2_048), (2_000, 2_048)]),
        .init("transportation", [("class", "minor")], [(2_000, 2_048), (4_096, 2_048)]),
        .init("transportation_name", [("name", "Paseo de Ejemplo")], [(0, 2_048), (4_096, 2_048)]),
        .init("transportation", [("class", "path"), ("subclass", "footway")], [(90, 90), (400, 300)]),
        .init("waterway", [("class", "river"), ("name", "Río Chico")], [(0, 4_000), (4_096, 3_000)]),
        .init("poi", [("class", "railway"), ("subclass", "subway"), ("name", "Andén")], [(2_048, 2_048)]),
        .init("poi", [("class", "pharmacy"), ("subclass", "pharmacy"), ("name", "Botica")], [(2_100, 2_060)]),
        .init("place", [("class", "quarter"), ("name", "Barrio Alto")], [(900, 900)]),
    ])

    private static let shops = Array(
        """
        {"result": [
          {"id": "1", "name": "Hotel Ejemplo", "categories": ["7"], "gps_lat": " 40.4155", "gps_lon": "-3.6925,275",
           "logo_img": "/logo ñ.jpg", "opening_hours_es": "L-S 9-20", "opening_hours_mx": "L-S 9-20", "url": "-"},
          {"id": "902", "name": "Women´s Botón", "categories": ["73", "3"], "gps_lat": "40.42", "gps_lon": "",
           "description_es": "Ropa de 430 m<sup>2</sup>\\r\\ny relojes", "description_en": "Clothes &amp; watches",
           "url": "www.boton.example", "opening_hours_es":
           "Lunes: 10:00-14:00 y 17:00-20:00. Martes: 10:00-14:00 y 17:00-20:00. Miércoles: 10:00-14:00 y 17:00-20:00. Jueves: 10:00-14:00 y 17:00-20:00. Vier"}]}
        """.utf8)

    private static let spanish = Synthetic.cityFeed([
        (
            903,
            Synthetic.cityRecord(
                "Consigna &amp; Museo", type: 1, body: "<p>Guarda maletas.</p>",
                extra: """
                    <address>de Ejemplo, 4,</address><latitude>40.4219</latitude><longitude>-3.7024</longitude>
                    <item name="Categoria">Consignas</item><item name="Categoria">Edificios y monumentos</item>
                    <item name="SubCategoria">Museos</item><item name="Servicios de pago">5 €</item>
                    <item name="Horario">Mar-Dom y festivos: 10:00-20:00. Agosto: cerrado</item>
                    """)
        ),
        (
            904,
            Synthetic.cityRecord(
                "Concierto", type: 6,
                extra: """
                    <nombrert>Sala Ejemplo</nombrert><exclusion>10/10/2026</exclusion>
                    <rango><inicio>19/09/2026</inicio><dias>5,6</dias><fin>12/12/2026</fin></rango>
                    """)
        ),
    ])

    private static let english = Synthetic.cityFeed([
        (903, Synthetic.cityRecord("Lockers &amp; Museum", type: 1, language: "en", body: "<p>It keeps bags.</p>"))
    ])

    private static let own = Array(
        """
        {"titulo": "Lo mío", "filas": [
          {"nombre": "Poemas", "autor": "Ana", "tags": "libros, verso", "pdf": "poemas.pdf"},
          {"nombre": "Poemas", "autor": "Luis", "descripcion": "Los versos de Luis"},
          {"name": "Pensión", "category": "7", "hours": "24 horas", "location": {"lat": -3.7, "lng": 40.41}},
          {"id": 905, "name": "Feria", "lists": ["events"], "date": "2027-03-05"},
          {"id": 905, "name": "Feria", "lists": ["events"], "date": "2027-03-12"}]}
        """.utf8)
}
