import Platform
import StreetMap

/// Decodes a guide's stored tiles or GeoJSON into features to draw, or failing any, the sample's sketch.
struct MapBuilder {
    struct Map {
        var features: [MapFeature] = []
        /// The sketch's neighbourhoods and squares that the map lacks: people say Malasaña, and maps Universidad.
        var popularNames: [MapFeature] = []
        var interests: [TilePoints.Interest] = []
        var houseNumbers: [TilePoints.HouseNumber] = []
        var isSketch = false
        var damagedTiles: [String] = []
        var unread: [UnreadDownload] = []
    }

    private static let longestName = 100

    let downloads: DownloadDAO
    let checkpoint: () throws -> Void

    func build() throws -> Map {
        var map = try decodeParts()
        let sketch = map.isSketch ? [] : try GeoJSONMap(Sample.file(Sample.mapName) ?? []).features
        if map.features.isEmpty {
            map.features = sketch
            map.isSketch = true
        } else {
            map.popularNames = popularNames(in: sketch, lackingFrom: map.features)
        }
        cleanNames(of: &map.features)
        map.features = MapGeneraliser(landmarks: Madrid.landmarkStreets).generalise(map.features)
        return map
    }

    private func decodeParts() throws -> Map {
        var map = Map()
        var mosaic = TileMosaic()
        for part in try downloads.mapParts() {
            try checkpoint()
            guard let body = try downloads.body(at: part.location) else { continue }
            if let tile = part.tile {
                let stored = StoredTile(body: body, id: tile)
                let features = stored.features
                let points = stored.points(within: mosaic.uncovered(tile))
                map.interests += points?.interests ?? []
                map.houseNumbers += points?.houseNumbers ?? []
                if features == nil { map.damagedTiles.append(part.location) }
                mosaic.add(features ?? [], from: tile)
            } else if let file = try? GeoJSONMap(TextEncoding.utf8(from: body)) {
                map.features += file.features
                let isTheSamples = FileLocation(part.location) == .sample(Sample.mapName)
                map.isSketch = isTheSamples || body == Sample.file(Sample.mapName)
            } else {
                map.unread.append(UnreadDownload(location: part.location))
            }
        }
        map.features += mosaic.features
        return map
    }

    private func popularNames(in sketch: [MapFeature], lackingFrom features: [MapFeature]) -> [MapFeature] {
        let known = Set(features.filter { !$0.kind.isLine && $0.kind != .metro }.compactMap(\.name))
        return sketch.filter { feature in
            [.neighbourhood, .square].contains(feature.kind) && !known.contains(feature.name ?? "")
        }
    }

    private func cleanNames(of features: inout [MapFeature]) {
        var cleaned: [String: String] = [:]
        for index in features.indices {
            guard let name = features[index].name else { continue }
            let clean = cleaned[name] ?? String(CleanText.line(name).prefix(Self.longestName))
            cleaned[name] = clean
            features[index].name = clean.isEmpty ? nil : clean
        }
    }
}
