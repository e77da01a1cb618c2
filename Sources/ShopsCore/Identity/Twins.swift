import Platform

/// Finds the places that two feeds, or a feed and the map, both give.
struct Twins {
    /// A place is compared only with those that have the first telling word of its name.
    private var byFirstWord: [String: [(index: Int, place: Place)]] = [:]

    /// In metres, for names that agree only once the words for a kind of place are left out.
    private static let looseReach = 50.0
    /// So that thousands of namesakes cost no more than this each.
    private static let mostCompared = 500
    private static let kindWords: Set<String> = [
        "restaurante", "restaurant", "bar", "cafe", "cafeteria", "cerveceria", "taberna", "meson", "asador", "sala",
        "club", "discoteca", "cocteleria", "chocolateria", "hotel", "hostal", "hostel", "pension", "albergue",
        "apartamentos", "libreria", "pasteleria", "confiteria", "panaderia", "heladeria", "joyeria", "joyeros",
        "zapateria", "calzados", "perfumeria", "farmacia", "floristeria", "papeleria", "galeria", "store",
        "municipal", "madrid",
    ]
    private static let annexWords: Set<String> = [
        "tienda", "shop", "parking", "aparcamiento", "taquilla", "terraza", "biblioteca", "metro",
    ]
    private static let smallWords: Set<String> = ["de", "del", "la", "las", "el", "los", "y", "the"]

    mutating func add(_ place: Place, at index: Int) {
        guard let word = Self.firstWord(of: place) else { return }
        byFirstWord[word, default: []].append((index, place))
    }

    /// For each of one feed's places that is already here, by its position among them, the index of its twin. No two
    /// have the same twin: the nearer is the one.
    func matches(for places: [Place]) -> [Int: Int] {
        var pairs: [(new: Int, known: Int, metres: Double)] = []
        for (position, place) in places.enumerated() where !byFirstWord.isEmpty {
            let candidates = Self.firstWord(of: place).flatMap { byFirstWord[$0] } ?? []
            for (index, known) in candidates.prefix(Self.mostCompared) {
                guard let metres = known.coordinate.flatMap({ place.coordinate?.distance(to: $0) }) else { continue }
                if Self.areSame(known, place, metres: metres) { pairs.append((position, index, metres)) }
            }
        }
        var matches: [Int: Int] = [:]
        var taken: Set<Int> = []
        for pair in pairs.sorted(by: { $0.metres < $1.metres }) where matches[pair.new] == nil {
            if taken.insert(pair.known).inserted { matches[pair.new] = pair.known }
        }
        return matches
    }

    /// A hotel and the restaurant or square that it shares a name with are two places.
    static func areSame(_ known: Place, _ new: Place, metres: Double) -> Bool {
        guard metres <= Likeness.vicinity, (known.trade == .lodging) == (new.trade == .lodging) else { return false }
        let knownTraits = PlaceTraits(known, authors: nil)
        let newTraits = PlaceTraits(new, authors: nil)
        let likeness = Likeness(knownTraits, newTraits)
        guard known.trade == new.trade else { return likeness.isAlike && likeness.isPinpointed }
        guard !likeness.isAtAnotherDoor else { return false }
        if likeness.isAlike { return true }
        return metres <= looseReach && areAlikeButForKind(knownTraits.mainName, newTraits.mainName, trade: known.trade)
    }

    /// `Farmacia Sol` is not `Librería Sol`, though a bar may well be called a tavern.
    private static func areAlikeButForKind(_ name: String, _ other: String, trade: KnownCategory.Trade) -> Bool {
        let own = words(in: name)
        let others = words(in: other)
        let ownKinds = kindWords.intersection(own)
        let otherKinds = kindWords.intersection(others)
        let areKindsAlike = trade != .shop || ownKinds.isSubset(of: otherKinds) || otherKinds.isSubset(of: ownKinds)
        return areKindsAlike && own.filter { !ownKinds.contains($0) } == others.filter { !otherKinds.contains($0) }
    }

    static func tellingWords(in name: String) -> Set<String> {
        Set(words(in: name)).subtracting(["madrid"])
    }

    /// How much of the longer name the shorter is. It is none unless the shorter has two words and is all in the
    /// longer, which adds no other kind of place: a museum's shop is not the museum.
    static func share(_ one: Set<String>, _ other: Set<String>) -> Double {
        let (shorter, longer) = one.count < other.count ? (one, other) : (other, one)
        guard shorter.count > 1, shorter.isSubset(of: longer) else { return 0 }
        let added = longer.subtracting(shorter)
        guard added.isDisjoint(with: kindWords), added.isDisjoint(with: annexWords) else { return 0 }
        return Double(shorter.count) / Double(longer.count)
    }

    /// Nil for what has no twin: an event happens at a place, and is never that place.
    static func firstWord(of place: Place) -> String? {
        guard !place.isDated, !place.isNameless, !place.hasBorrowedName, place.coordinate != nil else { return nil }
        let all = words(in: place.name)
        return all.first { !kindWords.contains($0) } ?? all.first
    }

    private static func words(in name: String) -> [String] {
        name.foldedWords.filter { !smallWords.contains($0) }
    }
}
