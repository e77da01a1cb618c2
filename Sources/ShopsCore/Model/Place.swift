import OpeningHours
import Routing
import StreetMap

/// A position on Earth, in degrees.
public typealias Coordinate = StreetMap.Coordinate

/// A shop, sight, event or other place, with what a list shows of it. `Guide.details(of:)` has the rest.
public struct Place: Identifiable, Equatable, Sendable {
    /// The id that `Guide.place(id:)` takes: the feed's own, or a prefixed one such as `activity/1` where ids clash.
    public package(set) var id: String
    /// `madrid-shops`, `city`, `sample`, `map`, `mine`, or the URL or path of the user's own source.
    public package(set) var source: String
    public package(set) var lists: [PlaceList]
    /// The name, in Spanish where the feed has two.
    public package(set) var name: String
    public package(set) var address: String?
    public package(set) var coordinate: Coordinate?
    /// The most specific category comes first.
    public package(set) var categories: [Category] = []

    package var englishName: String?
    package var venue: String?
    var storedSchedule: Schedule?
    package var dates: EventDates?
    /// Whether the place is one of the sights and old shops not to miss.
    package var isHighlight: Bool = false
    /// Whether the user has marked the place as closed for good.
    package var isClosedDown: Bool = false
    /// Whether the feed's position is far from the feed's address, and the map cannot say which is right.
    package var isPositionDoubtful: Bool = false
    /// Whether the place had no name and took that of its folder, file or kind. This is not stored in the guide.
    var hasBorrowedName: Bool = false
    /// The id in the feed, which another place may share.
    package var feedID: String
    /// The key of the place's row in the guide. It is negative for a saved place that has left the guide.
    package var key: Int = 0

    /// Whether only its key, lists, position and categories have been read.
    var isOutline: Bool = false

    package init(id: String, source: String, lists: [PlaceList], name: String) {
        self.id = id
        self.source = source
        self.lists = lists
        self.name = name
        feedID = id
    }

    package var isGone: Bool { key < 0 }

    /// Two positions this close, in metres, count as the same.
    private static let samePosition = 5.0
    /// Places that only the user has get keys from this number upwards.
    static let firstOwnKey = 1 << 30

    /// The `source` of the places that only the user has.
    package static let ownSource: String = "mine"

    package var isMine: Bool { lists.last == .mine }

    /// Whether the place is, or was, one of the user's own.
    package var isPersonal: Bool { isMine || source == Self.ownSource }

    /// Whether showing this place would give away the saved location: it is the user's own, and stands there.
    package func reveals(_ location: Coordinate?) -> Bool {
        guard isPersonal, let location, let coordinate else { return false }
        return coordinate.distance(to: location) <= Self.samePosition
    }

    /// Whether the place happens on certain days, as an event does, instead of having opening hours.
    package var isDated: Bool { lists.areDated }

    /// Whether only the map knows this place. Such a place has a kind and a position, and no description.
    package var isMapPoint: Bool { lists.count == 1 && lists[0] == .everyday }

    var isShopOrSight: Bool { lists.contains(where: PlaceList.shopsAndSights.contains) }

    package var schedule: Schedule? {
        get {
            var schedule = storedSchedule
            schedule?.isOfShop = trade == .shop
            schedule?.isOfBakery = categories.contains { $0.key == "pastry" || $0.key == "bakery" }
            return schedule
        }
        set { storedSchedule = newValue.map { Schedule(code: $0.code) } }
    }

    /// Where a route to the place ends, or nil when the place has no position.
    package var door: Door? {
        coordinate.map { Door($0, street: address.map(StreetName.init(address:))) }
    }

    public func name(in language: Language) -> String {
        language == .english ? englishName ?? name : name
    }
}

/// The longer texts of a place, and how to reach it.
public struct PlaceDetails: Equatable, Sendable {
    public package(set) var description: LocalizedText = LocalizedText()
    /// The opening hours in the feed's own words.
    public package(set) var hours: LocalizedText = LocalizedText()
    public package(set) var price: LocalizedText = LocalizedText()
    public package(set) var phone: String?
    public package(set) var email: String?
    /// An `http` or `https` URL.
    public package(set) var website: String?
    /// Who to credit for the texts.
    public package(set) var credit: String?

    package var authors: String?
    package var keywords: String?
    /// The text of the source's column of notes. It is also appended to the description.
    package var sourceNotes: String?
    package var labelled: [LabelledDetail] = []
    /// The parts that the user has corrected, for a place that comes from the guide.
    package var corrections: [PlacePart] = []
    /// The logo, pictures and document are held as their original locations, under which the guide stores them.
    package var logo: String?
    package var pictures: [String] = []
    package var document: String?

    package init() {}

    /// Whether `website` is the city's page on the place, and not the place's own site.
    package var isWebsiteTheCitys: Bool {
        let parts = website?.split(separator: "/", maxSplits: 2) ?? []
        return parts.count == 3 && ["esmadrid.com", "www.esmadrid.com"].contains(parts[1])
    }
}

/// The parts of any place that the user can change. The raw values are stored.
package enum PlacePart: String, CaseIterable, Sendable {
    case name, address, position, hours, categories
    /// Whether the place has closed down.
    case closure
}

/// New values for parts of a place. Nil leaves a part as it is. An empty text or list, or `.some(nil)`, removes it.
package struct PlaceChange: Equatable, Sendable {
    package var name: String?
    package var address: String?
    package var coordinate: Coordinate??
    package var hours: String?
    package var categories: [Category]?
    package var isClosedDown: Bool?

    package init() {}
}
