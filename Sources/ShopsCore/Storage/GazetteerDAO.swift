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

    /// Returns the streets and squares of this name or, if nothing has this name, those whose names end with it.
    func streets(matching wanted: StreetName) throws -> [MapName] {
        let whole = try names(of: wanted)
        return try (whole.isEmpty ? names(endingIn: wanted) : whole).filter { $0.kind == .street || $0.kind == .square }
    }

    /// Returns what has this name, the likeliest first. `c/ serrano` can only be the street, while `serrano` gives the
    /// station before the street. `Calle Gran Vía` gives the street that has no type.
    func names(of wanted: StreetName) throws -> [MapName] {
        try names(where: "key = ?1", wanted).filter { name in
            let type = StreetName(name.name).type
            if wanted.type == "barrio" { return name.kind == .neighbourhood || type == wanted.type }
            return [nil, type].contains(wanted.type) || (wanted.type == "calle" && type == nil && name.kind == .street)
        }
    }

    /// Returns the longer names that end with this one: `Ortega y Gasset` finds `José Ortega y Gasset`.
    func names(endingIn wanted: StreetName) throws -> [MapName] {
        try names(where: "key GLOB '* ' || ?1", wanted).filter {
            [nil, StreetName($0.name).type].contains(wanted.type)
        }
    }

    /// Returns the names of the stations, squares, parks and neighbourhoods.
    func namesOtherThanStreets() throws -> [String] {
        try database.rows("SELECT DISTINCT name FROM map_name WHERE kind != ?", [MapName.Kind.street.rawValue]) {
            $0.text(0)
        }
    }

    /// Returns every word of every name.
    func words() throws -> [String] {
        try database.rows("SELECT DISTINCT key FROM map_name") { $0.text(0) }.flatMap { $0.pieces(between: " ") }
    }

    private func names(where condition: String, _ wanted: StreetName) throws -> [MapName] {
        guard !wanted.key.isEmpty else { return [] }
        return try database.rows(
            "SELECT kind, name, latitude, longitude FROM map_name WHERE \(condition) ORDER BY kind, weight DESC",
            [wanted.key], Self.name)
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
    /// The raw values are stored, so they must not change. When a name could mean several kinds, the lowest wins.
    package enum Kind: Int, Sendable {
        case metro = 0
        case square = 1
        case neighbourhood = 2
        case street = 3
        case park = 4

    }

    package let kind: Kind
    package let name: String
    package let coordinate: Coordinate
}
