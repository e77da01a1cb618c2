import Platform

/// What a record can say about a place, whatever the feed's format.
enum Field: Int, CaseIterable {
    case id, name, englishName, branch, address, latitude, longitude, position, lists, language
    case streetType, street, houseNumber, town, geometry, mapLink
    case categories, subcategories, keywords, authors, venue
    /// One of OpenStreetMap's values for a kind of place, such as `bakery`.
    case mapKind
    /// The folder that a record is in. It becomes a category, and also the name of a record that has none.
    case folder
    /// A text that says what the place is. It is put before the rest of the description.
    case about
    case description, spanishDescription, englishDescription, hours, spanishHours, englishHours, price, isFree
    case phone, email, website, logo, pictures, document, credit, notes, isFavorite
    case dates, firstDay, lastDay, weekdays, extraDays, excludedDays, repetition
    /// An object that holds more of the record's fields.
    case group
    /// A column of no known meaning, which is kept under its own heading.
    case detail

    /// What a key stands for. Of two keys for one field, the one of lower rank wins.
    struct Meaning: Comparable {
        let field: Field
        var rank: Int

        static func < (left: Meaning, right: Meaning) -> Bool {
            (left.field.rawValue, left.rank) < (right.field.rawValue, right.rank)
        }
    }

    /// The keys for each field, separated by spaces, the best first. Each key is lower-case letters only.
    typealias Aliases = KeyValuePairs<Field, String>

    private static let keys = meanings([
        .id: "id identificador",
        .name: "name namees nombre title titulo businessname rotulo",
        .englishName: "nameen",
        .branch: "branch sucursal",
        .address: "address direccion domicilio streetaddress addrfull addrstreetaddress",
        .streetType: "clasevial tipovia tipodevia",
        .street: "addrstreet street calle nombrevia addrplace",
        .houseNumber: "addrhousenumber housenumber streetnumber",
        .town: "addrcity city town locality ciudad localidad municipio poblacion",
        .latitude: "latitude gpslat lat latitud",
        .longitude: "longitude gpslon lon lng long longitud",
        .position: """
        location position coordinates coordenadas ubicacion posicion localizacion coords gps latlon latlng latlong \
        geocoordinates geo
        """,
        .geometry: "geometry geometria wkt geom",
        .mapLink: "googlemapsurl googlemaps mapsurl mapurl maplink maps map mapa",
        .lists: "lists",
        .language: "language idioma",
        .categories: "categories category tags categorias categoria etiquetas",
        .mapKind: "shop amenity tourism craft leisure historic amenitysubtype",
        .keywords: "keywords keywordses keywordsen palabrasclave cuisine brand",
        .authors: "authors author autores autor",
        .venue: "venue recinto",
        .description: "description summary desc",
        .spanishDescription: "descriptiones descripcion",
        .englishDescription: "descriptionen",
        .hours: "hours openinghours openingtimes schedule amenityopeninghours",
        .spanishHours: "openinghourses hourses horario horarios",
        .englishHours: "openinghoursen hoursen",
        .price: "price precio",
        .phone: "phone telephone telefono tel contactphone tlf tfno mobile movil contactmobile",
        .email: "email correo mail contactemail",
        .website: "website url web sitioweb contactwebsite link enlace",
        .logo: "logoimg logo logourl",
        .pictures: "img image imagehref imageurl images photo picture imagen foto",
        .document: "pdfurl pdf document documento",
        .credit: "credit",
        .notes: "notes note notas nota comments comment comentarios comentario observaciones remarks",
        .isFavorite: "favorite favourite favorito",
        .dates: "dates fechas",
        .firstDay: "from start startdate date inicio fecha fechainicio fechadeinicio",
        .lastDay: "to end enddate fin fechafin fechadefin",
        .weekdays: "weekdays dias",
        .extraDays: "alsoon",
        .excludedDays: "noton",
        .group: "properties attributes fields contact area",
    ])

    /// These words name a field only when they head a column.
    private static let headings = meanings([
        .name: """
        evento event actividad activity place lugar sitio shop store tienda comercio establecimiento negocio \
        business restaurant restaurante hotel museo museum denominacion nom local label places lugares sitios shops \
        stores tiendas nome
        """,
        .position: "donde where",
        .streetType: "via",
        .houseNumber: "numero num no number",
        .latitude: "y northing utmy",
        .longitude: "x easting utmx",
        .categories: "type tipo kind",
        .hours: "open opening times time hora horas abierto apertura",
    ])

