import Foundation
import Platform
import TestSupport
import Testing

@testable import StreetMap

struct TileTests {
    @Test func streetsTakeTheirNamesAndTunnelsAreLeftOut() throws {
        let tile =
            Synthetic.streetTile()
            + Synthetic.tile([
                .init("transportation", [("class", "primary"), ("brunnel", "tunnel")], [(0, 0), (900, 900)])
            ])
        let features = try OpenMapTiles.features(in: tile, at: #require(TileID(zoom: 14, x: 8_023, y: 6_177)))
        #expect(features.map(\.kind) == [.primary, .metro])
        #expect(features.map(\.name) == ["Calle Larga", "Andén"])
    }

    @Test func aStreetIsJoinedAcrossTilesAndALowerZoomOnlyFillsGaps() throws {
        var mosaic = TileMosaic()
        for id in [
            TileID(zoom: 14, x: 8_022, y: 6_176), TileID(zoom: 14, x: 8_023, y: 6_176),
            TileID(zoom: 13, x: 4_011, y: 3_088),
        ].compactMap({ $0 }) {
            let rough = Synthetic.tile([.init("transportation", [("class", "motorway")], [(100, 0), (100, 4_096)])])
            mosaic.add(try OpenMapTiles.features(in: id.zoom == 14 ? Synthetic.streetTile() : rough, at: id), from: id)
        }
        let lines = MapGeneraliser(landmarks: []).generalise(mosaic.features).filter(\.kind.isStreet)
        // A tile at zoom 14 is 16,384 units wide.
        #expect(lines.map { Int($0.parts[0].length.rounded()) } == [32_768, 16_384])
    }

    @Test func aTileCutAnywhereInsideALayerIsMalformed() {
        let tile = Synthetic.tile([.init("place", [("class", "suburb")], [(1, 1)])])
        for length in 1..<tile.count { #expect(throws: MalformedMap.self) { try VectorTile(Array(tile[..<length])) } }
    }

    @Test func aTileWithFarTooManyPointsIsRefused() throws {
        let tile = Synthetic.tile([.init("transportation", [("class", "minor")], (0...300_000).map { ($0 % 2 * 9, 0) })]
        )
        let id = try #require(TileID(zoom: 14, x: 0, y: 0))
        #expect(throws: MalformedMap.self) { try OpenMapTiles.features(in: tile, at: id) }
    }

    @Test(.enabled(if: Captures.areHere)) func theDecoderAgreesWithEveryFixture() throws {
        let names = try Files.names(in: Captures.path("map/mvt-fixtures")).filter { Int($0) != nil }
        #expect(names.count == 43)
        for name in names {
            let json = try JSONSerialization.jsonObject(with: Data(Captures.read("map/mvt-fixtures/\(name)/tile.json")))
            let expected = (json as? [String: Any])?["layers"] as? [[String: Any]] ?? []
            let layers = try VectorTile(Captures.read("map/mvt-fixtures/\(name)/tile.mvt")).layers
            #expect(layers.map(\.name) == expected.map { $0["name"] as? String }, "\(name)")
            for (layer, wanted) in zip(layers, expected) { try compare(layer, with: wanted, in: name) }
        }
    }

    private func compare(_ layer: VectorTile.Layer, with wanted: [String: Any], in name: String) throws {
        let features = wanted["features"] as? [[String: Any]] ?? []
        #expect(layer.keys == wanted["keys"] as? [String] ?? [], "\(name)")
        #expect(
            Int(layer.extent) == wanted["extent"] as? Int ?? 4_096 && layer.features.count == features.count, "\(name)")
        let values = (wanted["values"] as? [[String: Any]] ?? []).compactMap(\.first)
        #expect(layer.values.count == values.count, "\(name)")
        for (value, (type, expected)) in zip(layer.values, values) {
            switch value {
            case .text(let text): #expect(type == "string_value" && text == "\(expected)", "\(name)")
            case .flag(let flag): #expect(flag == expected as? Bool, "\(name)")
            case .number(let number): #expect(Float(number) == (expected as? NSNumber)?.floatValue, "\(name)")
            }
        }
        for (feature, expected) in zip(layer.features, features) {
            #expect(
                feature.id ?? 0 == expected["id"] as? UInt64 ?? 0
                    && feature.shape.rawValue == expected["type"] as? UInt64 ?? 0, "\(name)")
            var keys: [String] = []
            try layer.forEachTag(of: feature) { key, _ in keys.append(key) }
            #expect(
                keys
                    == (expected["tags"] as? [Int] ?? []).enumerated().filter { $0.offset % 2 == 0 }.map {
                        layer.keys[$0.element]
                    }, "\(name)")
            #expect(try feature.geometry() == parts(of: expected["geometry"] as? [Int] ?? []), "\(name)")
        }
    }

    /// The fixtures give geometry as commands, which section 4.3 of the specification defines.
    private func parts(of commands: [Int]) -> [Polyline] {
        var (rest, parts, pen) = (commands[...], [Polyline](), MapPoint(x: 0, y: 0))
        while let command = rest.popFirst() {
            if command % 8 == 7, let start = parts.last?.first { parts[parts.count - 1].append(start) }
            for _ in 0..<(command % 8 == 7 ? 0 : command / 8) {
                let steps = [rest.removeFirst(), rest.removeFirst()].map { (code: Int) -> Double in
                    let half = Double((code + 1) / 2)
                    return code.isMultiple(of: 2) ? half : -half
                }
                pen = MapPoint(x: pen.x + steps[0], y: pen.y + steps[1])
                if command % 8 == 1 { parts.append([pen]) } else { parts[parts.count - 1].append(pen) }
            }
        }
        return parts
    }

    @Test(.enabled(if: Captures.areHere)) func theDenseTilesHaveGDALsFeatureCounts() throws {
        let counts = try JSONDecoder().decode(
            [String: [String: Int]].self, from: Data(Captures.read("map/dense-tiles/feature-counts.json")))
        #expect(counts.count == 5)
        for (name, expected) in counts {
            let layers = try VectorTile(Captures.read("map/dense-tiles/\(name)")).layers
            #expect(Dictionary(uniqueKeysWithValues: layers.map { ($0.name, $0.features.count) }) == expected)
            let id = try #require(TileID(zoom: 14, x: 0, y: 0))
            let features = try OpenMapTiles.features(in: Captures.read("map/dense-tiles/\(name)"), at: id)
            #expect(features.contains { $0.kind.isStreet }, "no real tile is over the limit on points")
        }
    }
}
