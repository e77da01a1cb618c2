import Testing

@testable import StreetMap

struct GeometryTests {
    let sol = Coordinate(clampingLatitude: 40.4168, longitude: -3.7038)

    @Test func aMinuteOfLatitudeIsANauticalMile() {
        let north = Coordinate(clampingLatitude: 40.4168 + 1.0 / 60, longitude: -3.7038)
        #expect(abs(sol.distance(to: north) - 1_853.2) < 0.5)
        #expect(sol.bearing(to: north) == 0)
        #expect(north.bearing(to: sol) == 180)
    }

    @Test func aCircleHoldsWhatIsWithinItsRadiusInEveryDirection() {
        let circle = Circle(around: sol, metres: 600)
        let grid = (-40...40).flatMap { north in
            (-40...40).map { east in
                Coordinate(
                    clampingLatitude: sol.latitude + Double(north) / 5_000,
                    longitude: sol.longitude + Double(east) / 5_000)
            }
        }
        let near = grid.filter { sol.distance(to: $0) <= 600 }
        #expect((1_000..<grid.count).contains(near.count))
        #expect(grid.filter(circle.contains) == near)
    }

    @Test func impossiblePositionsAreRefused() {
        for (latitude, longitude) in [(91.0, 0.0), (0, -181), (.nan, 0), (0, .infinity)] {
            #expect(Coordinate(latitude: latitude, longitude: longitude) == nil)
        }
    }

    @Test func solIsInItsWebMapTile() {
        #expect(TileID.covering(MapRect(around: sol, metres: 1), zoom: 14) == [TileID(zoom: 14, x: 8_023, y: 6_177)])
    }

    /// At zoom 16 a degree of longitude is 256 × 2¹⁶ ÷ 360 = 46,603 pixels, and here one of latitude is 1.3135 times that.
    @Test(arguments: [(0.0, 0.0, 40, 12), (0, 0.0052, 70, 12), (0.0026, 0, 40, 2), (-0.0013, -0.0017, 30, 17)])
    func knownPositionsFallInKnownCells(north: Double, east: Double, column: Int, row: Int) {
        let viewport = Viewport(center: MapPoint(sol), zoom: 16, columns: 80, rows: 24)
        let point = MapPoint(Coordinate(clampingLatitude: sol.latitude + north, longitude: sol.longitude + east))
        #expect(viewport.cell(of: point) == CellPosition(column: column, row: row))
    }

    @Test func theScaleBarIsTrue() {
        // A pixel at zoom 17 is 0.908 m here, so 100 m is 13.8 columns.
        let bar = ScaleBar(viewport: Viewport(center: MapPoint(sol), zoom: 17, columns: 80, rows: 24), widest: 20)
        #expect((bar.metres, bar.columns) == (100, 14))
    }

    @Test func outliersDoNotWidenTheView() throws {
        let near = (0..<30).map { MapPoint(x: MapPoint(sol).x + Double($0) * 100, y: MapPoint(sol).y) }
        let rect = try #require(MapRect(aroundMostOf: near + [MapPoint(x: near[0].x + 900_000, y: near[0].y)]))
        #expect(abs(rect.width - 2_900) < 1)
    }

    @Test func aLineThatLeavesAndReturnsIsClippedInTwo() {
        let line = [(5, 5), (15, 5), (15, 8), (5, 8)].map { MapPoint(x: $0.0, y: $0.1) }
        let pieces = line.clipped(to: MapRect(minX: 0, minY: 0, maxX: 10, maxY: 10))
        #expect(pieces.map { $0.map(\.x) } == [[5, 10], [10, 5]])
    }
}
