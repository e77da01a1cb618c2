import StreetMap

/// The house numbers of each street.
struct DoorDAO {
    /// A door is stored as its number, its position in millionths of a degree, and whether a feed gave it.
    private static let codeLength = 4
    private static let scale = 1e6

    let database: Database

    func insert(_ doors: [String: [KnownDoor]]) throws {
        for (name, doors) in doors.sorted(by: { $0.key < $1.key }) {
            let code = doors.flatMap(Self.code)
            try database.run("INSERT INTO street_door VALUES (?, ?, ?)", [StreetName(name).key, name, code])
        }
    }

    /// Returns the streets that a name could mean. If none has the whole name, those whose names end with it will do.
    func streets(named wanted: StreetName) throws -> [(name: String, doors: [KnownDoor])] {
        for condition in ["key = ?1", "key GLOB '* ' || ?1"] {
            let rows = try database.rows("SELECT name, doors FROM street_door WHERE \(condition)", [wanted.key]) {
                (name: $0.text(0) ?? "", doors: Self.doors(in: $0.blob(1, of: Int32.self) ?? []))
            }
            let fitting = rows.filter { wanted.couldMean(StreetName($0.name)) }
            if !fitting.isEmpty { return fitting }
        }
        return []
    }

    private static func code(of door: KnownDoor) -> [Int32] {
        let degrees = [door.coordinate.latitude, door.coordinate.longitude].map { Int32(($0 * scale).rounded()) }
        return [Int32(clamping: door.number)] + degrees + [door.isFromFeed ? 1 : 0]
    }

    private static func doors(in code: [Int32]) -> [KnownDoor] {
        stride(from: 0, through: code.count - codeLength, by: codeLength).map { start in
            let coordinate = Coordinate(
                clampingLatitude: Double(code[start + 1]) / scale, longitude: Double(code[start + 2]) / scale)
            return KnownDoor(number: Int(code[start]), coordinate: coordinate, isFromFeed: code[start + 3] == 1)
        }
    }
}
