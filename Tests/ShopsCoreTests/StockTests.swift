import OpeningHours
import Routing
import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

/// Made-up places along one street, from east to west. Each id says what the place is.
struct StockTests {
    private static let feed = """
        [{"id": "bar", "name": "Casa Paco", "lists": ["restaurants"], "category": "restaurants", "hours": "Lun-Dom 12:00-24:00",
          "description_es": "Conserva la pila de estaño. Sirve vino.", "lat": 40.4164, "lon": -3.7061},
         {"id": "museum-bar", "name": "Museo Bar", "lists": ["restaurants"], "category": "restaurants", "lat": 40.4164, "lon": -3.7061},
         {"id": "ices", "name": "Heladería Polo", "description_es": "Helados de fruta.", "lat": 40.4163, "lon": -3.7062},
         {"id": "watches", "name": "Relojería de la Sal", "address": "Calle de la Sal, 2", "lat": 40.4163, "lon": -3.7063,
          "description_es": "Una relojería junto a la iglesia y la chocolatería del barrio."},
         {"id": "babies", "name": "Cuna", "category": "childrens-fashion", "description_es": "Calcetines y ropa para bebés.",
          "lat": 40.4163, "lon": -3.7064},
         {"id": "nougat", "name": "Turrones Mira", "category": "gourmet", "lat": 40.4162, "lon": -3.7066,
          "description_es": "Tienda de turrones. Turrón y mazapán, junto a vestidos de época en sus vitrinas."},
         {"id": "store", "name": "El Corte Inglés Sol", "hours": "Lun-Dom 10:00-22:00", "lat": 40.4162, "lon": -3.7068,
          "description_es": "De todo, hasta guitarras."},
         {"id": "guitars", "name": "Guitarras Luna", "hours": "Lun-Sáb 10:00-20:00", "lat": 40.4161, "lon": -3.7074},
         {"id": "supermarket", "name": "Mercadona", "lat": 40.4161, "lon": -3.7075},
         {"id": "hardware", "name": "Ferretería Clavo", "lat": 40.4160, "lon": -3.7080},
         {"id": "ropes", "name": "El Botijo", "category": "traditional", "lat": 40.4160, "lon": -3.7081,
          "description_es": "Fundada en 1900 como ferretería, es de las más antiguas. Esta especie de bazar es una cordelería."},
         {"id": "chemist", "name": "Farmacia Sol", "hours": "24 horas", "lat": 40.4159, "lon": -3.7085},
         {"id": "phones", "name": "Sonido", "description_es": "Tienda de electrónica con auriculares.", "hours": "Lun-Vie 10:00-20:00",
          "lat": 40.4164, "lon": -3.7060},
         {"id": "museum", "name": "Museo del Traje", "lists": ["activities"], "category": "museums", "lat": 40.4158, "lon": -3.7090,
          "hours": "Lun-Dom 10:00-20:00 (último acceso: 18:00)"},
         {"id": "museum-shop", "name": "Tienda del Museo del Prado", "lat": 40.4164, "lon": -3.7061, "hours": "Lun-Sáb 10:00-17:00",
          "description_es": "El Museo del Prado tiene esta tienda, con recuerdos del museo y de otros museos y libros del museo."},
         {"id": "runners", "name": "Zancada", "category": "sport", "lat": 40.4157, "lon": -3.7095,
          "description_es": "Tienda dedicada al running y al atletismo. Zapatillas deportivas para el corredor y para correr."},
         {"id": "rivals", "name": "Fútbol Rayo", "category": "sport", "lat": 40.4157, "lon": -3.7096,
          "description_es": "Tienda de fútbol, con camisetas de fútbol y todo para el aficionado al fútbol."},
         {"id": "far-deli", "name": "Mantequería Lejos", "description_es": "Turrón y leche.", "hours": "Lun-Dom 9:00-21:00",
          "lat": 40.4154, "lon": -3.7190}]
        """

    private static let saved = Template { try $0.sync(json: feed) }
    private let guide: Guide

    init() throws {
        guide = try Self.saved.guide()
    }

    /// 7 October 2026 is a Wednesday.
    private func plan(_ list: String, at time: String = "2026-10-07 12:00") throws -> Plan {
        var request = PlanRequest()
        request.add(visits: [], needs: try guide.needs(in: list).map { .init($0) })
        let start = try #require(Coordinate(latitude: 40.4164, longitude: -3.7060))
        request.from = PlanRequest.End(name: "Start", door: Spot(start).door)
        return try guide.trip(request, at: time).days[0]
    }

