/// The tags that decide whether one may walk a way, as OpenStreetMap and OpenMapTiles both have them.
struct WayTags {
    private static let footpaths: Set<String> = [
        "path", "footway", "pedestrian", "steps", "track", "corridor", "cycleway", "pier",
    ]
    private static let streets: Set<String> = [
        "primary", "secondary", "tertiary", "minor", "residential", "unclassified", "living_street", "service",
        "primary_link", "secondary_link", "tertiary_link",
    ]
    /// Roads that are open to walkers only where the `foot` tag says so.
    private static let fastRoads: Set<String> = ["trunk", "trunk_link", "busway"]
    private static let invitations: Set<String?> = ["yes", "designated", "permissive"]
    private static let refusals: Set<String?> = ["no", "private"]
    /// In metres. A shorter tunnel only takes a street under a building or another road.
    private static let longestUnderpass = 150.0

    var highway: String = ""
    var access: String?
    var foot: String?
    var isStairs: Bool = false
    var isTunnel: Bool = false
    var isBridge: Bool = false
    var isIndoors: Bool = false
    var layer: Int?
    var floor: Int?

    var isOpenToWalkers: Bool {
        let isInvited = Self.invitations.contains(foot)
        if Self.fastRoads.contains(highway) { return isInvited }
        guard Self.footpaths.contains(highway) || Self.streets.contains(highway) else { return false }
        let isBarred = [foot, access].contains(where: Self.refusals.contains)
        return isInvited || !isBarred
    }

    /// Returns the surface of a line or outline that has these tags. Its length tells an underpass from a tunnel.
    func surface(of line: Polyline) -> Walkways.Surface {
        let level = layer ?? floor ?? (isTunnel ? -1 : isBridge ? 1 : 0)
        return Walkways.Surface(level: level, isStairs: isStairs, cover: cover(of: line, level: level))
    }

    private func cover(of line: Polyline, level: Int) -> Walkways.Cover {
        if isIndoors || min(level, floor ?? 0) < -1 { return .buried }
        // Only road tunnels count, since the arches of the Plaza Mayor are mapped as footways in tunnels at level -1.
        let isRoadTunnel = isTunnel && !Self.footpaths.contains(highway)
        guard isRoadTunnel || floor == -1 else { return .open }
        let metres = line.length * (line.first?.metresPerUnit ?? 0)
        return metres <= Self.longestUnderpass ? .underpass : .buried
    }
}