    /// The fields that can be guessed from one word of a longer key, such as `Shop name`.
    private static let guessable: Set<Field> = [
        .name, .address, .latitude, .longitude, .position, .mapLink, .categories, .description, .spanishDescription,
        .hours, .spanishHours, .phone, .email, .website, .notes,
    ]
    /// A key with one of these words is about something other than the place, or is a code, so it is never guessed.
    private static let otherSubjects: Set<String> = [
        "id", "code", "codigo", "cod", "old", "file", "archivo", "user", "usuario", "contact", "contacto", "owner",
        "street", "calle", "via", "barrio", "distrito", "district", "city", "ciudad", "country", "pais", "layer",
        "icon", "image", "photo", "foto", "logo", "ip",
    ]

    private static let streetWords = ["via", "vial", "calle", "street"]
    private static let gridWords = [
        "coordenada", "coordenadas", "coord", "coordinate", "utm", "etrs89", "gis", "point",
    ]
    /// A key names one of these parts when it has a word for what the part is, and a word for what it is part of.
    private static let locationParts: [(field: Field, what: [String], of: [String])] = [
        (.streetType, ["clase", "tipo", "type"], streetWords),
        (
            .houseNumber, ["num", "numero", "number", "no"],
            streetWords + ["edificio", "portal", "policia", "house", "direccion", "domicilio"]
        ),
        (.street, ["desc", "nombre", "nom", "name", "literal"], streetWords),
        (.longitude, ["x"], gridWords),
        (.latitude, ["y"], gridWords),
    ]

    static func meanings(_ aliases: Aliases) -> [String: Meaning] {
        var meanings: [String: Meaning] = [:]
        for (field, keys) in aliases {
            for (rank, key) in keys.split(separator: " ").enumerated() {
                meanings[String(key)] = Meaning(field: field, rank: rank)
            }
        }
        return meanings
    }

    /// Returns what a key means, ignoring its case, accents and separators.
    static func meaning(of key: String) -> Meaning? {
        keys[key.foldedWords.joined()]
    }

    /// Returns what a word means as a column heading. It applies only when no other column has that field.
    static func meaning(ofHeading key: String) -> Meaning? {
        headings[key.foldedWords.joined()]
    }

    /// Guesses what a key of several words means: `Shop name`, `horarioDeApertura`, `Enlace de Google Maps`.
    static func guess(for key: String) -> Meaning? {
        let words = Capitals.splittingCamelCase(key).foldedWords
        guard words.count > 1 else { return nil }
        if let part = part(ofLocationIn: words) { return Meaning(field: part, rank: 0) }
        // In the city's tables, `desc_tipo_acceso` spells out the code in the column before it.
        guard otherSubjects.isDisjoint(with: words), words[0] != "desc" || words.count == 2 else { return nil }
        var fields = words.compactMap { keys[$0]?.field }.filter(guessable.contains)
        if fields.contains(.latitude), fields.contains(.longitude) { return Meaning(field: .position, rank: 0) }
        if words.contains("long") { fields.removeAll { $0 == .longitude } }
        // `Web address` and `Email address` are not street addresses.
        if fields.contains(.website) || fields.contains(.email) { fields.removeAll { $0 == .address } }
        // A description is public, so a column such as `Descripción personal` must not become one.
        if words.contains(where: ["personal", "privada", "private", "mi", "my"].contains) {
            fields.removeAll { $0.family == .description }
        }
        // The more specific field wins: `Category name` is a category, and `Maps link` is a link to a map.
        let field = fields.first { $0 != .name && $0 != .website } ?? fields.first
        return field.map { Meaning(field: $0, rank: 0) }
    }

    /// Returns the part of an address or a position that a key such as `tipo_de_via` or `coordenada_x_local` names.
    private static func part(ofLocationIn words: [String]) -> Field? {
        guard !words.contains(where: ["id", "cod", "codigo", "ed50"].contains) else { return nil }
        return locationParts.first { part in
            words.contains(where: part.what.contains) && words.contains(where: part.of.contains)
        }?.field
    }

    /// Whether the values of several keys for this field are all kept, instead of only the best.
    var isCumulative: Bool { [.categories, .keywords, .pictures, .mapKind, .mapLink, .notes].contains(self) }

    /// The field without its language: `.hours` for `.spanishHours`.
    var family: Field {
        switch self {
        case .spanishDescription, .englishDescription: .description
        case .spanishHours, .englishHours: .hours
        default: self
        }
    }
}
