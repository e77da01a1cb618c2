import Platform

/// One of the guide's lists. A place may be in several.
@nonexhaustive
public enum PlaceList: String, CaseIterable, Sendable {
    case shops, activities, events, services
}

extension PlaceList {
    /// All that sets one list apart from the others.
    package struct Traits: Sendable {
        package typealias Noun = (singular: String, plural: String)

        /// Its bit in a stored set of lists. It never changes once released.
        let bit: Int
        /// What stands before an id that two places share, as in `activity/1`.
        let idPrefix: String
        /// What its places are called. The plural also names the list on the command line.
        package let english: Noun
        package let spanish: Noun
        /// How a word starts in the name of a file that is meant for it.
        var fileHints: [String] = []
        /// Whether its places happen on certain days, where others have opening hours.
        package var isDated: Bool = false
    }

    package var traits: Traits {
        switch self {
        case .shops:
            Traits(bit: 1, idPrefix: "shop", english: ("shop", "shops"), spanish: ("tienda", "tiendas"))
        case .activities:
            Traits(
                bit: 2, idPrefix: "activity", english: ("activity", "activities"),
                spanish: ("actividad", "actividades"), fileHints: ["activit", "activid", "turismo"])
        case .events:
            Traits(
                bit: 4, idPrefix: "event", english: ("event", "events"), spanish: ("evento", "eventos"),
                fileHints: ["event", "agenda"], isDated: true)
        case .services:
            Traits(
                bit: 8, idPrefix: "service", english: ("service", "services"), spanish: ("servicio", "servicios"),
                fileHints: ["servic"])
        }
    }

    /// The list with this name in either language.
    package init?(named text: String) {
        let name = text.folded
        let match = Self.allCases.first { list in
            [list.rawValue, list.traits.english.plural, list.traits.spanish.plural].contains { $0.folded == name }
        }
        guard let match else { return nil }
        self = match
    }

    /// The list that a feed's file name suggests, such as `getActivities.php` or `eventos.json`.
    init?(fileName: String) {
        let words = fileName.foldedWords.map { $0.hasPrefix("get") ? String($0.dropFirst(3)) : $0 }
        let match = Self.allCases.first { list in
            list.traits.fileHints.contains { hint in words.contains { $0.hasPrefix(hint) } }
        }
        guard let match else { return nil }
        self = match
    }
}

extension [PlaceList] {
    /// The stored form of a place's lists.
    var bits: Int { reduce(0) { $0 | $1.traits.bit } }

    init(bits: Int) {
        self = PlaceList.allCases.filter { bits & $0.traits.bit != 0 }
    }
}
