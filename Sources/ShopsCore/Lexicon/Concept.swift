/// One thing that people look for, whatever they call it in either language.
struct Concept: Equatable, Sendable {
    /// The raw values are the headings of the lexicon's sections.
    enum Role: String, Sendable {
        /// A kind of shop.
        case shops
        /// What shops sell.
        case goods
        /// What is done for one, in a shop or anywhere else.
        case services
        /// A kind of place to visit, or a famous one.
        case sights
        /// A sport, subject, occasion or kind of person.
        case interests
        /// What narrows down something else.
        case qualities
        /// Words of a query that name nothing, and those of them that come before the thing sought.
        case asking, wishing
        /// Words that also ask for a shop, or for anything but a shop; and that rule out what follows.
        case buying, visiting, denying

        var namesSomething: Bool { isThing || self == .interests || self == .qualities }
        var isKindOfPlace: Bool { self == .shops || self == .sights }
        /// Whether it can be bought or gone to.
        var isThing: Bool { self == .goods || self == .services || isKindOfPlace }
    }

    /// Its position in the lexicon, which is the same only within one guide.
    var id = 0
    var role = Role.goods
    var english = ""
    var spanish = ""
    /// Whether it may be anything, as gifts and repairs may, so that what it is for says more.
    var isVague = false
    var broader: [Int] = []
    /// The kinds of shop that can be counted on to have it, the most specialised first.
    var sellers: [Int] = []

    /// Whether it is a name, written with a capital.
    var isProper: Bool { spanish.first?.isUppercase == true }

    func name(in language: Language) -> String {
        language == .spanish ? spanish : english
    }
}

/// One way to say a concept.
struct Phrase: Hashable, Sendable {
    var language = Language.english
    /// Those of its words that are not small.
    var stems: [String] = []
    var concept = 0
    /// Whether in running text it usually means something else.
    var isFaint = false
    /// Whether it is a name, written with a capital.
    var isProper = false
}