    private func search(_ words: String, includesMentions: Bool = false) throws -> [String: Fit] {
        var query = PlaceQuery(scope: .everything, language: .english)
        query.words = words
        query.includesMentions = includesMentions
        let rows = try PlaceFinder(guide: guide).find(query).rows
        return Dictionary(uniqueKeysWithValues: rows.compactMap { row in row.fit.map { (row.place.id, $0) } })
    }

    @Test(arguments: [
        ("pilas", "store"), ("fruta", "supermarket"), ("sal", "supermarket"), ("socks", "store"),
        ("milk", "supermarket"),
        ("turrón", "nougat"), ("guitar", "guitars"), ("2 kg de naranjas", "supermarket"), ("a museum", "museum"),
        ("ferretería", "hardware"), ("a toy for my 5 year old niece", "store"),
    ])
    func aNeedGoesToWhoSellsIt(need: String, seller: String) throws {
        #expect(try plan(need).stops.map(\.place.id) == [seller])
    }

    @Test func whenTheBestSellerIsClosedAnotherWillDo() throws {
        #expect(try plan("headphones").stops.map(\.place.id) == ["phones"])
        #expect(try plan("headphones", at: "2026-10-11 12:00").stops.map(\.place.id) == ["store"])
    }

    @Test func aShopWithNoHoursIsMarkedAndHasANextBest() throws {
        let stop = try #require(try plan("turrón").stops.first)
        #expect(!stop.isSure)
        #expect(stop.errands.map(\.alternative?.place.id) == ["far-deli"])
    }

    @Test(arguments: ["lawn mower", "notaría", "bimba y lola", "halal meat", "mesa de billar", "pienso para gallinas"])
    func whatNothingSellsHasNoRowAndNoStop(need: String) throws {
        #expect(try search(need) == [:])
        #expect(try plan(need).leftOut.map(\.reason) == [.notFound])
    }

    @Test func aShopForChildrenAnswersOnlyANeedForAChild() throws {
        #expect(try search("socks")["babies"] == nil)
        #expect(try search("socks for my 2 year old niece")["babies"] == .sure)
    }

    @Test func aShopThatIsAllAboutASportSurelyHasItsGoodsForThatSport() throws {
        #expect(try search("running shoes")["runners"] == .sure)
        #expect(try search("football boots")["runners"] != .sure)
    }

    @Test func aShopThatIsAllAboutASportIsNotSureForOneClub() throws {
        #expect(try search("Real Madrid jersey")["rivals"] != .sure)
        #expect(try search("football shirt")["rivals"] == .sure)
    }

    @Test func aGuessIsMarked() throws {
        #expect(try search("copia de llaves") == ["hardware": .likely])
    }

    @Test func aMentionIsShownOnlyWhenAskedForAndNothingSellsTheThing() throws {
        #expect(try search("chocolatería") == [:])
        #expect(try search("chocolatería", includesMentions: true) == ["watches": .mention])
        #expect(try search("fruta", includesMentions: true)["ices"] == nil)
    }

    @Test(arguments: ["ferretería", "bazar"]) func aShopIsNotWhatItWasOrIsLikenedTo(kind: String) throws {
        #expect(try search(kind)["ropes"] == nil)
    }

    @Test func aShopSellsOnlyWhatItsKindCould() throws {
        let goods = try guide.goods(of: try #require(try guide.place(id: "nougat")), in: .english)
        #expect(Set(goods) == ["turrón", "marzipan"])
    }

    @Test(arguments: [
        ("bimba y lola", ["bimba y lola"]), ("pan y leche", ["pan", "leche"]),
        ("1,5 kg de patatas, socks and milk", ["1,5 kg de patatas", "socks", "milk"]),
    ])
    func aListIsPartedBetweenThings(list: String, needs: [String]) throws {
        #expect(try guide.needs(in: list) == needs)
    }

    @Test func theDayStartsWhenItNeedsTo() throws {
        let plan = try plan("dinner")
        #expect(plan.stops.map(\.enter) == [20 * 60])
        #expect(plan.start > 19 * 60 + 45)
    }

    @Test func aMealThatIsOnlyTheOccasionIsNoMeal() throws {
        #expect(try plan("milk for breakfast").stops.map(\.place.id) == ["supermarket"])
    }

    @Test func atNightAChemistThatIsOpenComesBeforeTomorrow() throws {
        let plan = try plan("ibuprofen", at: "2026-10-07 23:00")
        #expect(plan.day == madrid("2026-10-07 23:00").day)
        #expect(plan.stops.map(\.place.id) == ["chemist"])
    }

    @Test(arguments: [("17:30", 1), ("18:10", 0)]) func noVisitStartsAfterTheLastEntry(time: String, stops: Int) throws
    {
        #expect(try plan("a museum", at: "2026-10-07 " + time).stops.count == stops)
    }
}
