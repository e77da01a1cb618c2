import Platform
import StreetMap

/// Reads a local map into the draft, or works out which tiles to download.
struct MapFetcher {
    private static let openFreeMap = "https://tiles.openfreemap.org/planet"
    private static let openFreeMapCredit = "© OpenMapTiles © OpenStreetMap"
    /// An MBTiles file with at most this many tiles covers an area that somebody chose, so all of it is used.
    private static let mostTakenWhole = 200

    let session: SyncSession

    /// Returns the path of the map in the first source folder that has one.
    static func ownMap(of sources: [Source]) -> String? {
        for case .location(let folder) in sources where Files.kind(of: folder) == .folder {
            if let path = try? SourceFolder(folder).maps.first { return path }
        }
        return nil
    }

    private static func usualMap(for sources: [Source]) -> String {
        ownMap(of: sources) ?? (sources == [.sample] ? FileLocation.sampleMap.text : openFreeMap)
    }

    func plan(for choices: SyncChoices, around positions: [Coordinate]) throws -> MapPlan {
        let location: FileLocation
        switch choices.mapSource {
        case .sketch: return MapPlan()
        case .automatic: location = FileLocation(Self.usualMap(for: choices.sources))
        case .location(let text): location = FileLocation(text)
        }
        switch location {
        case .web(let address):
            return positions.isEmpty ? MapPlan() : try planTiles(at: address, around: positions)
        case .path(let path) where choices.isMapRemembered && Files.kind(of: path) == nil:
            return MapPlan(problem: .fileGone(path))
        case .path(let path) where Path.suffix(of: path) == "mbtiles":
            return try copyTiles(from: path, around: positions)
        case .path, .sample:
            let bytes = try location.read(limit: Limits.mapFileBytes)
            // A guide with no map of its own gets the sketch anyway.
            guard bytes != Sample.file(Sample.mapName) else { return MapPlan() }
            let text = Charset.utf8(from: bytes) ?? choices.encoding.flatMap { Charset.utf8(from: bytes, encoding: $0) }
            guard let text, let map = TaggedMap(geoJSON: text), !map.features.isEmpty else {
                throw SyncFailure(.notAMap(location.text))
            }
            try session.store(text, at: location.text, kind: .map)
            return MapPlan(
                parts: [DownloadDAO.MapPart(location: location.text, tile: nil)], credit: Self.credit(map.credit))
        }
    }

    private func planTiles(at address: WebAddress, around positions: [Coordinate]) throws -> MapPlan {
        let isDefault = address.text == Self.openFreeMap
        let resumed = try session.draft.downloads.body(at: address.text).map(Downloader.Outcome.success)
        let bytes: [UInt8]
        switch try resumed ?? session.download(address, limit: Limits.tileBytes) {
        case .success(let body): bytes = body
        case .failure(let failure): return MapPlan(failure: (address.text, failure), problem: .download(failure))
        }
        guard let service = TileService(bytes) else {
            guard isDefault else { throw SyncFailure(.notAMap(address.text)) }
            return MapPlan(problem: .notAMap)
        }
        // The TileJSON names one week's tiles, so it is stored as a feed: kept for resuming, never from an older guide.
        try session.store(bytes, at: address.text, kind: .feed)
        let parts = limited(TilePlan.tiles(around: positions, zooms: service.zooms)).compactMap { tile in
            address.resolving(service.link(to: tile)).map { DownloadDAO.MapPart(location: $0.text, tile: tile) }
        }
        let credit = isDefault ? Self.openFreeMapCredit : Self.credit(service.attribution)
        return MapPlan(parts: parts, isOfTiles: true, credit: credit)
    }

    private func copyTiles(from path: String, around positions: [Coordinate]) throws -> MapPlan {
        let real = try Files.resolve(path)
        do {
            guard try Files.isFile(real), let file = try MBTilesFile(path: real) else {
                throw SyncFailure(.notAMap(path))
            }
            let isSmall = file.count <= Self.mostTakenWhole
            let tiles = try isSmall ? file.allTiles() : TilePlan.tiles(around: positions, zooms: file.zooms)
            var plan = MapPlan(isOfTiles: true, credit: Self.credit(try file.metadata("attribution")))
            for tile in limited(tiles) {
                try session.checkpoint()
                guard let body = try file.body(of: tile) else { continue }
                let location = "\(path)/\(tile.zoom)/\(tile.x)/\(tile.y)"
                try session.store(body, at: location, kind: .map)
                plan.parts.append(DownloadDAO.MapPart(location: location, tile: tile))
            }
            return plan
        } catch let error as DatabaseError where error.path == real {
            throw SyncFailure(.notAMap(path))
        }
    }

    private func limited(_ tiles: [TileID]) -> [TileID] {
        if tiles.count > Limits.tileCount { session.notify(.tilesLeftOut(tiles.count - Limits.tileCount)) }
        return Array(tiles.prefix(Limits.tileCount))
    }

    private static func credit(_ attribution: String?) -> String? {
        attribution.flatMap { CleanText.fromFeed(Array($0.prefix(Limits.lineBytes).utf8), .line) }
    }
}

/// The files that a guide's map is to be made of. A plan with no parts gives the guide the built-in sketch.
struct MapPlan {
    var parts: [DownloadDAO.MapPart] = []
    var isOfTiles = false
    var credit: String?
    /// Why the tile server's TileJSON could not be downloaded.
    var failure: (location: String, cause: DownloadFailure)?
    /// Why there are no parts, when there should have been.
    var problem: MapProblem?
    /// Whether all the parts come from the old guide.
    var isOld = false
}
