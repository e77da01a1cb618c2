import Platform

/// A category that has a name in both languages and a key that every source shares.
struct KnownCategory: Sendable {
    let category: Category
    /// What feeds call it, besides its key and names.
    let labels: [String]
    /// What people type when they look for it, with commas between.
    private let synonyms: String

    /// By folded key, name or label.
    static let byLabel: [String: KnownCategory] = Dictionary(
        all.flatMap { known in
            let category = known.category
            return ([category.key, category.spanishName, category.englishName] + known.labels).map {
                ($0.folded, known)
            }
        }, uniquingKeysWith: { first, _ in first })

    /// By each folded everyday word that can mean only one of them.
    static let bySynonym: [String: KnownCategory] = {
        let pairs = all.flatMap { known in known.everydayWords.map { ($0, [known]) } }
        return Dictionary(pairs, uniquingKeysWith: +).compactMapValues { $0.count == 1 ? $0[0] : nil }
    }()

    static func with(key: String) -> KnownCategory? {
        all.first { $0.category.key == key }
    }

    /// Folded.
    var everydayWords: [String] {
        synonyms.utf8.split(separator: UInt8(ascii: ",")).map { String(Substring($0)).folded }
    }

    private init(_ key: String, es spanish: String, en english: String, labels: [String] = [], _ synonyms: String = "")
    {
        category = Category(key: key, spanishName: spanish, englishName: english)
        self.labels = labels
        self.synonyms = synonyms
    }

