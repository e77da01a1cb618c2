import StreetMap

/// The names of a guide's streets, squares, parks, metro stations and neighbourhoods.
struct GazetteerDAO {
    let database: Database

    func insert(_ features: [MapFeature]) throws {
        struct Group: Hashable {
            let name: String
            let kind: MapName.Kind
        }
        var groups: [Group: [Polyline]] = [:]
        for feature in features {
            guard let name = feature.name, let kind = Self.kind(of: feature, named: name) else { continue }
            groups[Group(name: name, kind: kind), default: []] += feature.parts.prefix(1)
        }
        for (group, parts) in groups.sorted(by: {
            ($0.key.name, $0.key.kind.rawValue) < ($1.key.name, $1.key.kind.rawValue)
        }) {
            guard let middle = Self.middle(of: parts, isOnLine: group.kind == .street)?.coordinate else { continue }
            try database.run(
                "INSERT INTO map_name VALUES (?, ?, ?, ?, ?, ?)",
                [
                    StreetName(group.name).key, group.kind.rawValue, group.name, middle.latitude, middle.longitude,
                    parts.reduce(0) { $0 + $1.length },
                ])
        }
    }

    /// Returns what a name could mean, the likeliest first. `c/ serrano` can only be the street, while `serrano` gives
    /// the station before the street.
    func names(matching text: String) throws -> [MapName] {
        let wanted = StreetName(address: text)
        guard !wanted.key.isEmpty else { return [] }
        // If nothing has the whole name, match the end of a name: `Ortega y Gasset` finds `José Ortega y Gasset`.
        for condition in ["key = ?1", "key GLOB '* ' || ?1"] {
            let greatestFirst = try database.rows(
                "SELECT kind, name, latitude, longitude FROM map_name WHERE \(condition) ORDER BY weight DESC",
                [wanted.key], Self.name)
            let found = MapName.Kind.precedence.flatMap { kind in greatestFirst.filter { $0.kind == kind } }
            let fitting = found.filter { candidate in
                let type = StreetName(candidate.name).type
                if wanted.type == "barrio" { return candidate.kind == .neighbourhood }
                return wanted.type == nil || wanted.type == type || (type == nil && candidate.kind == .street)
            }
            // `sevilla` means the station Sevilla, ahead of any station called Plaza de Sevilla.
            let isPlain = { (name: MapName) in name.kind != .metro || StreetName(name.name).type == wanted.type }
            if !fitting.isEmpty { return fitting.filter(isPlain) + fitting.filter { !isPlain($0) } }
        }
        return []
    }

    /// Returns what a name could mean if one letter of it is mistyped.
    func names(resembling text: String) throws -> [MapName] {
        let wanted = StreetName(address: text)
        let typed = Array(wanted.key.utf8)
        guard typed.count >= 4 else { return [] }
        let keys = try database.rows(
            "SELECT DISTINCT key FROM map_name WHERE length(key) BETWEEN ? AND ?", [typed.count - 1, typed.count + 1]
        ) { $0.text(0) }
        return try keys.filter { editDistance(typed, ArraySlice($0.utf8), limit: 1) != nil }.flatMap {
            try names(matching: "\(wanted.type ?? "") \($0)")
        }
    }

    /// Returns the names with a word that starts with `text`. Names that start with it come first, then stations and
    /// squares, then the largest of each kind.
    func names(beginning text: String, limit: Int) throws -> [MapName] {
        let sql = """
            SELECT kind, name, latitude, longitude FROM map_name WHERE instr(' ' || key, ' ' || ?1)
            ORDER BY instr(key, ?1) > 1, kind, weight DESC LIMIT ?2
            """
        return try database.rows(sql, [StreetName(text).key, limit], Self.name)
    }

    func nearestMetro(to coordinate: Coordinate, within metres: Double) throws -> MapName? {
        let box = coordinate.box(metres: metres)
        let stations = try database.rows(
            """
            SELECT kind, name, latitude, longitude FROM map_name
            WHERE kind = ? AND latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ?
            """, [MapName.Kind.metro.rawValue, box.south, box.north, box.west, box.east], Self.name)
        return stations.filter { $0.coordinate.distance(to: coordinate) <= metres }
            .min { $0.coordinate.distance(to: coordinate) < $1.coordinate.distance(to: coordinate) }
    }

    private static func name(_ row: SQLRow) -> MapName? {
        guard let kind = MapName.Kind(rawValue: row.int(0)), let name = row.text(1), let coordinate = row.coordinate(2)
        else {
            return nil
        }
        return MapName(kind: kind, name: name, coordinate: coordinate)
    }

    private static func kind(of feature: MapFeature, named name: String) -> MapName.Kind? {
        switch feature.kind {
        case .metro: .metro
        case .district, .neighbourhood: .neighbourhood
        case .square: .square
        case .parkName: StreetName(name).isSquare ? .square : .park
        case _ where feature.kind.isStreet: StreetName(name).isSquare ? .square : .street
        default: nil
        }
    }

    /// Returns the middle of the parts around the one nearest to Madrid's centre, since every town has a Calle Mayor.
    private static func middle(of parts: [Polyline], isOnLine: Bool) -> MapPoint? {
        let center = MapPoint(Madrid.center)
        func distance(_ part: Polyline, to point: MapPoint) -> Double {
            part.nearestPoint(to: point)?.distance(to: point) ?? .infinity
        }
        guard let first = parts.min(by: { distance($0, to: center) < distance($1, to: center) }),
            let anchor = first.nearestPoint(to: center)
        else { return nil }
        let reach = (isOnLine ? 2_000 : 250) / anchor.metresPerUnit
        let together = parts.filter { distance($0, to: anchor) <= reach }
        guard let middle = MapRect(around: together.flatMap { $0 })?.center else { return nil }
        guard isOnLine else { return middle }
        return together.compactMap { $0.nearestPoint(to: middle) }.min {
            $0.distance(to: middle) < $1.distance(to: middle)
        }
    }
}

/// A name on the map that can stand for a position.
package struct MapName: Equatable, Sendable {
    /// The raw values are stored, so they must not change.
    package enum Kind: Int, Sendable {
        case metro = 0
        case square = 1
        case neighbourhood = 2
        case street = 3
        case park = 4

        /// The order of preference when a name could mean several kinds.
        static let precedence: [Kind] = [.metro, .square, .neighbourhood, .street, .park]
    }

    package let kind: Kind
    package let name: String
    package let coordinate: Coordinate
}
