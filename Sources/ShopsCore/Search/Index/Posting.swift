/// A key of the search index.
enum IndexTerm: Hashable {
    /// A folded word of a name or an address.
    case name(String)
    case address(String)
    /// A name's first words with the spaces removed. `sound` is how those words, or any one word of the name, sound.
    case joinedName(String)
    case sound(String)
    /// One of the folded names of the chain that a shop belongs to.
    case chain(String)
    /// The stem of a word of any other text.
    case stem(String)
    /// A concept that a text mentions, in whatever sense.
    case concept(Int)
    /// Goods that a place's own text or its chain offers, and that its kind could sell.
    case offer(Int)
    /// A kind of shop that a place is, or any broader kind.
    case kind(Int)
    /// A kind of shop whose goods a place has.
    case seller(Int)

    /// The stored key. Its first letter tells the case, so that one table holds all and a prefix finds only one case.
    var stored: String {
        switch self {
        case .name(let word): "n" + word
        case .address(let word): "a" + word
        case .joinedName(let words): "j" + words
        case .sound(let sound): "p" + sound
        case .chain(let name): "h" + name
        case .stem(let stem): "w" + stem
        case .concept(let id): "c\(id)"
        case .offer(let id): "o\(id)"
        case .kind(let id): "k\(id)"
        case .seller(let id): "s\(id)"
        }
    }
}

/// What a search must know of a place without reading it.
struct PlaceFacts {
    var isShop = true
    /// Whether the place is only a point on the map.
    var isMapPoint = false
    var hasHours = false
    /// Whether the place sells a bit of everything, as a supermarket or a department store does.
    var isGeneral = false
    var audience: Audience = []
    var coordinate: Coordinate?
}

/// An entry of the index: how much one place is about one term, and where its texts say so.
struct Posting {
    /// The weight of a kind that a place surely is. A kind that it only seems to be has less.
    static let firm = 1.0

    var key: Int
    /// How much the place is about the term, from 0 to 1.
    var weight: Double
    var place: PlaceFacts
    var mention: Mention
    /// The mention to show to a reader of English.
    var englishMention: Mention
}

extension Posting {
    private static let codeLength = 6
    private static let weightScale = 1_000.0
    private static let degreeScale = 1_000_000.0
    private static let nowhere = Int32.max

    /// The stored form. The second number has the weight in thousandths, then the audience, then four flags.
    var code: [Int32] {
        let flags: Int32 =
            (place.isShop ? 1 : 0) | (place.isMapPoint ? 2 : 0) | (place.isGeneral ? 4 : 0) | (place.hasHours ? 8 : 0)
        let packed = Int32(weight * Self.weightScale) << 7 | Int32(place.audience.rawValue) << 4 | flags
        let latitude = place.coordinate.map { Int32($0.latitude * Self.degreeScale) } ?? Self.nowhere
        let longitude = place.coordinate.map { Int32($0.longitude * Self.degreeScale) } ?? Self.nowhere
        return [Int32(clamping: key), packed, mention.code, englishMention.code, latitude, longitude]
    }

    static func all(in codes: [Int32]) -> [Posting] {
        stride(from: 0, through: codes.count - codeLength, by: codeLength).map { (start: Int) -> Posting in
            let packed = Int(codes[start + 1])
            let coordinate = Coordinate(
                latitude: Double(codes[start + 4]) / degreeScale, longitude: Double(codes[start + 5]) / degreeScale)
            let place = PlaceFacts(
                isShop: packed & 1 != 0, isMapPoint: packed & 2 != 0, hasHours: packed & 8 != 0,
                isGeneral: packed & 4 != 0,
                audience: Audience(rawValue: packed >> 4 & 7), coordinate: coordinate)
            return Posting(
                key: Int(codes[start]), weight: min(1, max(0, Double(packed >> 7) / weightScale)), place: place,
                mention: Mention(code: codes[start + 2]), englishMention: Mention(code: codes[start + 3]))
        }
    }
}
