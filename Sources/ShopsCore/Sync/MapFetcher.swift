import Platform
import StreetMap

/// Reads a local map into the draft, or works out which tiles to download.
struct MapFetcher {
    struct Plan {
        var parts: [DownloadDAO.MapPart] = []
        var credit: String?
        /// Why the tile server's description could not be had.
        var failure: (location: String, cause: DownloadFailure)?
        /// What to tell the user, if the guide is saved all the same.
        var notice: SyncNotice?
    }

    private static let openFreeMap = "https://tiles.openfreemap.org/planet"
    private static let openFreeMapCredit = "© OpenMapTiles © OpenStreetMap"

    let session: SyncSession

    /// The map source to use when the user names none: that of the first source with its own, else OpenFreeMap.
    private static func defaultSource(for sources: [Source]) -> String {
        let own = sources.lazy.compactMap { source -> String? in
            guard case .location(let folder) = source, Files.kind(of: folder) == .folder else { return nil }
            let maps = (try? Files.names(in: folder))?.filter { ["mbtiles", "geojson"].contains(Path.suffix(of: $0)) }
            return maps?.first { !$0.hasPrefix(".") }.map { "\(folder)/\($0)" }
        }
        return own.first ?? (sources == [.sample] ? FileLocation.sample(Sample.mapName).text : openFreeMap)
    }

    func plan(source: MapSource, for sources: [Source], around positions: [Coordinate]) throws -> Plan {
        guard source != .sketch else { return Plan() }
        let location =
            if case .location(let text) = source { FileLocation(text) } else {
                FileLocation(Self.defaultSource(for: sources))
            }
        switch location {
        case .web(let address):
            return positions.isEmpty ? Plan() : try planTiles(at: address, around: positions)
        case .path(let path) where Path.suffix(of: path) == "mbtiles":
            return try copyTiles(from: path, around: positions)
        case .path, .sample:
            let bytes = try location.read(limit: Limits.mapFileBytes)
            guard let map = try? GeoJSONMap(TextEncoding.utf8(from: bytes)), !map.features.isEmpty else {
                throw SyncFailure.notAMap(location.text)
            }
            try session.store(bytes, at: location.text, kind: .map)
            return Plan(
                parts: [DownloadDAO.MapPart(location: location.text, tile: nil)], credit: Self.credit(map.credit))
        }
    }

    private func planTiles(at address: WebAddress, around positions: [Coordinate]) throws -> Plan {
        let isDefault = address.text == Self.openFreeMap
        let bytes: [UInt8]
        switch try session.draft.downloads.body(at: address.text).map(Downloader.Outcome.success)
            ?? session.download(address, limit: Limits.tileBytes)
        {
        case .success(let body): bytes = body
        case .failure(let failure): return try previousMap(after: failure, at: address)
        }
        guard let service = TileService(bytes) else {
            guard isDefault else { throw SyncFailure.notAMap(address.text) }
            return try previousMap(after: nil, at: address)
        }
        // It names a week's tiles, so like a feed it is kept for resuming and never taken from an older guide.
        try session.store(bytes, at: address.text, kind: .feed)
        let parts = limited(TilePlan.tiles(around: positions, zooms: service.zooms)).compactMap { tile in
            address.resolving(service.link(to: tile)).map { DownloadDAO.MapPart(location: $0.text, tile: tile) }
        }
        return Plan(parts: parts, credit: isDefault ? Self.openFreeMapCredit : Self.credit(service.attribution))
    }

    private func copyTiles(from path: String, around positions: [Coordinate]) throws -> Plan {
        let real = try Files.resolve(path)
        do {
            guard let file = try MBTilesFile(path: real) else { throw SyncFailure.notAMap(path) }
            // A small file is somebody's chosen area, and is taken whole.
            let tiles = file.count > 200 ? TilePlan.tiles(around: positions, zooms: file.zooms) : try file.allTiles()
            var plan = Plan(credit: Self.credit(try file.metadata("attribution")))
            for tile in limited(tiles) {
                try session.checkpoint()
                guard let body = try file.body(of: tile) else { continue }
                let location = "\(path)/\(tile.zoom)/\(tile.x)/\(tile.y)"
                try session.store(body, at: location, kind: .map)
                plan.parts.append(DownloadDAO.MapPart(location: location, tile: tile))
            }
            return plan
        } catch let error as DatabaseError where error.path == real {
            throw SyncFailure.notAMap(path)
        }
    }

    /// When the tile server fails, last time's tiles serve better than the sketch.
    private func previousMap(after cause: DownloadFailure?, at address: WebAddress) throws -> Plan {
        var plan = Plan(failure: cause.map { (address.text, $0) })
        for part in (try? session.previous?.mapParts()) ?? [] where part.tile != nil {
            guard let body = try? session.previous?.body(at: part.location) else { continue }
            try session.store(body, at: part.location, kind: .map)
            plan.parts.append(part)
        }
        plan.credit = try? session.previous.flatMap { try MetaDAO(database: $0.database).value(of: .mapCredit) }
        plan.notice = .noMap(cause, keptOld: !plan.parts.isEmpty)
        return plan
    }

    private func limited(_ tiles: [TileID]) -> [TileID] {
        if tiles.count > Limits.tileCount { session.notify(.tilesLeftOut(tiles.count - Limits.tileCount)) }
        return Array(tiles.prefix(Limits.tileCount))
    }

    private static func credit(_ attribution: String?) -> String? {
        attribution.flatMap { CleanText.fromFeed(Array($0.prefix(Limits.lineBytes).utf8), .line) }
    }
}
