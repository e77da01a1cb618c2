import TestSupport
import Testing

@testable import ShopsCore

/// Pairs of made-up places that mention the same thing. The one that is less about it comes first by name.
struct RankingTests {
    private func ranked(_ words: String, among places: String) throws -> [String] {
        let scratch = try Scratch()
        try scratch.sync(json: "[\(places)]")
        return try Guide(in: scratch.folder).search(words).map(\.id)
    }

    @Test func whatAShopOnceSoldIsNotItsStock() throws {
        let places = """
            {"id": "once", "name": "Abad", "description_es": "Antiguamente vendía sombreros."},
            {"id": "now", "name": "Zamora", "description_es": "Hoy vende sombreros."}
            """
        #expect(try ranked("hats", among: places) == ["now"])
    }

    @Test func partsSaidTogetherOutrankPartsSaidApart() throws {
        let places = """
            {"id": "apart", "name": "Abad", "description_es": "Gafas de todas las formas y tamaños que uno pueda imaginarse, en una sala de madera."},
            {"id": "together", "name": "Zamora", "description_es": "Gafas ligeras de madera, de todas las formas y tamaños que uno pueda imaginarse."}
            """
        #expect(try ranked("gafas de madera", among: places).first == "together")
    }

    @Test func aSightNamedAfterATradeIsNoSuchShop() throws {
        let places = """
            {"id": "sight", "name": "Casa de la Panadería", "lists": ["activities"]},
            {"id": "shop", "name": "Zamora", "description_es": "Una panadería."}
            """
        #expect(try ranked("bakery", among: places).first == "shop")
    }

    @Test func seeingSomethingPrefersASightAndBuyingItAShop() throws {
        let places = """
            {"id": "shop", "name": "Abad", "description_es": "Todo para el ajedrez."},
            {"id": "sight", "name": "Zamora", "lists": ["activities"], "description_es": "Todo para el ajedrez."}
            """
        #expect(try ranked("dónde ver ajedrez", among: places).first == "sight")
        #expect(try ranked("comprar para el ajedrez", among: places).first == "shop")
    }

    @Test(arguments: ["tengo una guitarra y necesito un sombrero", "I have a guitar for now and need a hat"])
    func whatIsWishedForOutranksItsSetting(_ words: String) throws {
        let places = """
            {"id": "guitars", "name": "Abad", "description_es": "Guitarras."},
            {"id": "hats", "name": "Zamora", "description_es": "Sombreros."}
            """
        #expect(try ranked(words, among: places).first == "hats")
    }
}
