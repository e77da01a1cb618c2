import OpeningHours
import Platform
import Routing
import StreetMap

struct PlanDAO {
    /// The valid range of a time or a stay. It is checked on reading, since a file from outside may hold any number.
    private static let minutes = 0...Day.minutes

    let database: Database

    /// Returns the plans, the oldest first.
    func all() throws -> [StoredPlan] {
        try plans(where: "1")
    }

    /// The name is matched ignoring capitals and accents.
    func plan(named name: String) throws -> StoredPlan? {
        let wanted = CleanText.line(name).folded
        let ids = try database.rows("SELECT id, name FROM plan ORDER BY id") {
            $0.text(1)?.folded == wanted ? $0.int(0) : nil
        }
        return try ids.first.flatMap { try plans(where: "id = ?", [$0]).first }
    }

    func count() throws -> Int {
        try database.number("SELECT count(*) FROM plan")
    }

    func insert(_ plan: StoredPlan) throws {
        let request = plan.request
        try database.run(
            "INSERT INTO plan VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                plan.name, request.needs.map(Self.line).joined(separator: "\n"), request.day?.iso, request.start,
                request.end,
                request.stay, request.keepsOrder ? 1 : 0, request.isOnFoot ? 1 : 0, plan.uid, plan.history.text,
                request.isStepFree ? 1 : 0, request.lastDay?.iso, request.arrival, request.departure,
            ])
        let id = database.lastRowID
        for visit in plan.visits {
            try database.run(
                "INSERT INTO plan_visit VALUES (?, ?, ?, ?, ?)",
                [id, visit.place, visit.terms.stay, visit.terms.day?.iso, visit.terms.time])
        }
        for mark in plan.marks {
            try database.run(
                "INSERT INTO plan_mark VALUES (?, ?, ?, ?, ?, ?)",
                [id, mark.kind.rawValue, mark.need, mark.place, mark.day?.iso, mark.madeAt])
        }
        for case (let isStart, let end?) in [(1, plan.from), (0, plan.to)] {
            let door = end.saved.door
            try database.run(
                "INSERT INTO plan_end VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    id, isStart, end.saved.name, door.coordinate.latitude, door.coordinate.longitude,
                    door.street?.folded, door.isStation ? 1 : 0, end.place, end.saved.isSavedLocation ? 1 : 0,
                ])
        }
    }

    func remove(id: Int) throws {
        try database.run("DELETE FROM plan_visit WHERE plan = ?", [id])
        try database.run("DELETE FROM plan_mark WHERE plan = ?", [id])
        try database.run("DELETE FROM plan_end WHERE plan = ?", [id])
        try database.run("DELETE FROM plan WHERE id = ?", [id])
    }

    private func plans(where condition: String, _ arguments: [any SQLValue] = []) throws -> [StoredPlan] {
        let sql = """
            SELECT id, name, needs, day, start, end, stay, keeps_order, is_on_foot, uid, edits, is_step_free, last_day,
            arrival, departure FROM plan
            """
        return try database.rows("\(sql) WHERE \(condition) ORDER BY id", arguments) { row in
            var plan = StoredPlan(id: row.int(0), uid: row.text(9) ?? "", name: CleanText.line(row.text(1) ?? ""))
            plan.request.needs = (row.text(2) ?? "").pieces(between: "\n").map(Self.need)
            plan.request.day = row.text(3).flatMap(Day.init(iso:))
            plan.request.lastDay = row.text(12).flatMap(Day.init(iso:)).flatMap {
                $0 > plan.request.day ?? $0 ? $0 : nil
            }
            plan.request.arrival = Self.minutes(row, 13)
            plan.request.departure = Self.minutes(row, 14)
            plan.request.start = Self.minutes(row, 4)
            plan.request.end = Self.minutes(row, 5)
            plan.request.stay = Self.minutes(row, 6)
            plan.request.keepsOrder = row.int(7) != 0
            plan.request.isOnFoot = row.int(8) != 0
            plan.request.isStepFree = row.int(11) != 0
            plan.history = History(text: row.text(10) ?? "")
            plan.visits = try visits(of: plan.id)
            plan.marks = try marks(of: plan.id)
            plan.from = try end(of: plan.id, isStart: true)
            plan.to = try end(of: plan.id, isStart: false)
            return plan
        }
    }

    private func visits(of plan: Int) throws -> [StoredPlan.Visit] {
        try database.rows("SELECT place, stay, day, time FROM plan_visit WHERE plan = ? ORDER BY rowid", [plan]) {
            row in
            let day = row.text(2).flatMap(Day.init(iso:))
            let terms = PlanRequest.Terms(stay: Self.minutes(row, 1), day: day, time: Self.minutes(row, 3))
            return StoredPlan.Visit(place: row.int(0), terms: terms)
        }
    }

    private func marks(of plan: Int) throws -> [StoredPlan.Mark] {
        let sql = "SELECT kind, need, place, day, made_at FROM plan_mark WHERE plan = ? ORDER BY rowid"
        return try database.rows(sql, [plan]) { row in
            row.text(0).flatMap(StoredPlan.Mark.Kind.init).map { kind in
                StoredPlan.Mark(
                    kind: kind, need: row.text(1).map(CleanText.line), place: row.optionalInt(2),
                    day: row.text(3).flatMap(Day.init(iso:)), madeAt: row.optionalInt(4))
            }
        }
    }

    /// Writes a need as its text, followed by any stay, day and time, with tabs between.
    private static func line(of need: PlanRequest.TypedNeed) -> String {
        guard need.terms != PlanRequest.Terms() else { return need.text }
        let terms = [need.terms.stay.map(String.init), need.terms.day?.iso, need.terms.time.map(String.init)]
        return ([need.text] + terms.map { $0 ?? "" }).joined(separator: "\t")
    }

    private static func need(in line: String) -> PlanRequest.TypedNeed {
        let fields = line.split(separator: "\t", omittingEmptySubsequences: false).map(String.init) + ["", "", ""]
        func number(_ text: String) -> Int? { Int(text).flatMap { minutes.contains($0) ? $0 : nil } }
        let terms = PlanRequest.Terms(stay: number(fields[1]), day: Day(iso: fields[2]), time: number(fields[3]))
        return PlanRequest.TypedNeed(CleanText.line(fields[0]), terms: terms)
    }

    private func end(of plan: Int, isStart: Bool) throws -> StoredPlan.End? {
        let sql = "SELECT name, latitude, longitude, street, is_station, place, is_saved_location FROM plan_end"
        return try database.first("\(sql) WHERE plan = ? AND is_start = ?", [plan, isStart ? 1 : 0]) { row in
            row.coordinate(1).map { coordinate in
                let door = Door(coordinate, street: row.text(3).map { StreetName($0) }, isStation: row.int(4) != 0)
                let name = CleanText.line(row.text(0) ?? "")
                let end = PlanRequest.End(name: name, door: door, isSavedLocation: row.int(6) != 0)
                return StoredPlan.End(saved: end, place: row.optionalInt(5))
            }
        }
    }

    private static func minutes(_ row: SQLRow, _ column: Int32) -> Int? {
        row.optionalInt(column).flatMap { minutes.contains($0) ? $0 : nil }
    }
}
