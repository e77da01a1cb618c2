import OpeningHours
import Routing
import StreetMap

/// A position on Earth, in degrees.
public typealias Coordinate = StreetMap.Coordinate

/// A shop, sight, event or other place, with what a list shows of it. `Guide.details(of:)` has the rest.
public struct Place: Identifiable, Equatable, Sendable {
    /// What `Guide.place(id:)` finds this place by: the feed's own id, or such as `activity/1` where ids clash.
    public package(set) var id: String
    /// `madrid-shops`, `city`, `sample`, `map`, `mine`, or the URL or path of the user's own source.
    public package(set) var source: String
    public package(set) var lists: [PlaceList]
    /// The name, in Spanish where the feed has two.
    public package(set) var name: String
    public package(set) var address: String?
    public package(set) var coordinate: Coordinate?
    /// The most telling first.
    public package(set) var categories: [Category] = []

    package var englishName: String?
    package var venue: String?
    package var schedule: Schedule?
    package var dates: EventDates?
    /// Whether it is one of the sights and old shops not to miss.
    package var isHighlight: Bool = false
    /// Whether the user has marked it as closed for good.
    package var isClosedDown: Bool = false
    /// Whether it had no name and goes by that of its folder, file or kind. Only a feed's own places know this.
    var hasBorrowedName: Bool = false
    /// The id in the feed, which another place may share.
    package var feedID: String
    /// Its row in the guide; negative for a saved place that has left the guide.
    package var key: Int = 0

    package init(id: String, source: String, lists: [PlaceList], name: String) {
        self.id = id
        self.source = source
        self.lists = lists
        self.name = name
        feedID = id
    }

    package var isGone: Bool { key < 0 }

    /// In metres.
    private static let samePosition = 5.0
    /// The keys of the places that only the user has count from here.
    static let firstOwnKey = 1 << 30

    package var isInGuide: Bool { (1..<Self.firstOwnKey).contains(key) }

    /// The `source` of the places that only the user has.
    package static let ownSource: String = "mine"

    package var isMine: Bool { lists.last == .mine }

    /// Whether it is, or was, one of the user's own.
    package var isPersonal: Bool { isMine || source == Self.ownSource }

    /// Whether it is the user's own and stands at their saved location, as a home or a hotel does.
    package func reveals(_ location: Coordinate?) -> Bool {
        guard isPersonal, let location, let coordinate else { return false }
        return coordinate.distance(to: location) <= Self.samePosition
    }

    /// Whether it happens on certain days, where other places have opening hours.
    package var isDated: Bool { lists.areDated }

    /// Whether only the map knows it. It then has a kind and a position, and no description.
    package var isMapPoint: Bool { lists.count == 1 && lists[0] == .everyday }

    var isShopOrSight: Bool { lists.contains(where: PlaceList.shopsAndSights.contains) }

    /// Nil when it has no position.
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
    /// What a source's column of notes said. It also ends the description.
    package var sourceNotes: String?
    /// The parts of a place of the guide's that the user has corrected.
    package var corrections: [PlacePart] = []
    /// Where each file came from, which is also its name in the guide.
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

/// What the user can change of any place. The raw values are stored.
package enum PlacePart: String, CaseIterable, Sendable {
    case name, address, position, hours, categories
    /// Whether it has closed down.
    case closure
}

/// New values for some parts of a place. Nil leaves a part as it is. An empty text or list, or `.some(nil)`, removes it.
package struct PlaceChange: Equatable, Sendable {
    package var name: String?
    package var address: String?
    package var coordinate: Coordinate??
    package var hours: String?
    package var categories: [Category]?
    package var isClosedDown: Bool?

    package init() {}
}
