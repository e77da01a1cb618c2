/// What the index is looked up by.
enum IndexTerm: Hashable {
    /// A folded word of a name or an address.
    case name(String)
    case address(String)
    /// A name's first words with no spaces between, and how they or one word of it sound.
    case joinedName(String)
    case sound(String)
    /// The stem of a word of any other text.
    case stem(String)
    case concept(Int)
    /// The goods by which a kind of shop is known.
    case signs(ofKind: Int)

    /// Each sort has a letter of its own in front, so that one table holds all and a beginning finds only its sort.
    var stored: String {
        switch self {
        case .name(let word): "n" + word
        case .address(let word): "a" + word
        case .joinedName(let words): "j" + words
        case .sound(let sound): "p" + sound
        case .stem(let stem): "w" + stem
        case .concept(let id): "c\(id)"
        case .signs(let id): "s\(id)"
        }
    }
}

/// How much one place is about one term, and where it says so.
struct Posting {
    var key: Int
    /// From 0 to 1.
    var weight: Double
    var standing: Standing
    var mention: Mention
    /// The one to show to a reader of English.
    var englishMention: Mention

    var isShop: Bool { standing.contains(.shop) }
    var isBare: Bool { standing.contains(.bare) }
}

extension Posting {
    static let codeLength = 4
    private static let scale = 1_000.0

    /// The stored form. The weight is in thousandths, above the bits of the standing.
    var code: [Int32] {
        let weightAndStanding = Int32(weight * Self.scale) << Standing.bitCount | standing.rawValue
        return [Int32(clamping: key), weightAndStanding, mention.code, englishMention.code]
    }

    static func all(in codes: [Int32]) -> [Posting] {
        stride(from: 0, through: codes.count - codeLength, by: codeLength).map { (start: Int) -> Posting in
            let weight = Double(codes[start + 1] >> Standing.bitCount) / scale
            let standing = Standing(rawValue: codes[start + 1] & (1 << Standing.bitCount - 1))
            return Posting(
                key: Int(codes[start]), weight: min(1, max(0, weight)), standing: standing,
                mention: Mention(code: codes[start + 2]), englishMention: Mention(code: codes[start + 3]))
        }
    }
}
