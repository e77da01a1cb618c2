import Foundation
import Platform
import TestSupport
import Testing

/// The right values on the real feeds, served on loopback under their own addresses.
@Suite(.enabled(if: Captures.areHere))
struct CaptureTests {
    private func synced(_ options: String) throws -> Madshops {
        let picture = Synthetic.jpeg()
        let server = try LoopbackServer { request in
            request.path.hasSuffix(".php") || request.path.hasSuffix(".xml")
                ? (try? .ok(Captures.read("web/" + request.path))) ?? .notFound : .ok(picture)
        }
        let madshops = try Madshops(mirror: server.url)
        try #require(
            withExtendedLifetime(server) {
                try madshops("sync \(options) --map-source", Captures.path("map/madrid.mbtiles"))
            }.status == 0)
        return madshops
    }

    private func coverage(_ madshops: Madshops) throws -> Double {
        let shops: [Madshops.Place] = try madshops("list --json --at 2026-10-21T12:00").json()
        let others = shops.filter { !$0.categories.contains("hotels") }
        return Double(others.count { $0.open != nil }) / Double(others.count)
    }

    /// The labels were made by a model that saw only the texts.
    @Test func shopsAndRestaurantsAgreeWithTheirLabels() throws {
        let madshops = try synced("--images none")
        let text = try String(
            contentsOfFile: Path.absolute(#filePath + "/../../Judged/shop-hours.tsv"), encoding: .utf8)
        let table = text.split(separator: "\n").map { $0.components(separatedBy: "\t") }
        var pairs: [(label: String, answer: Bool?)] = []
        for (column, moment) in table[0].enumerated().dropFirst(2) {
            let places: [Madshops.Place] = try ["shops", "restaurants"].flatMap {
                try madshops("list \($0) --json --at", moment).json() as [Madshops.Place]
            }
            pairs += table.dropFirst().map { row in (row[column], places.first { $0.id == row[1] }?.open) }
        }
        let answered = pairs.filter { $0.answer != nil }
        let wrong = answered.filter { $0.label != ($0.answer == true ? "open" : "closed") }
        #expect(answered.count * 100 > pairs.count * 90)
        #expect(wrong.count * 100 < answered.count * 2)
    }

    @Test func madridShops() throws {
        let madshops = try synced("--source madrid-shops")
        func place(_ id: Int, at time: String = "today") throws -> Madshops.Place {
            try madshops("show \(id) --json --at", time).json()
        }
        #expect(try madshops.status().counts == ["shops": 257, "activities": 14])
        #expect(try madshops.status().pictures == ["saved": 504, "missing": 0])
        #expect(
            try [318, 319, 346, 347, 350].map { try place($0).longitude } == [-3.9018104, -3.7053355, nil, nil, nil])
        #expect(try place(317).description?.contains("430 m²") == true)
        #expect(try place(346).language == "es")
        #expect(try madshops("show 2").output.contains("Metro    Serrano (4), "))
        #expect(try madshops("list categories --plain --lang es").lines.contains("fashion\tModa\t91"))

        for (text, first) in [("castaner", "32"), ("h&m", "13"), ("womens secret", "70"), ("museo prado", "282")] {
            #expect(try madshops("search --plain \(text)").ids.first == first)
        }
        #expect(try Set(madshops("search --plain loeve").ids) == ["7", "8", "9"])
        let inSerrano = try madshops("search --plain calle serrano").ids
        #expect(inSerrano.count > 10)
        #expect(try madshops("search --plain c/ serrano").ids == inSerrano)
        let jewellers = Set(try madshops("list --plain --category jewellery").ids)
        for word in ["joyeria", "jewellery", "jewelry"] {
            #expect(jewellers.count > 30)
            #expect(try jewellers.isSubset(of: madshops("search --plain \(word)").ids))
        }

        let checks: [(Int, String, Bool?)] = [
            (55, "2026-10-19 13:00", false), (305, "2026-10-18 01:00", true), (305, "2026-10-19 01:00", false),
            (277, "2026-10-20 02:00", true),
            (317, "2027-10-12 10:30", false), (317, "2027-10-12 11:30", true), (288, "2026-10-24 12:00", nil),
            (289, "2026-09-19 12:00", nil),
        ]
        for (id, time, open) in checks { #expect(try place(id, at: time).open == open, "\(id) at \(time)") }
        #expect(try madshops("show 55 --at 2026-10-19T13:00").output.contains("opens 14:30"))
        #expect(try coverage(madshops) >= 0.9)

        let overview = try madshops("map 1 --center 40.42,-3.695 --zoom 14 --size 100x32").output
        #expect(["Castellana", "Gran Vía", "Alcalá", "Retiro", "Manzanares"].filter { !overview.contains($0) } == [])
    }

    @Test func theCity() throws {
        let madshops = try synced("--source city --images none")
        let expected = [
            "shops": 863, "activities": 808, "services": 61, "events": 9, "restaurants": 397, "nightlife": 244,
            "hotels": 632,
        ]
        #expect(try madshops.status().counts.filter { $0.key != "everyday" } == expected)
        #expect(try madshops("show 70622").lines.first == "Axón")
        #expect(try madshops("show 70622").output.contains("Madrid Destino"))
        for list in ["shops", "activities", "services", "events"] {
            let places: [Madshops.Place] = try madshops("list \(list) --json --at 2026-01-01").json()
            let texts = places.flatMap { [$0.name, $0.address, $0.description, $0.hours] }.compactMap { $0 }.joined(
                separator: " ")
            #expect(texts.range(of: "&#?[a-zA-Z0-9]+;|</?[a-z]+[ />]", options: .regularExpression) == nil)
        }
        #expect(
            try madshops("search museo nacional del prado --plain").lines.contains {
                $0.contains("\tPaseo del Prado, s/n\t")
            })
        #expect(
            try [9, 10, 17].map { try madshops("list events --plain --on \($0)/10/2026").ids.contains("109461") } == [
                true, false, true,
            ])
        #expect(try madshops("list events --at 2027-01-01").error.contains("sync --refresh"))
        let shoeShops = Set(try madshops("list --plain --category shoes").ids)
        for word in ["zapatos", "shoes"] {
            #expect(try shoeShops.intersection(madshops("search --plain \(word)").ids).count == 30)
        }
        #expect(try coverage(madshops) >= 0.9)
    }

    @Test(arguments: [
        ("bilingual-pair", 632), ("plain-lists/facts.json", 13), ("plain-lists/books_readable.json", 30),
        ("odd/activities-3.json", 3),
    ])
    func otherFiles(name: String, count: Int) throws {
        let madshops = try Madshops()
        try madshops.prepare("sync --images none --source", Captures.path(name))
        let places: [Madshops.Place] = try madshops("list --json").json()
        #expect(places.count == count)
        if name == "bilingual-pair" { #expect(places.count { $0.language == "en" } == 483) }
    }
}
