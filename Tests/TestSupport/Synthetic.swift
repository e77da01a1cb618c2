import Imaging
import ShopsCore
import StreetMap

/// Small files in each format that the program reads, made from the formats' specifications.
package enum Synthetic {
    package static func jpeg(width: Int = 8, height: Int = 6, color: [UInt8] = [200, 40, 40]) -> [UInt8] {
        let pixels = Array(repeatElement(color, count: width * height).joined())
        return Bitmap(width: width, height: height, pixels: pixels).flatMap(PictureCodec.jpeg) ?? []
    }

    /// A feed in madrid-shops.com's form, each place with a picture of its own.
    package static func shops(_ ids: ClosedRange<Int>, name: String = "Tienda", host: String = "madrid-shops.com")
        -> [UInt8]
    {
        let records = ids.map { id in
            """
            {"id": "\(id)", "name": "\(name) \(id)", "address": "Calle Larga, \(id)", "categories": ["1"],
             "gps_lat": "\(40.4168 + Double(id) / 5_000)", "gps_lon": "-3.7038", "img": "https://\(host)/media/\(name)\(id).jpg",
             "description_es": "Texto \(id).", "description_en": "Text \(id).", "opening_hours_es": "Lun-Sáb 10:00-20:00"}
            """
        }
        return Array("{\"result\": [\(records.joined(separator: ","))]}".utf8)
    }

    /// A feed in the city's form. Each record is what goes inside its `service` element.
    package static func cityFeed(_ records: [(id: Int, content: String)]) -> [UInt8] {
        let services = records.map { "<service id=\"\($0.id)\">\($0.content)</service>" }
        return Array(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<serviceList>\(services.joined(separator: "\n"))</serviceList>"
                .utf8)
    }

    package static func cityRecord(
        _ name: String, type: Int = 5, language: String = "es", body: String = "", extra: String = ""
    ) -> String {
        """
        <basicData><language>\(language)</language><name><![CDATA[\(name)]]></name><body><![CDATA[\(body)]]></body></basicData>
        <extradata><item name="idTipo">\(type)</item>\(extra)</extradata>
        """
    }

    package struct TileFeature {
        let layer: String
        let tags: [(String, String)]
        let shape: UInt64
        let points: [(Int, Int)]

        /// One point is a point, and more are a line.
        package init(_ layer: String, _ tags: [(String, String)], _ points: [(Int, Int)]) {
            self.layer = layer
            self.tags = tags
            self.points = points
            shape = points.count == 1 ? 1 : 2
        }
    }

    /// A vector tile with a layer for each feature.
    package static func tile(_ features: [TileFeature]) -> [UInt8] {
        func varint(_ value: UInt64) -> [UInt8] {
            value < 128 ? [UInt8(value)] : [UInt8(value & 127 | 128)] + varint(value >> 7)
        }
        func field(_ number: UInt64, _ bytes: some Collection<UInt8>) -> [UInt8] {
            varint(number << 3 | 2) + varint(UInt64(bytes.count)) + bytes
        }
        return features.flatMap { feature in
            var commands: [UInt8] = []
            var pen = (0, 0)
            for (index, point) in feature.points.enumerated() {
                commands += varint(index == 0 ? 9 : 10)
                for step in [point.0 - pen.0, point.1 - pen.1] { commands += varint(UInt64(step << 1 ^ step >> 63)) }
                pen = point
            }
            let tags = feature.tags.indices.flatMap { [UInt8($0), UInt8($0)] }
            let body = field(2, tags) + [0x18, UInt8(feature.shape)] + field(4, commands)
            let table = feature.tags.flatMap { field(3, $0.0.utf8) + field(4, field(1, $0.1.utf8)) }
            return field(3, field(1, feature.layer.utf8) + field(2, body) + table)
        }
    }

    /// A tile with one named street across its middle, and a station on it.
    package static func streetTile(name: String = "Calle Larga") -> [UInt8] {
        let line = [(-50, 2_048), (4_146, 2_048)]
        return tile([
            TileFeature("transportation", [("class", "primary")], line),
            TileFeature("transportation_name", [("name", name)], line),
            TileFeature("poi", [("class", "railway"), ("subclass", "subway"), ("name", "Andén")], [(2_048, 2_048)]),
        ])
    }

    /// Writes an MBTiles file whose one tile is 14/8023/6177, over the centre of Madrid.
    package static func writeMBTiles(to path: String, tile: [UInt8], metadata: [String: String] = [:]) throws {
        let database = try Database(path: path, access: .create)
        try database.execute("CREATE TABLE metadata(name, value)")
        try database.execute("CREATE TABLE tiles(zoom_level, tile_column, tile_row, tile_data)")
        try database.run("INSERT INTO tiles VALUES (14, 8023, 16383 - 6177, ?)", [tile])
        for (name, value) in metadata {
            try database.run("INSERT INTO metadata VALUES (?, ?)", [name, value])
        }
    }

    /// Answers as the real services do, on a mirror: twelve shops, two activities, their pictures, and the map.
    package static func services(name: String = "Tienda") -> @Sendable (LoopbackServer.Request) -> LoopbackServer.Reply
    {
        let picture = jpeg()
        return { request in
            switch request.path {
            case "madrid-shops.com/json_new/getShops.php": .ok(shops(1...12, name: name))
            case "madrid-shops.com/json_new/getActivities.php": .ok(shops(11...12, name: name))
            case "tiles.openfreemap.org/planet":
                .ok(#"{"tiles": ["https://tiles.openfreemap.org/\#(name)/{z}/{x}/{y}.pbf"], "minzoom": 12}"#.utf8)
            case "tiles.openfreemap.org/\(name)/14/8023/6177.pbf": .ok(streetTile())
            case _ where request.path.hasSuffix(".pbf"): .ok([])
            case _ where request.path.hasSuffix(".jpg"): .ok(picture)
            default: .notFound
            }
        }
    }
}
