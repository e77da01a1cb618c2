import OpeningHours
import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

/// Made-up shops with only a Spanish text, as most of the city's are. Each id says what the shop is.
struct SearchTests {
    private static let shops = """
        [{"id": "ham", "name": "Casa Pepe", "address": "Calle de Serrano, 47", "lat": 40.43, "lon": -3.687,
          "description_es": "Jamón ibérico cortado a cuchillo. Los mejores jamones de bellota.", "hours": "L-S 10-20"},
         {"id": "rugs", "name": "Hamid", "address": "Calle de Serrano, 12", "description_es": "Alfombras persas en una atmósfera cálida."},
         {"id": "burgers", "name": "Lynch", "address": "Gran Vía, 47", "description_es": "Hamburguesas junto al correo, made in Madrid."},
         {"id": "guitars", "name": "Ortega", "address": "Calle de Atocha, 34", "lat": 40.44, "lon": -3.70, "hours": "L-S 17-20",
          "description_es": "Guitarras españolas hechas a mano. Cada guitarra se vende con su funda."},
         {"id": "more-guitars", "name": "Guitarras Luna", "lat": 40.43, "lon": -3.70, "hours": "L-S 10-20",
          "description_es": "Guitarras y partituras."},
         {"id": "shirts", "name": "Camisería Sol", "lat": 40.4169, "lon": -3.7035,
          "description_es": "Camisas a medida desde 1920. Por aquí han pasado actores, toreros y algún músico que se dejó olvidada su guitarra. Tiene un amplio abanico de tejidos."},
         {"id": "runners", "name": "Foot Locker", "description_es": "Zapatillas de running y ropa deportiva."},
         {"id": "shoes", "name": "Calzados Ruiz", "description_es": "Zapatos de piel para toda la familia."},
         {"id": "cosmetics", "name": "Sephora", "description_es": "Perfumes y maquillaje."},
         {"id": "old-books", "name": "El Desván", "description_es": "Libros de segunda mano."},
         {"id": "books", "name": "Librería Norte", "description_es": "Novedades y libros de bolsillo."},
         {"id": "tea", "name": "La Hoja", "description_es": "Tés de todo el mundo."},
         {"id": "cobbler", "name": "Mancho", "description_es": "Reparación de calzado en el día."},
         {"id": "lockers", "name": "Lock", "lists": ["services"], "description_es": "Consigna de equipaje."},
         {"id": "bags", "name": "Piamonte", "description_es": "Bolsos y mochilas."},
         {"id": "skates", "name": "Ruedas", "description_es": "Monopatines y cascos."},
         {"id": "tobacco", "name": "Estanco 7", "description_es": "Una tienda de tabaco y puros."},
         {"id": "babies", "name": "Cuna", "description_es": "Ropa de bebé y todo para el recién nacido."},
         {"id": "gifts", "name": "Detalle", "description_es": "Regalos de empresa."},
         {"id": "jeweller", "name": "Nicol", "tags": "joyerías"},
         {"id": "mall", "name": "Centro Comercial Plaza Río 2", "address": "Calle de Goya, 9223372036854775807"},
         {"id": "capes", "name": "Capas Seseña", "description_es": "No vendemos bufandas, pero sí guantes. Capas de New Balance."},
         {"id": "market", "name": "Abastos", "description_es": "Tiene pescaderías y carnicerías."},
         {"id": "bear", "name": "Pull & Bear"}, {"id": "stadium", "name": "Wanda"}, {"id": "french", "name": "Zadig & Voltaire"},
         {"id": "fruit", "name": "Frutas Paco", "description_es": "Mangos, mango y más mangos."},
         {"id": "mango", "name": "Mango (Preciados)", "description_es": "Moda."},
         {"id": "nougat", "name": "Mira", "description_en": "Nougat and marzipan."}]
        """

    private static let saved = Template { try $0.sync(json: shops) }

    private let guide: Guide

    init() throws {
        guide = try Self.saved.guide()
    }

    private func find(_ words: String, _ adjust: (inout PlaceQuery) -> Void = { _ in }) throws -> PlaceResults {
        var query = PlaceQuery(scope: .everything, language: .english, now: madrid("2026-10-21 12:00"))
        query.words = words
        adjust(&query)
        return try PlaceFinder(guide: guide).find(UnderstoodQuery(query, in: guide).query)
    }

