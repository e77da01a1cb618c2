import Platform

/// What a record can say about a place, whatever the feed's format.
enum Field: Int, CaseIterable {
    case id, name, englishName, address, latitude, longitude, position, lists, language
    case categories, subcategories, keywords, authors, venue
    case description, spanishDescription, englishDescription, hours, spanishHours, englishHours, price
    case phone, email, website, logo, pictures, document
    case dates, firstDay, lastDay, weekdays, extraDays, excludedDays

    /// The keys that JSON feeds use, in lower case and letters only. Of two in one record, the earlier here wins.
    private static let aliases: [(Field, String)] = [
        (.id, "id identificador"), (.name, "name namees nombre title titulo"), (.englishName, "nameen"),
        (.address, "address direccion domicilio"), (.latitude, "latitude gpslat lat latitud"),
        (.longitude, "longitude gpslon lon lng long longitud"),
        (.position, "location position coordinates coordenadas ubicacion"), (.lists, "lists"),
        (.language, "language idioma"), (.categories, "categories category tags categorias categoria etiquetas"),
        (.keywords, "keywords keywordses keywordsen palabrasclave"), (.authors, "authors author autores autor"),
        (.venue, "venue recinto"), (.description, "description summary"),
        (.spanishDescription, "descriptiones descripcion"), (.englishDescription, "descriptionen"),
        (.hours, "hours openinghours"), (.spanishHours, "openinghourses hourses horario horarios"),
        (.englishHours, "openinghoursen hoursen"), (.price, "price precio"), (.phone, "phone telephone telefono tel"),
        (.email, "email correo mail"), (.website, "website url web sitioweb"), (.logo, "logoimg logo logourl"),
        (.pictures, "img image imagehref imageurl images photo picture imagen foto"),
        (.document, "pdfurl pdf document documento"), (.dates, "dates fechas"),
        (.firstDay, "from start startdate date inicio fecha"), (.lastDay, "to end enddate fin"),
        (.weekdays, "weekdays dias"), (.extraDays, "alsoon"), (.excludedDays, "noton"),
    ]
    private static let byKey: [String: (field: Field, rank: Int)] = Dictionary(
        aliases.flatMap { field, keys in keys.split(separator: " ").enumerated().map { (String($1), (field, $0)) } },
        uniquingKeysWith: { first, _ in first })

    /// The field that a key means, whatever its case, accents and separators, and the key's place among its aliases.
    static func named(_ key: String) -> (field: Field, rank: Int)? {
        byKey[key.foldedWords.joined()]
    }

    /// Whether several keys add up, in place of competing.
    var isCumulative: Bool { [.categories, .keywords, .pictures].contains(self) }
}

/// A record's values as the feed wrote them, before any cleaning.
struct RawRecord {
    private var values: [(field: Field, bytes: [UInt8])] = []
    /// An event's runs, each with a first day, a last day and weekdays.
    var runs: [RawRecord] = []
    var faults: [RecordNote.Kind] = []
    /// Whether it is in the city's format, whose labels are whole and whose language is that of the entire feed.
    var isFromCity = false

    mutating func add(_ bytes: [UInt8], to field: Field) {
        // Room for every list in a record to be at its limit, and so be reported.
        if !bytes.isEmpty, values.count < 10 * Limits.listItems { values.append((field, bytes)) }
    }

    mutating func add(_ text: String, to field: Field) {
        add(Array(text.utf8), to: field)
    }

    func all(_ field: Field) -> [[UInt8]] {
        values.indices.compactMap { values[$0].field == field ? values[$0].bytes : nil }
    }

    func has(_ field: Field) -> Bool {
        values.contains { $0.field == field }
    }
}
