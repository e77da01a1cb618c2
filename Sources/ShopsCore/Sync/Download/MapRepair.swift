import StreetMap

/// Checks a map that has been fetched, and fills its gaps from the old guide's map.
struct MapRepair {
    let session: SyncSession

    func completed(_ plan: MapPlan, from source: MapSource) throws -> MapPlan {
        if let problem = try plan.problem ?? problem(with: plan) {
            session.used.subtract(plan.parts.map(\.location))
            let old = try oldMap()
            session.notify(.noMap(problem, keptOld: old.isOld))
            return old
        }
        // Patch only from the same service. Tiles of two services would not meet at their edges, nor share a credit.
        guard plan.isOfTiles, session.previous?.mapSource.text == source.text else { return plan }
        return try patched(plan)
    }

    /// Returns why the tiles are unusable, or nil when any tile has a street or the map is not made of tiles.
    private func problem(with plan: MapPlan) throws -> MapProblem? {
        guard plan.isOfTiles else { return nil }
        var layers: Set<String> = []
        for part in plan.parts {
            try session.checkpoint()
            guard let tile = try fetchedTile(part) else { continue }
            if tile.features?.contains(where: \.kind.isStreet) == true { return nil }
            layers.formUnion(tile.layerNames)
        }
        return layers.isEmpty || layers.contains(OpenMapTiles.streetLayer) ? .noUsableTile : .otherSchema
    }

    /// Returns the old guide's map, which serves better than the sketch.
    private func oldMap() throws -> MapPlan {
        guard let previous = session.previous else { return MapPlan() }
        var plan = MapPlan()
        for part in previous.mapParts {
            guard let body = previous.body(at: part.location) else { continue }
            try session.store(body, at: part.location, kind: .map)
            plan.parts.append(part)
        }
        plan.isOld = !plan.parts.isEmpty
        plan.credit = plan.isOld ? previous.mapCredit : nil
        return plan
    }

    /// Returns the plan with the old tile wherever the new one is missing, damaged or empty.
    private func patched(_ plan: MapPlan) throws -> MapPlan {
        let oldParts = Dictionary(grouping: session.previous?.mapParts ?? [], by: \.tile)
        var patched = plan
        var count = 0
        for (index, part) in plan.parts.enumerated() {
            try session.checkpoint()
            guard let id = part.tile, let oldPart = oldParts[id]?.first else { continue }
            guard let oldBody = session.previous?.body(at: oldPart.location) else { continue }
            let new = try fetchedTile(part)
            guard new?.body != oldBody, isBetter(StoredTile(body: oldBody, id: id), than: new) else { continue }
            // The tile is stored under its old address, so that the next refresh asks for the new one again.
            session.used.remove(part.location)
            try session.store(oldBody, at: oldPart.location, kind: .map)
            patched.parts[index] = oldPart
            count += 1
        }
        if count > 0 { session.notify(.tilesKept(count)) }
        return patched
    }

    private func isBetter(_ old: StoredTile, than new: StoredTile?) -> Bool {
        guard let features = new?.features else { return old.features != nil }
        return features.isEmpty && old.features?.isEmpty == false
    }

    private func fetchedTile(_ part: DownloadDAO.MapPart) throws -> StoredTile? {
        guard let id = part.tile, let body = try session.draft.downloads.body(at: part.location) else { return nil }
        return StoredTile(body: body, id: id)
    }
}
