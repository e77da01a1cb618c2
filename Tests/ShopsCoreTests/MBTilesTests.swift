import Platform
import ShopsCore
import TestSupport
import Testing

struct MBTilesTests {
    let scratch: Scratch
    let source: Source

    init() throws {
        scratch = try Scratch()
        source = Source(try scratch.write("shops.json", #"[{"name": "A", "lat": 40.4168, "lon": -3.7038}]"#.utf8))
    }

    @Test func aFileOfTilesGivesItsStreetsStationsAndCredit() throws {
        let path = scratch.path + "/map.mbtiles"
        try Synthetic.writeMBTiles(to: path, tile: gzipped(Synthetic.streetTile()), metadata: ["attribution": "© Us"])
        try scratch.sync(source, map: .location(path))
        try Files.remove(path)

        let guide = try Guide(in: scratch.folder)
        #expect(try guide.mapCredit() == .attribution("© Us"))
        #expect(try guide.nearestMetro(to: Madrid.center)?.name == "Andén")
        // The middle of tile 14/8023/6177, whose row MBTiles counts from the south.
        let street = try #require(try Lookup(guide: guide).spot("calle larga").spot).coordinate
        #expect(abs(street.latitude - 40.4219) < 0.0005)
        #expect(abs(street.longitude + 3.7024) < 0.0005)
    }

    @Test func aFileOfPicturesIsNoMap() throws {
        let path = scratch.path + "/map.mbtiles"
        try Synthetic.writeMBTiles(to: path, tile: Synthetic.jpeg(), metadata: ["format": "jpg"])
        #expect(throws: SyncError.unusableSource(location: path)) { try scratch.sync(source, map: .location(path)) }
    }
}
