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
        /// How much of something: `kg`, `a bottle of`.
        case measures

        var namesSomething: Bool { isThing || self == .interests || self == .qualities }
        /// Whether a shop can have it.
        var isStock: Bool { self == .goods || self == .services }
        var isSoughtInShops: Bool { isStock || self == .shops }
        var isKindOfPlace: Bool { self == .shops || self == .sights }
        /// Whether it can be bought or gone to.
        var isThing: Bool { isStock || isKindOfPlace }
    }

    /// Its position in the lexicon, which is the same only within one guide.
    var id = 0
    var role = Role.goods
    var english = ""
    var spanish = ""
    /// Whether it may be anything, as gifts and repairs may, so that what it is for says more.
    var isVague = false
    /// What follows the role in its heading. For goods and services, that is their line of `departments.txt`.
    var department = ""
    var broader: [Int] = []
    /// The kinds of place that always have it, the specialist first.
    var sellers: [Int] = []
    /// Those that often have it.
    var likelySellers: [Int] = []
    /// Whom it is for. Empty when that may be anyone.
    var audience: Audience = []

    private static let wornDepartments: Set<String> = [
        "clothes", "formal wear", "underwear", "sportswear", "footwear", "accessories", "bags",
    ]

    /// Whether it matters whom its shops are for.
    var isWorn: Bool { Self.wornDepartments.contains(department) || role == .shops && !audience.isEmpty }

    var isDish: Bool { department == "dishes" }
    /// Whether it is a kind of shop that sells a bit of everything.
    var isGeneral: Bool { department == "general" }
    /// Whether it is a quality that nothing without it will do for, such as a diet.
    var isStrict: Bool { department == "strict" }

    /// Whether it is a name, written with a capital.
    var isProper: Bool { spanish.first?.isUppercase == true }

    func name(in language: Language) -> String {
        language == .spanish ? spanish : english
    }
}

/// Whom a thing or a shop is for. The raw values are stored.
struct Audience: OptionSet, Sendable {
    static let women = Audience(rawValue: 1)
    static let men = Audience(rawValue: 2)
    static let children = Audience(rawValue: 4)
    static let adults: Audience = [.women, .men]
    static let everyone: Audience = [.women, .men, .children]
    /// The concept that stands for each.
    static let names: KeyValuePairs<String, Audience> = [
        "for women": .women, "for men": .men, "children": .children, "families": .everyone,
    ]

    let rawValue: Int

    /// Whether a shop for this audience could have a thing for that one. A thing for nobody in particular is for adults.
    func suits(_ wearers: Audience) -> Bool {
        isEmpty || !isDisjoint(with: wearers.isEmpty ? .adults : wearers)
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
