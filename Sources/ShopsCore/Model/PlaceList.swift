import Platform

/// One of the guide's lists. A place may be in several.
@nonexhaustive
public enum PlaceList: String, CaseIterable, Sendable {
    case shops, activities, events, services

    /// The list that a feed's file name suggests, such as `getActivities.php` or `eventos.json`.
    init?(fileName: String) {
        let hints: [(PlaceList, [String])] = [
            (.activities, ["activit", "activid", "turismo"]), (.events, ["event", "agenda"]), (.services, ["servic"]),
        ]
        let words = fileName.foldedWords.map { $0.hasPrefix("get") ? String($0.dropFirst(3)) : $0 }
        guard let hint = hints.first(where: { $0.1.contains { stem in words.contains { $0.hasPrefix(stem) } } }) else {
            return nil
        }
        self = hint.0
    }

    /// What stands before an id that two places share, as in `activity/1`.
    package var idPrefix: String {
        switch self {
        case .shops: "shop"
        case .activities: "activity"
        case .events: "event"
        case .services: "service"
        }
    }

    /// Its bit in a stored set of lists.
    var bit: Int {
        switch self {
        case .shops: 1
        case .activities: 2
        case .events: 4
        case .services: 8
        }
    }
}
