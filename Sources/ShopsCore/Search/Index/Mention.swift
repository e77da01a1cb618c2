/// The kinds of text in which a search can find its words.
package enum MatchField: Comparable, Sendable {
    case name, category, keywords, note, address, description
}

/// Where in a place's texts a search found its words.
package struct Mention: Hashable, Sendable {
    /// The raw values are stored.
    package enum Text: Int, Sendable {
        case name = 0
        case englishName = 1
        case category = 2
        case keywords = 3
        case authors = 4
        case venue = 5
        case address = 6
        case spanishDescription = 7
        case englishDescription = 8
        case note = 9
        /// These two cases are not texts: the place was found by its kind of shop, or by its chain.
        case kind = 10
        case chain = 11
    }

    package let text: Text
    /// A range of bytes in the text. For a category, the start is instead its index among the place's categories, and
    /// for a kind it is the concept's id.
    package let range: Range<Int>
    package var noteID: Int?

    package var field: MatchField {
        switch text {
        case .name, .englishName, .chain: .name
        case .category, .kind: .category
        case .keywords, .authors, .venue: .keywords
        case .address: .address
        case .spanishDescription, .englishDescription: .description
        case .note: .note
        }
    }
}

extension Mention {
    /// In bytes, which is a few words.
    private static let widestGap = 40

    init(kind: Int) {
        self.init(text: .kind, range: kind..<kind)
    }

    /// Whether both mentions are in the same description, a few words apart.
    func isBeside(_ other: Mention) -> Bool {
        guard field == .description, text == other.text, !range.overlaps(other.range) else { return false }
        let gap = max(range.lowerBound, other.range.lowerBound) - min(range.upperBound, other.range.upperBound)
        return gap <= Self.widestGap
    }
}

extension Mention {
    /// The stored form has the text in its lowest bits, then the length, then the start.
    private static let textBits = 4
    private static let lengthBits = 8

    var code: Int32 {
        let length = min(range.count, 1 << Self.lengthBits - 1)
        return Int32(
            truncatingIfNeeded: (range.lowerBound << Self.lengthBits | length) << Self.textBits | text.rawValue)
    }

    init(code: Int32) {
        let bits = Int(UInt32(bitPattern: code))
        let start = bits >> (Self.textBits + Self.lengthBits)
        let length = bits >> Self.textBits & (1 << Self.lengthBits - 1)
        let text = Text(rawValue: bits & (1 << Self.textBits - 1)) ?? .name
        self.init(text: text, range: start..<start + length)
    }
}

/// All the mentions of one word or concept in one place's texts.
struct MentionTally {
    private struct Strongest {
        let mention: Mention
        var strength: Double
    }

    /// The strength at which a weight is one half.
    private static let halfway = 1.2

    private(set) var strength = 0.0
    private var strongest: Strongest
    private var spanish: Strongest?
    private var english: Strongest?

    init(_ mention: Mention) {
        strongest = Strongest(mention: mention, strength: 0)
    }

    /// The strength on a scale from 0 to 1, on which each further mention adds less.
    var weight: Double { strength / (strength + Self.halfway) }
    var best: Mention { strongest.mention }

    /// Returns the best mention in the reader's language, if any. A name or a category suits either language.
    func best(for reader: Language) -> Mention {
        guard best.field > .category else { return best }
        return (reader == .spanish ? spanish : english)?.mention ?? best
    }

    mutating func add(_ mention: Mention, strength added: Double, in language: Language? = nil) {
        let new = Strongest(mention: mention, strength: added)
        strength += added
        if added > strongest.strength { strongest = new }
        if language == .spanish { Self.keepStronger(&spanish, new) }
        if language == .english { Self.keepStronger(&english, new) }
    }

    mutating func add(_ other: MentionTally, share: Double) {
        func shared(_ found: Strongest) -> Strongest {
            Strongest(mention: found.mention, strength: found.strength * share)
        }
        strength += other.strength * share
        if other.strongest.strength * share > strongest.strength { strongest = shared(other.strongest) }
        Self.keepStronger(&spanish, other.spanish.map(shared))
        Self.keepStronger(&english, other.english.map(shared))
    }

    private static func keepStronger(_ kept: inout Strongest?, _ new: Strongest?) {
        if let new, new.strength > kept?.strength ?? 0 { kept = new }
    }
}
