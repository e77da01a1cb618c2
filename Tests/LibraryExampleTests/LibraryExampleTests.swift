import Foundation
import ShopsCore
import Testing

/// The example of `docs/library.md`. `ManualTests` checks that the page has the same lines.
struct LibraryExampleTests {
    private func example(in folder: DataFolder) throws -> [String] {
        var printed: [String] = []
        func print(_ items: Any...) { printed.append(items.map { "\($0)" }.joined(separator: " ")) }

        try GuideSync(folder: folder, options: SyncOptions(sources: [.sample])).run()
        let guide = try Guide(in: folder)

        for place in try guide.search("museums", limit: 3) {
            print(place.id, place.name(in: .english), place.address ?? "")
        }

        for seller in try guide.sellers(of: "espadrilles", limit: 5) {
            print(seller.place.name(in: .english), seller.stock == .sure ? "has them" : "may have them")
        }

        let sol = Coordinate(latitude: 40.4169, longitude: -3.7035)
        if let door = try guide.search("casa hernanz").first?.coordinate, let sol {
            let journey = try guide.route(from: sol, to: door)
            print(journey.minutes, "minutes, by", journey.streets.joined(separator: ", "))
        }

        let sights = try guide.search("museo del prado", limit: 1)
        let week = DateInterval(start: .now, duration: 7 * 24 * 3_600)
        let trip = try guide.trip(buying: ["espadrilles", "turrón"], visiting: sights, from: sol, during: week)
        for stop in trip.days.flatMap(\.stops) {
            let guesses = stop.needs.filter { stop.stock[$0] == .likely }
            print(stop.entry, stop.place.name(in: .english), "for", stop.needs, "of which unsure:", guesses)
        }
        print("Left out:", trip.unmetNeeds, trip.unvisitedPlaces.map(\.id))
        return printed
    }

    @Test func theExampleFindsShopsAWayAndATrip() throws {
        let scratch = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? FileManager.default.removeItem(at: scratch) }
        let printed = try example(in: DataFolder(path: scratch.path))
        #expect(printed.contains("Casa Hernanz has them"))
        #expect(printed.contains { $0.contains("minutes, by") && $0.contains("Calle de Esparteros") })
        #expect(printed.contains { $0.contains("Museo del Prado for []") })
        #expect(printed.last == "Left out: [] []")
    }
}
