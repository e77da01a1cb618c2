/// A plan's JSON, for one day or for several.
struct Planned: Decodable {
    struct Named: Decodable {
        let id: String
    }

    struct Stop: Decodable {
        let place: Named
        let need: String?
        let arrive, enter, leave: String
    }

    struct Omission: Decodable {
        let place: Named?
        let need: String?
        let reason, text: String
    }

    let day, start, end: String?
    let days: [Planned]?
    let leftOut: [Omission]
    let done, changes: [String]
    private let stops: [Stop]?

    var allStops: [Stop] { (days ?? [self]).flatMap { $0.stops ?? [] } }
    var ids: [String] { allStops.map(\.place.id) }

    func day(of id: String) -> String? { days?.first { $0.ids.contains(id) }?.day }
    func shop(for need: String) -> String? { allStops.first { $0.need?.contains(need) == true }?.place.id }
}

extension Madshops {
    /// Runs `plan` with `--json`, at a time in Madrid.
    func plan(_ line: String, _ more: String..., at time: String = "2027-01-08T12:00") throws -> Planned {
        try start("plan \(line) --json --at \(time)", more).succeed().json()
    }
}
