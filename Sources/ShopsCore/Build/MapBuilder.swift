import Platform
import StreetMap

/// Decodes a guide's stored tiles or GeoJSON into features to draw, or failing any, the sample's sketch.
struct MapBuilder {
    struct Map {
        var features: [MapFeature] = []
        /// The sketch's neighbourhoods and squares that the map lacks: people say Malasaña, and maps Universidad.
        var popularNames: [MapFeature] = []
        var isSketch = false
        var damagedTiles: [String] = []
    }

    let downloads: DownloadDAO
    let checkpoint: () throws -> Void

    func build() throws -> Map {
        var map = Map()
        var mosaic = TileMosaic()
        for part in try downloads.mapParts() {
            try checkpoint()
            guard let body = try downloads.body(at: part.location) else { continue }
            if let tile = part.tile {
                let features = try? OpenMapTiles.features(in: Gzip.unpacked(body, limit: Limits.tileBytes), at: tile)
                if features == nil { map.damagedTiles.append(part.location) }
                mosaic.add(features ?? [], from: tile)
            } else {
                map.features += try GeoJSONMap(TextEncoding.utf8(from: body)).features
                map.isSketch =
                    FileLocation(part.location) == .sample(Sample.mapName) || body == Sample.file(Sample.mapName)
            }
        }
        map.features += mosaic.features
        let sketch = map.isSketch ? [] : try GeoJSONMap(Sample.file(Sample.mapName) ?? []).features
        if map.features.isEmpty {
            (map.features, map.isSketch) = (sketch, true)
        } else {
            let known = Set(map.features.filter { !$0.kind.isLine && $0.kind != .metro }.compactMap(\.name))
            map.popularNames = sketch.filter {
                [.neighbourhood, .square].contains($0.kind) && !known.contains($0.name ?? "")
            }
        }
        var cleanNames: [String: String] = [:]
        for index in map.features.indices {
            guard let name = map.features[index].name else { continue }
            let clean = cleanNames[name] ?? String(CleanText.line(name).prefix(100))
            cleanNames[name] = clean
            map.features[index].name = clean.isEmpty ? nil : clean
        }
        map.features = MapGeneraliser(landmarks: Madrid.landmarkStreets).generalise(map.features)
        return map
    }
}
