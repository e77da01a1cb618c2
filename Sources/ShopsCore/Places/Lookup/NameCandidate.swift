import StreetMap

/// Something that a typed name could mean, and how strong its claim is.
struct NameCandidate {
    /// How much of a candidate's name was typed.
    enum Fit {
        case exact
        /// The name without its article, its branch or its type of street: `rastro`, `zara`, `serrano`.
        case short
        /// Some whole words of the name.
        case part
        /// The beginnings of some words of the name.
        case start
    }

    /// The one table that decides what a name means, the strongest claim first. `docs/development/search.md` explains it.
    enum Rank: Comparable {
        case own
        case hub
        case station
        /// A hub that a metro station is named after.
        case hubByStationName
        case area
        case shop
        case sight
        /// A place that the user saved, and that has left the guide.
        case gone
        case door
        /// The exact name of any other listed place, or a part of a famous sight's.
        case famousOrListed
        case shortName
        case outlyingStreet
        case mapPoint
        case partOfOwn
        case partOfName
        case partOfListed
        case partOfMapPoint
        case startOfName
        case startOfMapPoint
    }

    /// How close two candidates are when they count as one spot, in metres.
    private static let sameDoor = 150.0
    private static let sameArea = 500.0

    let meaning: Spot.Meaning
    let rank: Rank

    init(_ meaning: Spot.Meaning, rank: Rank) {
        self.meaning = meaning
        self.rank = rank
    }

    /// `favoursFamous` is false for words that many names have, which single out no sight.
    init(_ place: Place, fit: Fit, favoursFamous: Bool = true) {
        let isFamous =
            favoursFamous && place.isHighlight && (place.lists.contains(.activities) || place.trade == .other)
        meaning = .place(place)
        rank =
            switch fit {
            case .exact where place.isMine: .own
            case .exact where place.isGone: .gone
            case .exact where place.lists.contains(.shops): .shop
            case .exact where place.isShopOrSight: .sight
            case .exact: place.isMapPoint ? .mapPoint : .famousOrListed
            case .short where isFamous, .part where isFamous: .famousOrListed
            case .short: place.isMapPoint ? .mapPoint : .shortName
            case .part where place.isMine: .partOfOwn
            case .part where place.lists.contains(.shops) || place.lists.contains(.activities): .partOfName
            case .part: place.isMapPoint ? .partOfMapPoint : .partOfListed
            case .start: place.isMapPoint ? .startOfMapPoint : .startOfName
            }
    }

    init(_ name: MapName, fit: Fit) {
        meaning = .mapName(name)
        rank =
            switch fit {
            case .exact: name.kind == .metro ? .station : .area
            case .short where name.kind == .metro: .shortName
            case .short:
                Madrid.isCentral(name.coordinate) && !StreetName(name.name).isHighway ? .shortName : .outlyingStreet
            case .part: name.kind == .metro || Madrid.isCentral(name.coordinate) ? .partOfName : .partOfListed
            case .start: .startOfName
            }
    }

    /// Whether people would hesitate between this, the stronger claim, and another. Besides equals, that is so for a
    /// station in the suburbs and a street in the centre, such as Fuencarral.
    func isClose(to other: NameCandidate) -> Bool {
        guard rank == .station, other.rank == .shortName, case .mapName(let station) = meaning,
            case .mapName = other.meaning
        else { return rank == other.rank && rank != .hub && rank != .hubByStationName }
        return !Madrid.isCentral(station.coordinate)
    }

    /// Whether to tell the user of a weaker claim. Nobody needs to hear that `sol` might also be a street in a suburb.
    func isWorthNaming(_ other: NameCandidate) -> Bool {
        switch rank {
        case .own, .hub, .station, .hubByStationName, .shop, .sight, .gone: false
        case .area: other.meaning.place == nil && other.rank <= .shortName
        case .door, .famousOrListed, .shortName: other.rank <= .shortName
        default: other.rank <= .partOfListed
        }
    }

    /// Whether someone on foot would call this and another the same spot, as they would a square and its station.
    func isSameSpot(as other: NameCandidate) -> Bool {
        guard let here = meaning.coordinate, let there = other.meaning.coordinate else { return false }
        return here.distance(to: there) <= (isWide ? Self.sameArea : Self.sameDoor)
    }

    private var isWide: Bool {
        switch meaning {
        case .mapName, .hub: true
        case .place, .position, .address, .corner: false
        }
    }
}
