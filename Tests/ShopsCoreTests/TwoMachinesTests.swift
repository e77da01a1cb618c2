import OpeningHours
import Platform
import TestSupport
import Testing

@testable import ShopsCore

/// Random edits, imports, refreshes and exchanges on two machines. Each value that is written is a word of its own, so
/// one that no machine has knowingly replaced must be on both at the end.
struct TwoMachinesTests {
    private final class World {
        let machines: [Machine]
        var random: SeededRandom
        private(set) var expected: Set<String> = []
        private var count = 0
        /// Each machine's own list, by row: its hours and its note.
        private var files: [[Int: (hours: String, note: String)]] = [[:], [:]]

        init(seed: UInt64) throws {
            machines = try [Machine(), Machine()]
            random = SeededRandom(seed: seed)
        }

        /// A new value, which takes the place of those in `old`.
        private func word(replacing old: String? = nil) -> String {
            count += 1
            expected.subtract(old?.foldedWords ?? [])
            expected.insert("w\(count)")
            return "w\(count)"
        }

        func step() throws {
            let side = Int.random(in: 0...1, using: &random)
            let machine = machines[side]
            let guide = try machine.guide()
            let place = try #require((guide.places(in: .mine) + guide.places(in: .shops)).randomElement(using: &random))
            switch Int.random(in: 0..<20, using: &random) {
            case 0..<2: try machine.editor().addNote(.init(text: word()), to: place, now: .now)
            case 2..<5:
                guard let page = try machine.notebook().pages().randomElement(using: &random) else { return }
                try machine.editor().editNote(page, .init(text: word(replacing: page.note.text)), now: .now)
            case 5..<9: try edit(place, on: machine)
            case 9..<12:
                let names = try machine.notebook().plans().map(\.name) + ["fri", "sat"]
                try machine.savePlan(names.randomElement(using: &random) ?? "") { request in
                    guard Bool.random(using: &random) else { return request.add(visits: [.init(place)], needs: []) }
                    request.needs = [.init(word(replacing: request.needs.first?.text))]
                }
            case 12..<15: try importChangedList(on: side)
            case 15: try machine.editor().setFavorite(true, [place])
            case 16: try machine.scratch.sync(json: Bool.random(using: &random) ? Machine.shops : Self.oneShop)
            default: try machine.restore(from: machines[1 - side])
            }
        }

        private static let oneShop = #"[{"id": 9, "name": "Maty", "lat": 40.4178, "lon": -3.7063}]"#

        private func edit(_ place: Place, on machine: Machine) throws {
            var change = PlaceChange()
            if Bool.random(using: &random) {
                change.hours = word(replacing: try machine.guide().details(of: place).hours[.spanish])
            } else {
                change.address = word(replacing: place.address)
            }
            _ = try machine.placeEditor().edit(place, change)
        }

        private func importChangedList(on side: Int) throws {
            let row = Int.random(in: 1...3, using: &random)
            let old = files[side][row]
            files[side][row] = (word(replacing: old?.hours), word(replacing: old?.note))
            let rows = files[side].sorted { $0.key < $1.key }.map {
                "Puesto \(side)\($0);Luna \($0);\($1.hours);\($1.note)"
            }
            try machines[side].bring(paths: [machines[side].write(rows, as: "list.csv")])
            // Hours that the user has edited stay theirs, whatever the file says.
            let hours = files[side][row]?.hours ?? ""
            if try machines[side].hours(of: "Puesto \(side)\(row)") != hours { expected.remove(hours) }
        }
    }

    /// All that the user sees of their data, a line for each thing.
    private func contents(of machine: Machine) throws -> [String] {
        let guide = try machine.guide()
        let notebook = try machine.notebook()
        let places = try machine.mine().map {
            "\($0.name) \($0.address ?? "") \(try guide.details(of: $0).hours[.spanish] ?? "")"
        }
        let plans = try notebook.plans().map { "\($0.name) \($0.request.needs) \($0.request.visits.map(\.place.name))" }
        return try (places + plans + machine.notes() + notebook.favorites.map { "★ " + $0.name }).sorted()
    }

    @Test(arguments: 1...6 as ClosedRange<UInt64>) func nothingIsLostAndTheTwoEndUpAlike(seed: UInt64) throws {
        let world = try World(seed: seed)
        for _ in 0..<50 { try world.step() }
        let (one, other) = (world.machines[0], world.machines[1])
        for machine in world.machines { try machine.scratch.sync(json: Machine.shops) }
        for _ in 0..<2 {
            try one.restore(from: other)
            try other.restore(from: one)
        }
        let all = try contents(of: one)
        #expect(try all == contents(of: other))
        #expect(world.expected.subtracting(all.flatMap(\.foldedWords)) == [])
        #expect(try one.restore(from: other).isEmpty)
        #expect(try other.restore(from: one).isEmpty)
    }
}
