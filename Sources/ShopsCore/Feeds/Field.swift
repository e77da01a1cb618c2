import Platform

/// What a record can say about a place, whatever the feed's format.
enum Field: Int, CaseIterable {
    case id, name, englishName, address, latitude, longitude, position, lists, language
    case categories, subcategories, keywords, authors, venue
    case description, spanishDescription, englishDescription, hours, spanishHours, englishHours, price
    case phone, email, website, logo, pictures, document
    case dates, firstDay, lastDay, weekdays, extraDays, excludedDays

    /// What a key stands for. Of two keys for one field, the one of lower rank wins.
    struct Meaning: Comparable {
        let field: Field
        let rank: Int

        static func < (left: Meaning, right: Meaning) -> Bool {
            (left.field.rawValue, left.rank) < (right.field.rawValue, right.rank)
        }
    }

    /// The keys that feeds use, in lower case and letters only, the best first.
    private static let aliases: KeyValuePairs<Field, String> = [
        .id: "id identificador",
        .name: "name namees nombre title titulo",
        .englishName: "nameen",
        .address: "address direccion domicilio",
        .latitude: "latitude gpslat lat latitud",
        .longitude: "longitude gpslon lon lng long longitud",
        .position: "location position coordinates coordenadas ubicacion",
        .lists: "lists",
        .language: "language idioma",
        .categories: "categories category tags categorias categoria etiquetas",
        .keywords: "keywords keywordses keywordsen palabrasclave",
        .authors: "authors author autores autor",
        .venue: "venue recinto",
        .description: "description summary",
        .spanishDescription: "descriptiones descripcion",
        .englishDescription: "descriptionen",
        .hours: "hours openinghours",
        .spanishHours: "openinghourses hourses horario horarios",
        .englishHours: "openinghoursen hoursen",
        .price: "price precio",
        .phone: "phone telephone telefono tel",
        .email: "email correo mail",
        .website: "website url web sitioweb",
        .logo: "logoimg logo logourl",
        .pictures: "img image imagehref imageurl images photo picture imagen foto",
        .document: "pdfurl pdf document documento",
        .dates: "dates fechas",
        .firstDay: "from start startdate date inicio fecha",
        .lastDay: "to end enddate fin",
        .weekdays: "weekdays dias",
        .extraDays: "alsoon",
        .excludedDays: "noton",
    ]

    private static let meanings: [String: Meaning] = {
        var meanings: [String: Meaning] = [:]
        for (field, keys) in aliases {
            for (rank, key) in keys.split(separator: " ").enumerated() {
                meanings[String(key)] = Meaning(field: field, rank: rank)
            }
        }
        return meanings
    }()

    /// What a key means, whatever its case, accents and separators.
    static func meaning(of key: String) -> Meaning? {
        meanings[key.foldedWords.joined()]
    }

    /// Whether several keys add up, in place of competing.
    var isCumulative: Bool { [.categories, .keywords, .pictures].contains(self) }
}
