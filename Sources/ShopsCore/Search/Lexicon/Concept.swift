/// One thing that people look for, whatever they call it in either language.
struct Concept: Equatable, Sendable {
    /// The raw values are the headings of the lexicon's sections.
    enum Role: String, Sendable {
        /// A kind of shop.
        case shops
        /// What shops sell.
        case goods
        /// Something done for a customer, in a shop or anywhere else.
        case services
        /// A kind of place to visit, or a famous one.
        case sights
        /// A sport, subject, occasion or kind of person.
        case interests
        /// A quality that narrows down something else.
        case qualities
        /// Words of a query that name nothing. The `wishing` ones, such as `I need`, come before the thing sought.
        case asking, wishing
        /// Words that ask for a shop, words that ask for anything but a shop, and words that rule out what follows.
        case buying, visiting, denying
        /// A quantity: `kg`, `a bottle of`.
        case measures

        var namesSomething: Bool { isThing || self == .interests || self == .qualities }
        /// Whether a shop can offer a concept of this role.
        var isStock: Bool { self == .goods || self == .services }
        var isSoughtInShops: Bool { isStock || self == .shops }
        var isKindOfPlace: Bool { self == .shops || self == .sights }
        /// Whether a concept of this role can be bought or visited.
        var isThing: Bool { isStock || isKindOfPlace }
    }

    /// The concept's position in the lexicon, which is stable only within one guide.
    var id = 0
    var role = Role.goods
    var english = ""
    var spanish = ""
    /// Whether the concept could be anything, like gifts or repairs, so that the words around it say more.
    var isVague = false
    /// The text after the role in the section's heading. For goods and services, it names a line of `departments.txt`.
    var department = ""
    var broader: [Int] = []
    /// The kinds of place that always have the thing, the specialist first.
    var sellers: [Int] = []
    /// The kinds of place that often have the thing.
    var likelySellers: [Int] = []
    /// Whom the concept is for, or empty if it is for anyone.
    var audience: Audience = []

    private static let wornDepartments: Set<String> = [
        "clothes", "formal wear", "underwear", "sportswear", "footwear", "accessories", "bags",
    ]

    /// Whether this is something to wear, or a shop for some audience, so that a shop's audience matters.
    var isWorn: Bool { Self.wornDepartments.contains(department) || role == .shops && !audience.isEmpty }

    var isDish: Bool { department == "dishes" }
    /// Whether this is a kind of shop that sells a bit of everything.
    var isGeneral: Bool { department == "general" }
    /// Whether this is a quality that a match must have, such as a diet.
    var isStrict: Bool { department == "strict" }

    /// Whether the concept is a proper name, written with a capital.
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
    /// The English name of the concept that stands for each audience.
    static let names: KeyValuePairs<String, Audience> = [
        "for women": .women, "for men": .men, "children": .children, "families": .everyone,
    ]

    let rawValue: Int

    /// Whether a shop for this audience could have a thing for `wearers`. Empty `wearers` means adults.
    func suits(_ wearers: Audience) -> Bool {
        isEmpty || !isDisjoint(with: wearers.isEmpty ? .adults : wearers)
    }
}

/// One way to say a concept.
struct Phrase: Hashable, Sendable {
    var language = Language.english
    /// The stems of the phrase's words, without the small words.
    var stems: [String] = []
    var concept = 0
    /// Whether the phrase usually means something else in running text.
    var isAmbiguous = false
    /// Whether the phrase is a proper name, written with a capital.
    var isProper = false
}
