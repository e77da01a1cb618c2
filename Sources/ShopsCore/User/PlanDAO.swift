import OpeningHours
import Routing
import StreetMap

struct PlanDAO {
    /// A file from outside may hold any number, and no time or stay is longer than this.
    private static let minutes = 0...Day.minutes

    let database: Database

    func all() throws -> [StoredPlan] {
        try database.rows(
            "SELECT id, name, needs, day, start, end, stay, keeps_order, is_on_foot FROM plan ORDER BY id"
        ) { row in
            var request = PlanRequest()
            request.needs = (row.text(2) ?? "").split(separator: "\n").map { CleanText.line(String($0)) }
            request.day = row.text(3).flatMap(Day.init(numeric:))
            request.start = Self.minutes(row, 4)
            request.end = Self.minutes(row, 5)
            request.stay = Self.minutes(row, 6)
            request.keepsOrder = row.int(7) != 0
            request.isOnFoot = row.int(8) != 0
            request.from = try end(of: row.int(0), isStart: true)
            request.to = try end(of: row.int(0), isStart: false)
            return StoredPlan(
                name: CleanText.line(row.text(1) ?? ""), request: request, visits: try visits(of: row.int(0)))
        }
    }

    func insert(_ plan: StoredPlan) throws {
        let request = plan.request
        try database.run(
            "INSERT INTO plan VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                plan.name, request.needs.joined(separator: "\n"), request.day?.iso, request.start, request.end,
                request.stay, request.keepsOrder ? 1 : 0, request.isOnFoot ? 1 : 0,
            ])
        let id = database.lastRowID
        for visit in plan.visits {
            try database.run("INSERT INTO plan_visit VALUES (?, ?, ?)", [id, visit.place, visit.stay])
        }
        for case (let isStart, let end?) in [(1, request.from), (0, request.to)] {
            let door = end.door
            try database.run(
                "INSERT INTO plan_end VALUES (?, ?, ?, ?, ?, ?, ?)",
                [
                    id, isStart, end.name, door.coordinate.latitude, door.coordinate.longitude, door.street?.folded,
                    door.isStation ? 1 : 0,
                ])
        }
    }

    func remove(name: String) throws {
        for table in ["plan_visit", "plan_end"] {
            try database.run("DELETE FROM \(table) WHERE plan IN (SELECT id FROM plan WHERE name = ?)", [name])
        }
        try database.run("DELETE FROM plan WHERE name = ?", [name])
    }

    private func visits(of plan: Int) throws -> [StoredPlan.Visit] {
        try database.rows("SELECT place, stay FROM plan_visit WHERE plan = ? ORDER BY rowid", [plan]) {
            StoredPlan.Visit(place: $0.int(0), stay: Self.minutes($0, 1))
        }
    }

    private func end(of plan: Int, isStart: Bool) throws -> PlanRequest.End? {
        try database.first(
            "SELECT name, latitude, longitude, street, is_station FROM plan_end WHERE plan = ? AND is_start = ?",
            [plan, isStart ? 1 : 0]
        ) { row in
            row.coordinate(1).map { coordinate in
                let door = Door(coordinate, street: row.text(3).map { StreetName($0) }, isStation: row.int(4) != 0)
                return PlanRequest.End(name: CleanText.line(row.text(0) ?? ""), door: door)
            }
        }
    }

    private static func minutes(_ row: Row, _ column: Int32) -> Int? {
        row.optionalInt(column).flatMap { minutes.contains($0) ? $0 : nil }
    }
}
