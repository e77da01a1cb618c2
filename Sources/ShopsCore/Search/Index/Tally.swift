/// All the mentions of one word or concept in one place's texts.
struct Tally {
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

    /// Each further mention adds less.
    var weight: Double { strength / (strength + Self.halfway) }
    var best: Mention { strongest.mention }

    /// A name or a category reads as well in either language.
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

    mutating func add(_ other: Tally, share: Double) {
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
