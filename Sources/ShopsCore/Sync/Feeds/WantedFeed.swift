/// A feed that a source has on the web.
struct WantedFeed {
    enum Need {
        case required
        /// A guide that never had it may go without it, if it is gone or blank.
        case expected
        /// It never stops a sync.
        case optional
        case translation
    }

    /// Its address, then any other to try when that fails.
    let addresses: [String]
    var list: PlaceList?
    var need = Need.required

    static let madridShops = [
        WantedFeed(addresses: ["https://madrid-shops.com/json_new/getShops.php"]),
        WantedFeed(addresses: ["https://madrid-shops.com/json_new/getActivities.php"], need: .expected),
    ]

    static let city =
        cityPair("tiendas", portalName: "300034-10037028-turismo-comercio", list: .shops, need: .required)
        + cityPair("turismo", portalName: "300030-10037182-puntos-interes-turistico", list: .activities)
        + cityPair("agenda", portalName: "300028-10037314-agenda-turismo", list: .events)
        + cityPair(
            "restaurantes", portalName: "300033-10037079-turismo-restauracion", list: .restaurants, need: .optional)
        + cityPair("noche", portalName: "300035-10037017-turismo-nocturno", list: .nightlife, need: .optional)
        + cityPair("alojamientos", portalName: nil, list: .hotels, need: .optional)

    /// The Spanish feed, which the open-data portal may also have, and the English one.
    private static func cityPair(_ name: String, portalName: String?, list: PlaceList, need: Need = .expected)
        -> [WantedFeed]
    {
        let base = "https://www.esmadrid.com/opendata/\(name)_v1_"
        let portal = portalName.map { ["https://datos.madrid.es/egob/catalogo/\($0).xml"] } ?? []
        return [
            WantedFeed(addresses: [base + "es.xml"] + portal, list: list, need: need),
            WantedFeed(addresses: [base + "en.xml"], list: list, need: .translation),
        ]
    }
}
