import Testing

@testable import StreetMap

/// The wire format, with tiles put together byte by byte from version 2.1 of the Mapbox Vector Tile specification.
struct VectorTileTests {
    private func field(_ number: UInt8, _ bytes: some Collection<UInt8>) -> [UInt8] {
        [number << 3 | 2, UInt8(bytes.count)] + bytes
    }

    private func tile(type: UInt8, geometry: [UInt8], tags: [UInt8] = [], table: [UInt8] = []) -> [UInt8] {
        let feature = [0x08, 7] + field(2, tags) + [0x18, type] + field(4, geometry)
        return field(3, [0x78, 2] + field(1, "roads".utf8) + field(2, feature) + table)
    }

    private func parts(type: UInt8, _ geometry: [UInt8]) throws -> [[[Double]]] {
        let feature = try #require(VectorTile(tile(type: type, geometry: geometry)).layers.first?.features.first)
        return try feature.geometry().map { part in part.map { [$0.x, $0.y] } }
    }

    @Test func eachPointIsAPart() throws {
        // MoveTo twice: by (+5, +7), then by (-2, -5).
        #expect(try parts(type: 1, [17, 10, 14, 3, 9]) == [[[5, 7]], [[3, 2]]])
    }

    @Test func thePenKeepsItsPlaceBetweenLines() throws {
        let first: [UInt8] = [9, 2, 2, 18, 8, 0, 0, 6]
        let second: [UInt8] = [9, 9, 7, 10, 3, 0]
        #expect(try parts(type: 2, first + second) == [[[1, 1], [5, 1], [5, 4]], [[0, 0], [-2, 0]]])
    }

    @Test func closingARingReturnsToItsStart() throws {
        #expect(try parts(type: 3, [9, 0, 0, 18, 20, 0, 0, 20, 15]) == [[[0, 0], [10, 0], [10, 10], [0, 0]]])
    }

    @Test func aLayerHasItsNameAndTheDefaultExtent() throws {
        let layer = try #require(VectorTile(tile(type: 2, geometry: [9, 0, 0])).layers.first)
        #expect(layer.name == "roads")
        #expect(layer.extent == 4_096)
        #expect(layer.features.map(\.id) == [7])
        #expect(layer.features.map(\.shape) == [.lines])
    }

    @Test func everyTypeOfValueIsRead() throws {
        let float: [UInt8] = [0x15, 0, 0, 0xC0, 0x3F]
        let double: [UInt8] = [0x19, 0, 0, 0, 0, 0, 0, 0x04, 0x40]
        let values: [[UInt8]] = [
            field(1, "ñ".utf8), float, double, [0x20, 6], [0x28, 0xAC, 0x02], [0x30, 5], [0x38, 1],
        ]
        let table = field(3, "k".utf8) + values.flatMap { field(4, $0) }
        let tags: [UInt8] = values.indices.flatMap { [0, UInt8($0)] }
        let layer = try #require(VectorTile(tile(type: 1, geometry: [9, 0, 0], tags: tags, table: table)).layers.first)
        var read: [VectorTile.Value] = []
        try layer.forEachTag(of: layer.features[0]) { _, value in read.append(value) }
        #expect(read == [.text("ñ"), .number(1.5), .number(2.5), .number(6), .number(300), .number(-3), .flag(true)])
    }

    @Test(arguments: [[18, 2, 2] as [UInt8], [9, 2], [9, 0, 0, 11]])
    func geometryThatBreaksTheRulesIsMalformed(geometry: [UInt8]) {
        #expect(throws: MalformedMap.self) { try parts(type: 2, geometry) }
    }

    @Test func aTagOutsideTheTablesIsMalformed() throws {
        let layer = try #require(VectorTile(tile(type: 1, geometry: [9, 0, 0], tags: [0, 0])).layers.first)
        #expect(throws: MalformedMap.self) { try layer.forEachTag(of: layer.features[0]) { _, _ in } }
    }
}