    private func ids(_ words: String, _ adjust: (inout PlaceQuery) -> Void = { _ in }) throws -> [String] {
        try find(words, adjust).rows.map(\.place.id)
    }

    @Test(arguments: [
        ("running shoes", "runners"), ("sneakers", "runners"), ("trainers", "runners"), ("turrón", "nougat"),
        ("second-hand books", "old-books"), ("used books", "old-books"), ("libro usado", "old-books"),
        ("jewellery", "jeweller"), ("wedding rings", "jeweller"), ("carpet", "rugs"),
    ])
    func aConceptIsFoundByAnyOfItsWords(words: String, first: String) throws {
        #expect(try ids(words).first == first)
    }

    @Test(arguments: [
        ("where can I buy some good ham?", "ham"), ("¿dónde comprar jamón para mi padre?", "ham"),
        ("comprar te", "tea"),
        ("dónde te arreglan los zapatos", "cobbler"), ("somewhere to leave my bags", "lockers"),
        ("books that are second-hand", "old-books"), ("a gift for a newborn", "babies"), ("a gift", "gifts"),
        ("perfume, not shoes", "cosmetics"),
    ])
    func aQuestionIsReadAsANeed(words: String, first: String) throws {
        #expect(try ids(words).first == first)
    }

    @Test(arguments: [("ham", ["ham"]), ("atm", []), ("hand fans", []), ("hami", ["rugs"]), ("alfomb", ["rugs"])])
    func beginningsCountOnlyWhenNothingElseDoes(words: String, found: [String]) throws {
        #expect(try ids(words) == found)
    }

    @Test func whileTypingTheLastWordMayBeABeginning() throws {
        #expect(try ids("ham") { $0.isTyping = true }.contains("rugs"))
    }

    @Test func aNameOutranksADescriptionAndAPassingMentionIsNoAnswer() throws {
        let rows = try find("guitars").rows
        #expect(rows.map(\.place.id) == ["more-guitars", "guitars"])
        #expect(rows.map(\.match) == [.name, .description])
        let scores = rows.compactMap(\.score)
        #expect(scores == scores.sorted(by: >))
        #expect(scores.count { $0 > 0 && $0 <= 1 } == 2)
    }

    @Test func nearnessOrdersOnlyTheGoodMatches() throws {
        let found = try ids("guitars") {
            $0.origin = Madrid.center
            $0.order = .distance
        }
        #expect(found == ["more-guitars", "guitars"])
    }

    @Test func anUnmetQualifierIsNamed() throws {
        let results = try find("purple shoes")
        #expect(results.rows.first?.place.id == "shoes")
        #expect(results.search?.unmet == ["purple"])
    }

    @Test(arguments: ["perfume and nougat", "perfumes y turrón", "theremins and perfume or nougat"])
    func eachThingOfAListIsFound(words: String) throws {
        #expect(try Set(ids(words)) == ["cosmetics", "nougat"])
    }

    @Test(arguments: [
        ("vape shop", "tobacconist"), ("motorbike helmet", nil), ("theremin shop", nil),
        ("reparación de calderas", nil),
    ])
    func anAbsentThingGivesNoRows(words: String, suggestion: String?) throws {
        let results = try find(words)
        #expect(results.rows.isEmpty)
        #expect(results.search?.suggestion == suggestion)
    }

    @Test(arguments: [
        ("footlocker", "runners"), ("foot locker", "runners"), ("sefora", "cosmetics"), ("se phora", "cosmetics"),
        ("alfonbras", "rugs"), ("pullandbear", "bear"), ("guanda", "stadium"), ("zadic y volter", "french"),
    ])
    func namesMayBeJoinedSplitOrMisspelt(words: String, first: String) throws {
        #expect(try ids(words).first == first)
    }

    @Test(arguments: ["lunch", "correr", "madre", "lidl"]) func aRealWordIsNeverCorrected(word: String) throws {
        let results = try find(word)
        #expect(results.search?.correction == nil)
        #expect(!results.rows.contains { $0.place.id == "burgers" })
    }

    @Test(arguments: [
        "Calle de Serrano 47, Madrid", "C/ Serrano nº 47, 2º izq, 28001 Madrid", "Serrano 47", "47 Serrano Street",
        "calle serrano, 47, bajo, Madrid, España", "Casa Pepe, C. de Serrano, 47, Salamanca, 28001 Madrid",
    ])
    func aPastedAddressFindsItsDoor(address: String) throws {
        #expect(try ids(address) == ["ham"])
    }

