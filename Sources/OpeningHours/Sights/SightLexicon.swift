/// The words by which the parts and remarks of a sight's hours are told apart, folded.
enum SightLexicon {
    /// Headings for the sight itself.
    static let main: Set<String> = [
        "museo", "palacio", "coleccion", "exposicion", "exposiciones", "centro", "templo", "iglesia", "basilica",
        "monasterio", "galeria", "parque", "jardin", "recinto", "apertura", "museum", "palace", "collection",
    ]

    /// The same, when they are all that a heading says: `Visita libre`, and not `Visita teatralizada`.
    static let general: Set<String> = [
        "visita", "visitas", "libre", "autoguiada", "individual", "individuales", "publico", "atencion", "cliente",
        "entrada", "acceso", "recepcion",
    ]

    /// What may be open when the sight itself is not.
    static let annexes: Set<String> = ["biblioteca", "archivo", "consulta", "lectura", "temporales", "library"]

    /// What has hours of its own that say nothing of the sight's.
    static let side: Set<String> = HoursLexicon.sideServices.union([
        "tienda", "libreria", "cafe", "cafeteria", "cantina", "comedor", "restaurante", "restauracion", "bar", "guiado",
        "guiados", "grupo", "grupos", "talleres", "informacion", "servicio", "servicios", "eucaristia", "trafico",
        "reprografia", "shop", "tours", "groups",
    ]).subtracting(["telefono"])

    /// As a first heading, what lets anyone into the sight while it is open.
    static let waysIn: Set<String> = ["tienda", "libreria", "bar", "cafe", "cafeteria", "alquiler", "entrada", "shop"]

    static let visits: Set<String> = ["visita", "visitas", "tours"]

    /// What shows that the tours listed may not run, or are not the only way in.
    static let doubtsOfTours: Set<String> = booking.union(indefinite).union([
        "suspendida", "suspendidas", "canceladas", "consultar", "misa", "misas", "culto", "libre", "taquilla",
    ])

    /// As a heading, what stays open after the sight has closed.
    static let grounds: Set<String> = ["jardines", "gardens"]

    /// Headings that start no other part.
    static let notes: Set<String> = ["nota", "importante", "aviso", "note"]

    static let lastEntry: Set<String> = [
        "acceso", "accesos", "admision", "desalojo", "aforo", "turnos", "last", "ultima", "entrada",
    ]

    static let last: Set<String> = ["ultimo", "ultima", "ultimos", "ultimas", "last"]

    static let booking: Set<String> = [
        "cita", "reserva", "reservar", "peticion", "solicitud", "concertar", "concertada", "concertadas", "privadas",
        "carne", "appointment", "booking",
    ]

    /// With these, a booking is only advised.
    static let advice: Set<String> = [
        "recomienda", "recomendable", "aconseja", "aconsejable", "preferible", "sin", "recommended", "entradas",
        "puede",
    ]

    /// With these it is needed, whatever else is said.
    static let demands: Set<String> = ["solo", "solamente", "unicamente", "imprescindible", "obligatorio", "only"]

    static let events: Set<String> = ["programacion", "programadas", "fuera"]

    static let sideOrLastEntry: Set<String> = side.union(lastEntry)

    /// With these, a booking or a programme is a way in at other times.
    static let otherTimes: Set<String> = ["o", "otro", "otros", "resto", "fuera", "or", "other"]

    /// What only warns that hours can change.
    static let hedges: Set<String> = [
        "puede", "pueden", "podra", "podran", "podria", "provisional", "confirmar", "may",
    ]

    /// With a closure, these make it one with no known end.
    static let indefinite: Set<String> = ["aviso", "temporalmente", "temporal", "obras", "reforma", "actualmente"]

    static let conditions: Set<String> = HoursLexicon.warnings.union(["sin", "con", "si", "cuando"])

    static let ordinals: Set<String> = ["primer", "primeros", "segundo", "tercer", "cuarto", "ultimo", "ultimos"]
}
