import Platform

/// The ids that a source has taken from one of its places and given to another. What has such an id has not moved.
struct ReusedIDs {
    private var keys: Set<String>

    /// From `text`.
    init(text: String?) {
        keys = Set((text ?? "").split(separator: "\n").map(String.init))
    }

    var text: String? { keys.isEmpty ? nil : keys.sorted().joined(separator: "\n") }

    func contains(_ place: Place) -> Bool {
        keys.contains(Self.key(of: place))
    }

    /// Adds each old id that now belongs to what the old guide knew under another.
    mutating func add(from old: [Place], to new: [Place]) {
        let oldKeys = Set(old.map(Self.key))
        let formerIDs = Dictionary(grouping: old, by: Self.site).mapValues { Set($0.map(\.feedID)) }
        for place in new where oldKeys.contains(Self.key(of: place)) {
            let hadAnotherID = formerIDs[Self.site(of: place)]?.contains(place.feedID) == false
            if hadAnotherID { keys.insert(Self.key(of: place)) }
        }
    }

    private static func key(of place: Place) -> String {
        "\(place.source)\t\(place.feedID)"
    }

    /// Not the address where there is a position, since a build may complete that.
    private static func site(of place: Place) -> [String] {
        [place.source, place.name, place.coordinate?.text ?? place.address ?? ""]
    }
}
