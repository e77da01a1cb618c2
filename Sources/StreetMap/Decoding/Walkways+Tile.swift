extension Walkways {
    /// Several times as many points as the densest real tile has.
    private static let mostPoints = 200_000
    /// Ways are kept this far past a tile's edge, in the tile's units, so that the two halves of a street overlap.
    private static let overlap = 4.0

    /// Reads the walkways of an uncompressed tile in the OpenMapTiles schema.
    package init(tile bytes: [UInt8], at id: TileID) throws(MalformedMap) {
        self.init()
        var points = 0
        for layer in try VectorTile(bytes, only: [OpenMapTiles.streetLayer, OpenMapTiles.nameLayer]).layers {
            grain = id.bounds.width / 4_096
            let bounds = id.bounds.expanded(by: Self.overlap * grain)
            for feature in layer.features {
                let (tags, name) = try Self.tags(of: feature, in: layer)
                guard tags.isOpenToWalkers else { continue }
                let parts = try layer.geometry(of: feature, in: id)
                points += parts.reduce(0) { $0 + $1.count }
                guard points <= Self.mostPoints else { throw MalformedMap() }

                if feature.shape == .polygons {
                    addAreas(parts, tags: tags, name: name, within: bounds)
                } else if feature.shape == .lines {
                    if layer.name != OpenMapTiles.nameLayer { addWays(parts, tags: tags, within: bounds) }
                    guard let name, !tags.isTunnel else { continue }
                    names += parts.flatMap { $0.clipped(to: bounds) }.map { NamedLine(name, along: $0) }
                }
            }
        }
    }

    private mutating func addWays(_ lines: [Polyline], tags: WayTags, within bounds: MapRect) {
        let inner = bounds.expanded(by: -grain / 2)
        for whole in lines {
            for line in whole.clipped(to: bounds) {
                let isCut = (start: !inner.contains(line[0]), end: !inner.contains(line[line.count - 1]))
                ways.append(Way(line, surface: tags.surface(of: whole), isCut: isCut))
            }
        }
    }

    /// One feature may hold many areas. Each clockwise ring starts a new area, and the other rings are its holes.
    private mutating func addAreas(_ rings: [Polyline], tags: WayTags, name: String?, within bounds: MapRect) {
        var outlines: [[Polyline]] = []
        for ring in rings {
            if ring.signedArea > 0 || outlines.isEmpty { outlines.append([]) }
            outlines[outlines.count - 1].append(ring)
        }
        for outline in outlines {
            let clipped = outline.map { $0.clippedRing(to: bounds) }
            guard clipped[0].count >= 3 else { continue }
            let closed = clipped.filter { $0.count >= 3 }.map { $0 + [$0[0]] }
            var area = Area(rings: closed, surface: tags.surface(of: closed[0]), name: name)
            area.uncut = (bounds.expanded(by: -grain / 2), outline)
            areas.append(area)
        }
    }

    private static func tags(of feature: VectorTile.Feature, in layer: VectorTile.Layer) throws(MalformedMap) -> (
        tags: WayTags, name: String?
    ) {
        var tags = WayTags()
        var name: String?
        var isPlatform = false
        try layer.forEachTag(of: feature) { key, value in
            switch (key, value) {
            case ("name", .text(let text)): name = text
            case ("class", .text(let text)): tags.highway = text
            case ("subclass", .text("steps")): tags.isStairs = true
            case ("subclass", .text("platform")): isPlatform = true
            case ("indoor", .number(1)): tags.isIndoors = true
            case ("access", .text(let text)): tags.access = text
            case ("foot", .text(let text)): tags.foot = text
            case ("brunnel", .text("tunnel")): tags.isTunnel = true
            case ("brunnel", .text("bridge")): tags.isBridge = true
            case ("layer", .number(let number)): tags.layer = Int8(exactly: number).map(Int.init)
            case ("level", .number(let number)): tags.floor = Int8(exactly: number).map(Int.init)
            default: break
            }
        }
        return (isPlatform ? WayTags() : tags, name)
    }
}
