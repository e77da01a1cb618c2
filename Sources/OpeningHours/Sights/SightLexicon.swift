/// The folded words that identify the sections and remarks in a sight's hours.
enum SightLexicon {
    /// Headings for the sight itself.
    static let main: Set<String> = [
        "museo", "palacio", "coleccion", "exposicion", "exposiciones", "centro", "templo", "iglesia", "basilica",
        "monasterio", "galeria", "parque", "jardin", "recinto", "apertura", "museum", "palace", "collection",
    ]

    /// Words that also head the sight's own hours, if the heading has no others: `Visita libre`, but not
    /// `Visita teatralizada`.
    static let general: Set<String> = [
        "visita", "visitas", "libre", "autoguiada", "individual", "individuales", "publico", "atencion", "cliente",
        "entrada", "acceso", "recepcion",
    ]

    /// Parts of a sight that may be open when the sight itself is not.
    static let annexes: Set<String> = ["biblioteca", "archivo", "consulta", "lectura", "temporales", "library"]

    /// Services whose hours say nothing about the sight's own.
    static let side: Set<String> = HoursLexicon.sideServices.union([
        "tienda", "libreria", "cafe", "cafeteria", "cantina", "comedor", "restaurante", "restauracion", "bar", "guiado",
        "guiados", "grupo", "grupos", "talleres", "informacion", "servicio", "servicios", "eucaristia", "trafico",
        "reprografia", "shop", "tours", "groups",
    ]).subtracting(["telefono"])

    /// Parts that let anyone into the sight while they are open. They count only as the first heading.
    static let waysIn: Set<String> = ["tienda", "libreria", "bar", "cafe", "cafeteria", "alquiler", "entrada", "shop"]

    static let visits: Set<String> = ["visita", "visitas", "tours"]

    /// Words that show that the tours listed may not run, or are not the only way in.
    static let doubtsOfTours: Set<String> = booking.union(indefinite).union([
        "suspendida", "suspendidas", "canceladas", "consultar", "misa", "misas", "culto", "libre", "taquilla",
    ])

    /// Headings for grounds that stay open after the sight has closed.
    static let grounds: Set<String> = ["jardines", "gardens"]

    /// Headings that introduce a note, and so do not start a new section.
    static let notes: Set<String> = ["nota", "importante", "aviso", "note"]

    static let lastEntry: Set<String> = [
        "acceso", "accesos", "admision", "desalojo", "aforo", "turnos", "last", "ultima", "entrada",
    ]

    static let last: Set<String> = ["ultimo", "ultima", "ultimos", "ultimas", "last"]

    static let booking: Set<String> = [
        "cita", "reserva", "reservar", "peticion", "solicitud", "concertar", "concertada", "concertadas", "privadas",
        "carne", "appointment", "booking",
    ]

    /// Words that show that a booking is only advised.
    static let advice: Set<String> = [
        "recomienda", "recomendable", "aconseja", "aconsejable", "preferible", "sin", "recommended", "entradas",
        "puede",
    ]

    /// Words that show that a booking is required, whatever else the sentence says.
    static let demands: Set<String> = ["solo", "solamente", "unicamente", "imprescindible", "obligatorio", "only"]

    static let events: Set<String> = ["programacion", "programadas", "fuera"]

    static let sideOrLastEntry: Set<String> = side.union(lastEntry)

    /// Words that show that a booking or a programme is a way in outside the stated hours.
    static let otherTimes: Set<String> = ["o", "otro", "otros", "resto", "fuera", "or", "other"]

    /// Words that only warn that the hours can change.
    static let hedges: Set<String> = [
        "puede", "pueden", "podra", "podran", "podria", "provisional", "confirmar", "may",
    ]

    /// Words that show that a closure has no known end.
    static let indefinite: Set<String> = ["aviso", "temporalmente", "temporal", "obras", "reforma", "actualmente"]

    static let conditions: Set<String> = HoursLexicon.warnings.union(["sin", "con", "si", "cuando"])

    static let ordinals: Set<String> = ["primer", "primeros", "segundo", "tercer", "cuarto", "ultimo", "ultimos"]
}
