/// One map out of tiles of several zooms, in which each area comes from the closest tile that has anything there.
package struct TileMosaic {
    package private(set) var features: [MapFeature] = []
    private var used: Set<TileID> = []
    private var partlyCovered: Set<TileID> = []

    package init() {}

    /// Add the closest zoom first.
    package mutating func add(_ tileFeatures: [MapFeature], from id: TileID) {
        let openings = uncovered(id)
        for feature in tileFeatures {
            guard let bounds = feature.bounds else { continue }
            for opening in openings where opening.intersects(bounds) {
                features += feature.clipped(to: opening)
            }
        }
        guard !tileFeatures.isEmpty else { return }
        used.insert(id)
        partlyCovered.formUnion(sequence(first: id, next: \.parent))
    }

    /// The parts of a tile that no closer one has filled.
    package func uncovered(_ id: TileID) -> [MapRect] {
        guard !used.contains(id) else { return [] }
        return partlyCovered.contains(id) ? id.children.flatMap(uncovered) : [id.bounds]
    }
}
