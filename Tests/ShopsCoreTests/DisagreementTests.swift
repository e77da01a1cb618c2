import OpeningHours
import TestSupport
import Testing

@testable import ShopsCore

/// Records that contradict themselves, or one another.
struct DisagreementTests {
    private static let map = """
        {"type": "FeatureCollection", "features": [
         {"type": "Feature", "properties": {"highway": "residential", "name": "Calle Norte"},
          "geometry": {"type": "LineString", "coordinates": [[-3.71, 40.43], [-3.69, 40.43]]}},
         {"type": "Feature", "properties": {"highway": "residential", "name": "Calle Sur"},
          "geometry": {"type": "LineString", "coordinates": [[-3.71, 40.41], [-3.69, 40.41]]}}]}
        """
    private static let shops = """
        [{"id": "neighbour", "name": "Uno", "address": "Calle Norte, 10", "lat": 40.43, "lon": -3.705},
         {"id": "moved", "name": "Dos", "address": "Calle Norte, 12", "lat": 40.41, "lon": -3.709},
         {"id": "doubtful", "name": "Librería Tres", "address": "Calle Norte, 90", "lat": 40.41, "lon": -3.700,
          "tags": "books", "hours": "L-D 10-20"},
         {"id": "sound", "name": "Librería Cuatro", "address": "Calle Sur, 40", "lat": 40.41, "lon": -3.695,
          "tags": "books", "hours": "L-D 10-20"},
         {"id": "off-the-map", "name": "Cinco", "address": "Calle Norte, 300", "lat": 40.43, "lon": -3.66}]
        """
    private static let saved = Template {
        try $0.sync(Source($0.write("shops.json", shops.utf8)), map: MapSource($0.write("map.geojson", map.utf8)))
    }

    @Test func aPlaceMovesToItsAddressOnlyWhereThatDoorIsKnown() throws {
        let guide = try Self.saved.guide()
        let places = try ["moved", "doubtful", "sound", "off-the-map"].compactMap(guide.place(id:))
        #expect(places.map(\.coordinate?.text) == ["40.43,-3.705", "40.41,-3.7", "40.41,-3.695", "40.43,-3.66"])
        #expect(places.map(\.isPositionDoubtful) == [false, true, false, false])
    }

    @Test func aPlanWalksPastAShopWhosePositionIsInDoubt() throws {
        var request = PlanRequest()
        request.add(visits: [], needs: ["books"])
        let start = try #require(Coordinate(latitude: 40.41, longitude: -3.701))
        request.from = PlanRequest.End(name: "Start", door: Spot(start).door)
        #expect(try Self.saved.guide().trip(request, at: "2026-10-07 11:00").stops.map(\.place.id) == ["sound"])
    }

    @Test func hoursOnWhichTwoFeedsDisagreeAreUnknown() throws {
        let scratch = try Scratch()
        let feeds = try [("a", "L-S 10-20"), ("b", "L-S 10-14 y 17-21")].map { name, hours in
            let record = #"[{"name": "Norte", "lat": 40.42, "lon": -3.7, "hours": "\#(hours)"}]"#
            return Source(try scratch.write("\(name)/shops.json", record.utf8))
        }
        let place = try #require(try scratch.sync(feeds[0], feeds[1]).places(in: .shops).first)
        let states = ["11:00", "15:00", "18:00", "20:30", "22:00"].map {
            place.schedule?.opening(at: OpeningClock(madrid("2026-10-07 " + $0)))
        }
        #expect(states == [.open, .unknown, .open, .unknown, .closed])
    }
}
