import Platform
import StreetMap

/// Decodes a guide's stored tiles or GeoJSON into features to draw. If there are none, it uses the sample's sketch.
struct MapBuilder {
    struct Map {
        var features: [MapFeature] = []
        /// The sketch's neighbourhoods and squares that the map lacks: people say Malasaña, and maps Universidad.
        var popularNames: [MapFeature] = []
        var interests: [TilePoints.Interest] = []
        var houseNumbers: [TilePoints.HouseNumber] = []
        var walkways: Walkways = Walkways()
        var isSketch = false
        var damagedTiles: [String] = []
        var unread: [String] = []
    }

    private static let longestName = 100
    /// Tiles of a lower zoom have only the main roads, roughly drawn, so they are no use for walking routes.
    private static let leastWalkingZoom = 13

    let downloads: DownloadDAO
    let progress: BuildProgress

    func build() throws -> Map {
        var map = try decodeParts()
        try progress.reach(.map)
        let sketch = TaggedMap(geoJSON: Sample.file(Sample.mapName) ?? []) ?? TaggedMap()
        if map.features.isEmpty {
            map.features = sketch.features
            map.walkways = sketch.walkways
            map.isSketch = true
        } else {
            map.popularNames = popularNames(in: sketch.features, lackingFrom: map.features)
            map.walkways.nameSquares(after: sketch.walkways.areas)
        }
        cleanNames(in: &map)
        map.features = MapGeneraliser(landmarks: Madrid.landmarkStreets).generalise(map.features)
        return map
    }

    private func decodeParts() throws -> Map {
        var map = Map()
        var mosaic = TileMosaic()
        let parts = try downloads.mapParts()
        let walkingZoom = max(Self.leastWalkingZoom, parts.compactMap(\.tile?.zoom).max() ?? 0)
        for (index, part) in parts.enumerated() {
            try progress.reach(.tiles, done: index, of: parts.count)
            guard let body = try downloads.body(at: part.location) else { continue }
            if let tile = part.tile {
                let stored = StoredTile(body: body, id: tile)
                let features = stored.features
                let points = stored.points(within: mosaic.uncovered(tile))
                map.interests += points?.interests ?? []
                map.houseNumbers += points?.houseNumbers ?? []
                if tile.zoom == walkingZoom, let walkways = stored.walkways { map.walkways.add(walkways) }
                if features == nil { map.damagedTiles.append(part.location) }
                mosaic.add(features ?? [], from: tile)
            } else if let file = TaggedMap(geoJSON: body) {
                map.features += file.features
                map.walkways.add(file.walkways)
            } else {
                map.unread.append(part.location)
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

    private func cleanNames(in map: inout Map) {
        var cleaned: [String: String] = [:]
        func clean(_ name: String?) -> String? {
            guard let name else { return nil }
            let clean = cleaned[name] ?? String(CleanText.line(name).prefix(Self.longestName))
            cleaned[name] = clean
            return clean.isEmpty ? nil : clean
        }
        for index in map.features.indices { map.features[index].name = clean(map.features[index].name) }
        for index in map.walkways.areas.indices {
            map.walkways.areas[index].name = clean(map.walkways.areas[index].name)
        }
        map.walkways.names = map.walkways.names.compactMap { named in
            clean(named.name).map { Walkways.NamedLine($0, along: named.line) }
        }
    }
}
