/// A Mapbox Vector Tile (specification 2.1). A feature's tags and geometry are decoded only when asked for.
package struct VectorTile {
    package enum Value: Equatable, Sendable {
        case text(String)
        case number(Double)
        case flag(Bool)
    }

    package enum Shape: UInt64, Sendable {
        case unknown, points, lines, polygons
    }

    package struct Layer {
        package var name: String = ""
        /// The side of the tile, in the units of its features' geometry.
        package var extent: UInt64 = 4_096
        package var keys: [String] = []
        package var values: [Value] = []
        package var features: [Feature] = []
    }

    package struct Feature {
        package var id: UInt64?
        package var shape: Shape = .unknown
        fileprivate var packedTags: ArraySlice<UInt8> = []
        fileprivate var commands: ArraySlice<UInt8> = []
    }

    package let layers: [Layer]

    /// Reads the `wanted` layers of an uncompressed tile, or every layer when that is nil.
    package init(_ bytes: [UInt8], only wanted: Set<String>? = nil) throws(MalformedMap) {
        var layers: [Layer] = []
        var reader = ProtobufReader(bytes[...])
        while let field = try reader.nextField() {
            guard field.number == 3 else { continue }
            guard case .bytes(let body) = field.payload else { throw MalformedMap() }
            if let layer = try Layer(body, only: wanted) { layers.append(layer) }
        }
        self.layers = layers
    }
}

extension VectorTile.Layer {
    fileprivate init?(_ bytes: ArraySlice<UInt8>, only wanted: Set<String>?) throws(MalformedMap) {
        var reader = ProtobufReader(bytes)
        while let field = try reader.nextField() {
            switch field {
            case (1, .bytes(let text)):
                name = String(decoding: text, as: UTF8.self)
                if wanted?.contains(name) == false { return nil }
            case (2, .bytes(let body)): features.append(try VectorTile.Feature(body))
            case (3, .bytes(let text)): keys.append(String(decoding: text, as: UTF8.self))
            case (4, .bytes(let body)): values.append(try VectorTile.Value(body))
            case (5, .number(let side)) where side > 0: extent = side
            case (1...5, _): throw MalformedMap()
            default: break
            }
        }
    }

    /// Returns each point, line or ring of a feature, placed on the world map.
    func geometry(of feature: VectorTile.Feature, in tile: TileID) throws(MalformedMap) -> [Polyline] {
        let bounds = tile.bounds
        let origin = MapPoint(x: bounds.minX, y: bounds.minY)
        let scale = bounds.width / Double(extent)
        return try feature.geometry().map { $0.map { origin + $0 * scale } }
    }

    /// Calls `visit` with each key of a feature and its value.
    package func forEachTag(
        of feature: VectorTile.Feature, _ visit: (String, VectorTile.Value) -> Void
    ) throws(MalformedMap) {
        var reader = ProtobufReader(feature.packedTags)
        while !reader.isAtEnd {
            let key = try reader.varint()
            let value = try reader.varint()
            guard key < keys.count, value < values.count else { throw MalformedMap() }
            visit(keys[Int(key)], values[Int(value)])
        }
    }
}

extension VectorTile.Feature {
    fileprivate init(_ bytes: ArraySlice<UInt8>) throws(MalformedMap) {
        var reader = ProtobufReader(bytes)
        while let field = try reader.nextField() {
            switch field {
            case (1, .number(let number)): id = number
            case (2, .bytes(let packed)): packedTags = packed
            case (3, .number(let number)): shape = VectorTile.Shape(rawValue: number) ?? .unknown
            case (4, .bytes(let packed)): commands = packed
            default: break
            }
        }
    }

    /// Returns each point, line or ring, in the layer's units. A ring ends on its first point.
    package func geometry() throws(MalformedMap) -> [Polyline] {
        var parts: [Polyline] = []
        var pen = MapPoint(x: 0, y: 0)
        var reader = ProtobufReader(commands)
        while !reader.isAtEnd {
            let command = try reader.varint()
            switch command & 7 {
            case 1, 2:
                for _ in 0..<command >> 3 {
                    pen.x += Double(ProtobufReader.signed(zigzag: try reader.varint() & 0xFFFF_FFFF))
                    pen.y += Double(ProtobufReader.signed(zigzag: try reader.varint() & 0xFFFF_FFFF))
                    if command & 7 == 1 { parts.append([]) }
                    guard !parts.isEmpty else { throw MalformedMap() }
                    parts[parts.count - 1].append(pen)
                }
            case 7:
                guard let start = parts.last?.first else { throw MalformedMap() }
                parts[parts.count - 1].append(start)
            default:
                throw MalformedMap()
            }
        }
        return parts
    }
}

extension VectorTile.Value {
    fileprivate init(_ bytes: ArraySlice<UInt8>) throws(MalformedMap) {
        var reader = ProtobufReader(bytes)
        switch try reader.nextField() {
        case (1, .bytes(let text))?: self = .text(String(decoding: text, as: UTF8.self))
        case (2, .number(let bits))?: self = .number(Double(Float(bitPattern: UInt32(truncatingIfNeeded: bits))))
        case (3, .number(let bits))?: self = .number(Double(bitPattern: bits))
        case (4, .number(let bits))?: self = .number(Double(Int64(bitPattern: bits)))
        case (5, .number(let bits))?: self = .number(Double(bits))
        case (6, .number(let bits))?: self = .number(Double(ProtobufReader.signed(zigzag: bits)))
        case (7, .number(let bits))?: self = .flag(bits != 0)
        default: throw MalformedMap()
        }
    }
}