    static let all: [KnownCategory] = [
        .init(
            "fashion", es: "Moda", en: "Fashion",
            "ropa, prendas, vestidos, boutique, clothes, clothing, dresses, apparel"),
        .init(
            "childrens-fashion", es: "Moda infantil", en: "Children's fashion",
            "ropa, niños, bebés, clothes, kids, baby"),
        .init(
            "shoes", es: "Zapaterías", en: "Shoes",
            "zapatos, calzado, zapatillas, botas, footwear, shoe shops, boots, sneakers, trainers"),
        .init("accessories", es: "Complementos", en: "Accessories", "accesorios, bolsos, bags, handbags"),
        .init(
            "jewellery", es: "Joyerías", en: "Jewellery", labels: ["jewelry", "joyería"],
            "joyas, joyeros, relojes, relojerías, jewellers, jewelers, jewels, watches"),
        .init("department-stores", es: "Grandes almacenes", en: "Department stores", "almacén, stores"),
        .init("shopping-centres", es: "Centros comerciales", en: "Shopping centres", "malls, shopping centers"),
        .init(
            "traditional", es: "Tiendas tradicionales", en: "Traditional shops", labels: ["Compras tradicionales"],
            "típico, centenario, typical, historic"),
        .init(
            "art-antiques", es: "Arte y antigüedades", en: "Art and antiques", labels: ["Anticuarios"],
            "galerías, galleries, antique dealers"),
        .init("crafts", es: "Artesanía", en: "Crafts", "artesanos, handmade, handicrafts"),
        .init(
            "gifts", es: "Regalos y hogar", en: "Gifts and home", labels: ["Regalo-Hogar-Decoración"],
            "recuerdos, muebles, souvenirs, presents, furniture, homeware"),
        .init("books", es: "Librerías", en: "Bookshops", labels: ["Librería"], "libros, bookstores"),
        .init("music", es: "Música", en: "Music", "discos, records, vinyl"),
        .init("toys", es: "Jugueterías", en: "Toys", "juguetes, juegos, games, toy shops"),
        .init("sport", es: "Deporte", en: "Sport", "deportes, sports, sportswear"),
        .init(
            "technology", es: "Tecnología", en: "Technology",
            "electrónica, informática, electronics, computers, gadgets"),
        .init(
            "beauty", es: "Belleza", en: "Beauty", labels: ["Perfumerías-Belleza"],
            "perfumes, cosmética, maquillaje, cosmetics, perfumery, makeup"),
        .init("florists", es: "Floristerías", en: "Florists", "flores, plantas, flowers, plants"),
        .init("gourmet", es: "Gourmet", en: "Gourmet food", "comida, alimentación, delicatessen, deli, groceries"),
        .init(
            "pastry", es: "Pastelerías", en: "Cakes and sweets",
            "pasteles, dulces, tartas, confiterías, pastries, bakery, cake shops, candy"),
        .init("ice-cream", es: "Heladerías", en: "Ice cream", "helados, gelato"),
        .init("markets", es: "Mercados", en: "Markets", "mercadillos"),
        .init(
            "restaurants", es: "Restaurantes", en: "Restaurants",
            "comer, cenar, comida, eat, food, dining, lunch, dinner"),
        .init("tapas", es: "Tapas", en: "Tapas", "raciones, comer, eat"),
        .init("taverns", es: "Tabernas", en: "Taverns", "bares, comer, bars, eat"),
        .init(
            "nightlife", es: "Cafés y vida nocturna", en: "Nightlife and cafés",
            "bares, copas, discotecas, noche, bars, drinks, clubs, coffee"),
        .init("hotels", es: "Hoteles", en: "Hotels", "alojamiento, dormir, accommodation, lodging"),
        .init("guesthouses", es: "Hostales", en: "Guesthouses", "alojamiento, dormir, accommodation, lodging"),
        .init("boarding-houses", es: "Pensiones", en: "Boarding houses", "alojamiento, dormir, accommodation, lodging"),
        .init(
            "aparthotels", es: "Apartahoteles", en: "Aparthotels",
            "alojamiento, apartamentos, accommodation, apartments"),
        .init("hostels", es: "Albergues", en: "Hostels", "alojamiento, dormir, accommodation, lodging"),
        .init(
            "student-residences", es: "Residencias universitarias", en: "Student residences",
            "alojamiento, accommodation"),
        .init("campsites", es: "Camping", en: "Campsites", "alojamiento, accommodation"),
        .init(
            "sights", es: "Lugares de interés", en: "Sights", labels: ["Edificios y monumentos"],
            "monumentos, turismo, monuments, landmarks, attractions, sightseeing"),
        .init("museums", es: "Museos", en: "Museums"),
        .init(
            "culture", es: "Espacios culturales", en: "Cultural venues", labels: ["Instalaciones culturales"], "cultura"
        ),
        .init(
            "cultural-centres", es: "Centros culturales", en: "Cultural centres",
            labels: ["Centros culturales, salas exposiciones,fundaciones"], "exhibition halls, foundations"),
        .init("galleries", es: "Galerías de arte", en: "Art galleries"),
        .init("theatres", es: "Teatros", en: "Theatres", "theaters"),
        .init(
            "concert-halls", es: "Salas de conciertos", en: "Concert halls", labels: ["Salas de música y conciertos"],
            "live music"),
        .init("cinemas", es: "Cines", en: "Cinemas", "películas, films, movies"),
        .init("parks", es: "Parques y jardines", en: "Parks and gardens"),
        .init("mountains", es: "Picos y montes", en: "Peaks and hills", "montañas, senderismo, mountains, hiking"),
        .init(
            "leisure", es: "Ocio", en: "Leisure", labels: ["Parques y centros de ocio"],
            "diversión, theme parks, entertainment"),
        .init("sports-venues", es: "Instalaciones deportivas", en: "Sports venues", "estadios, stadiums"),
        .init("event-venues", es: "Espacios para eventos", en: "Event venues"),
        .init("multipurpose", es: "Multiespacios", en: "Multipurpose venues", labels: ["Multiespacio"]),
        .init(
            "cookery-schools", es: "Escuelas de cocina y catas", en: "Cookery and tasting",
            labels: ["Escuelas de cocina y catas de vinos y aceites"], "cooking classes, wine tasting"),
        .init("coworking", es: "Cotrabajo", en: "Coworking"),
        .init("services", es: "Servicios", en: "Services"),
        .init(
            "tourist-information", es: "Información turística", en: "Tourist information",
            labels: ["Puntos de información turística.Oficinas turismo"], "oficinas de turismo, tourist offices"),
        .init("transport", es: "Transporte", en: "Transport", "estaciones, stations"),
        .init(
            "left-luggage", es: "Consignas", en: "Left luggage", "maletas, equipaje, lockers, luggage storage, baggage"),
        .init(
            "tour-guides", es: "Guías turísticos", en: "Tour guides", labels: ["Empresas de guías turísticos"],
            "visitas guiadas, guided tours"),
        .init("theatre-dance", es: "Teatro y danza", en: "Theatre and dance", "espectáculos, theater, shows"),
        .init("comedy", es: "Humor", en: "Comedy", labels: ["Comedia"], "monólogos"),
        .init("flamenco", es: "Flamenco", en: "Flamenco", "tablaos"),
        .init("football", es: "Fútbol", en: "Football", "soccer"),
        .init("basketball", es: "Baloncesto", en: "Basketball"),
        .init("festivals", es: "Festivales", en: "Festivals", labels: ["Festival"]),
        .init("exhibitions", es: "Exposiciones", en: "Exhibitions"),
        .init("children", es: "Niños", en: "Children", "infantil, familia, kids, family"),
        .init("fairs", es: "Ferias y congresos", en: "Fairs and conferences"),
        .init("city-events", es: "Eventos de ciudad", en: "City events", "fiestas"),
        .init("other", es: "Otros", en: "Other"),
    ]
}
