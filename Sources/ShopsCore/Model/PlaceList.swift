import Platform

/// One of the guide's lists. A place may be in several.
@nonexhaustive
public enum PlaceList: String, CaseIterable, Sendable {
    case shops, activities, events, services, restaurants, nightlife, hotels
    /// The map's own shops and amenities, of which little is known but their kind.
    case everyday
    /// The places that the user has imported or added.
    case mine
}

extension PlaceList {
    /// The names and settings that differ from one list to another.
    package struct Traits: Sendable {
        package typealias Noun = (singular: String, plural: String)

        /// The list's bit in a stored set of lists. It must never change once released.
        let bit: Int
        /// The prefix for an id that two places share, as in `activity/1`.
        let idPrefix: String
        /// The noun for the list's places.
        package let english: Noun
        package let spanish: Noun
        /// The list's name, also on the command line, when it is not the plural of the noun.
        var ownName: (english: String, spanish: String)?
        /// One Spanish word that also names the list on the command line.
        var shortName: String?
        /// A file belongs to this list when a word of its name starts with one of these.
        var fileHints: [String] = []
        /// Whether the list's places happen on certain days, instead of having opening hours.
        package var isDated: Bool = false
    }

    /// The lists of the shops and sights that a visitor comes for. Restaurants, bars and hotels are left out because
    /// they are often named after a sight, and the map's points because there are too many to tell apart by name.
    static let shopsAndSights: [PlaceList] = [.shops, .activities, .events, .services]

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
        case .restaurants:
            Traits(
                bit: 16, idPrefix: "restaurant", english: ("restaurant", "restaurants"),
                spanish: ("restaurante", "restaurantes"))
        case .nightlife:
            Traits(
                bit: 32, idPrefix: "nightlife", english: ("night spot", "night spots"),
                spanish: ("local de noche", "locales de noche"), ownName: ("nightlife", "ocio nocturno"),
                shortName: "noche")
        case .hotels:
            Traits(
                bit: 64, idPrefix: "hotel", english: ("hotel", "hotels"), spanish: ("hotel", "hoteles"))
        case .everyday:
            Traits(
                bit: 128, idPrefix: "everyday", english: ("everyday place", "everyday places"),
                spanish: ("sitio de barrio", "sitios de barrio"), ownName: ("everyday", "sitios de barrio"),
                shortName: "barrio")
        case .mine:
            Traits(
                bit: 256, idPrefix: "mine", english: ("place of your own", "places of your own"),
                spanish: ("lugar tuyo", "lugares tuyos"), ownName: ("mine", "míos"))
        }
    }

    package func name(in language: Language) -> String {
        let names = traits.ownName ?? (traits.english.plural, traits.spanish.plural)
        return language == .spanish ? names.spanish : names.english
    }

    /// The list with this name in either language.
    package init?(named text: String) {
        let name = text.folded
        let match = Self.allCases.first { list in
            list.traits.shortName == name || Language.allCases.contains { list.name(in: $0).folded == name }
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
    /// The bits are cached because every row of a table needs them, and building a list's `traits` is slow.
    private static let bitOfEach = PlaceList.allCases.map { (list: $0, bit: $0.traits.bit) }
    /// Most places are in one list, so they share these one-element arrays.
    private static let eachAlone = PlaceList.allCases.map { [$0] }
    private static let dated = PlaceList.allCases.filter(\.traits.isDated)

    var areDated: Bool { contains(where: Self.dated.contains) }

    /// The stored form of a place's lists.
    var bits: Int { reduce(0) { $0 | $1.traits.bit } }

    init(bits: Int) {
        let only = Self.bitOfEach.firstIndex { $0.bit == bits }
        self = only.map { Self.eachAlone[$0] } ?? Self.bitOfEach.compactMap { bits & $0.bit == 0 ? nil : $0.list }
    }
}
