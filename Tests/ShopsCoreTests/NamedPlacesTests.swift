import TestSupport
import Testing

@testable import ShopsCore

struct NamedPlacesTests {
    private static let saved = Template {
        try $0.sync(
            json: """
                [{"id": "foundation", "name": "Fundación Botín", "lists": ["activities"]},
                 {"id": "restaurant", "name": "Botín", "lists": ["restaurants"]},
                 {"id": "shop", "name": "Luna", "address": "Mayor 1"},
                 {"id": "bar", "name": "Luna", "address": "Toledo 9", "lists": ["nightlife"]},
                 {"id": "hats", "name": "Sombreros Medrano"},
                 {"id": "hotel", "name": "Hostal Medrano", "lists": ["hotels"]},
                 {"id": "branch", "name": "Loewe (Serrano)"},
                 {"id": "cafe", "name": "Loewe", "lists": ["restaurants"]},
                 {"id": "museum", "name": "Museo Cerralbo", "lists": ["activities"]},
                 {"id": "gardens", "name": "Jardines de Sabatini", "lists": ["activities"]},
                 {"id": "terrace", "name": "Terraza de Sabatini", "lists": ["nightlife"]},
                 {"id": "museum-shop", "name": "Tienda Oficial del Cerralbo"}]
                """)
    }

    @Test(arguments: [
        ("botín", ["restaurant"]), ("luna", ["shop"]), ("medrano", ["hats"]), ("loewe", ["cafe"]),
        ("cerralbo", ["museum", "museum-shop"]), ("sabatini", ["gardens"]),
    ])
    func anExactNameComesFirstAndThenAShop(name: String, ids: [String]) throws {
        #expect(try NamedPlaces(text: name, guide: Self.saved.guide()).best().map(\.id) == ids)
    }
}