    @Test func aDoorWithNoPlaceGivesItsNeighboursAndSaysSo() throws {
        let results = try find("Calle de Serrano 14")
        #expect(results.rows.map(\.place.id) == ["rugs", "ham"])
        #expect(results.search?.lackingNumber == 14)
    }

    @Test(arguments: ["34 Calle de Atocha", "C/ Atocha nº 34, 28012 Madrid"])
    func aPastedAddressIsAPositionOnItsStreet(address: String) throws {
        let lookup = Lookup(guide: guide)
        let street = try #require(try lookup.spot("Calle de Atocha").spot)
        #expect(try lookup.spot(address).spot?.coordinate == street.coordinate)
    }

    @Test(arguments: [
        ("guitars open now", ["more-guitars"]), ("guitarras abierto ahora", ["more-guitars"]),
        ("guitarras cerca de 40.45,-3.70", ["guitars", "more-guitars"]),
        ("guitars near sol", ["more-guitars", "guitars"]),
        ("guitars near sol open", ["more-guitars"]), ("closest guitar to 40.45,-3.70", ["guitars", "more-guitars"]),
        ("guitarras abierto hoy", ["more-guitars", "guitars"]), ("guitars open on Sundays", []),
        ("shops near sol open now", ["more-guitars", "ham"]), ("ham near narnia", ["ham"]),
        ("ham near Madrid", ["ham"]),
    ])
    func filtersMayBeGivenInWords(words: String, found: [String]) throws {
        #expect(try ids(words) == found)
    }

    @Test(arguments: [
        ("shoes in Chueca", "shoes"), ("zapatos cerca de Sol", "zapatos"), ("shoes near me", "shoes"),
        ("zapatos en Sol para niños", "zapatos para niños"), ("shoes in leather", "shoes in leather"),
        ("open air market", "open air market"),
    ])
    func onlyAFilterIsTakenOut(words: String, rest: String) throws {
        #expect(try SpokenFilters(words, guide: guide, today: madrid("2026-10-21").day).rest == rest)
    }

    @Test(arguments: [("plaza rio 2", "mall"), ("calle goya 0", "mall"), ("New Balance", "capes"), ("mango", "mango")])
    func aNameIsNotLostToWhatItLooksLike(words: String, first: String) throws {
        #expect(try ids(words).first == first)
    }

    @Test func onlyTheStartOfAVeryLongTextIsRead() throws {
        let search = PlaceSearch(
            tables: guide.searchTables, notes: NoteIndex(lexicon: guide.lexicon), language: .english)
        #expect(try search.search(String(repeating: " ", count: 290) + "ham").matches.count == 1)
        #expect(try search.search(String(repeating: " ", count: 300) + "ham").matches.isEmpty)
    }

    @Test func whatATextDeniesIsNoMatch() throws {
        #expect(try !ids("scarves").contains("capes"))
        #expect(try ids("gloves").first == "capes")
    }

    @Test func whatAQueryDeniesIsSaidToBeLeftOut() throws {
        let results = try find("shoes without leather")
        #expect(results.search?.denials == ["without leather"])
        #expect(try ids("not expensive shoes").first == "shoes")
    }

    @Test func aFigureBesideAThingIsNoHouseNumber() throws {
        #expect(try ids("size 47 shoes").first == "shoes")
    }

    @Test func whatIsUnmetIsOfTheRowsThatPassTheFilters() throws {
        #expect(try find("handmade guitars").search?.unmet == [])
        #expect(try find("handmade guitars open now").search?.unmet == ["handmade"])
    }

    @Test(arguments: [
        ("cape", "capes"), ("capas ses", "capes"), ("capes ses", "capes"), ("perfume", nil), ("casa pepe sephora", nil),
        ("wedding rings", nil),
    ])
    func aPlaceIsMeantOnlyByItsNameInEitherLanguage(text: String, id: String?) throws {
        #expect(try Lookup(guide: guide).place(text).place?.id == id)
    }

    @Test(arguments: [("Sephora", ["perfume", "make-up"]), ("Piamonte", ["bags", "backpacks"])])
    func aPlaceSaysWhatItSellsInTheOtherLanguage(name: String, goods: [String]) throws {
        let place = try #require(try find(name).rows.first?.place)
        #expect(try Set(guide.goods(of: place, in: .english)) == Set(goods))
    }
}
