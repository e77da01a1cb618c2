import Platform

/// What a place is: one or a few fine kinds, its chain, and whom it is for. A feed's categories are too coarse for
/// that, so it also goes by the name and by how the description introduces the shop.
struct PlaceKinds {
    /// The kinds of shop that sell things to wear, and so may be only for women, men or children.
    private static let outfitters = ["clothes shop", "shoe shop", "accessories shop"]
    private static let goodsOfATrade = 3

    /// The kinds that the place surely is.
    private(set) var firm: [Int] = []
    /// The kinds that only a coarse category or a speciality suggests. The place probably has their usual goods.
    private(set) var loose: [Int] = []
    /// The kinds of the stalls or shops that the place houses, which may come and go.
    private(set) var hosted: [Int] = []
    private(set) var chain: ShopKinds.Chain?
    /// Whom the place is for, or empty if nothing says.
    private(set) var audience: Audience = []
    /// The kinds that the place's categories give it, even if it has finer ones.
    private(set) var listed: [Int] = []
    /// The listed kinds that are not coarse. A search for one of them finds the place, whatever else it is.
    private(set) var headings: [Int] = []
    /// For a shop of no firm kind, the departments of the goods that its texts open with.
    private(set) var specialities: Set<String> = []

    private let shopKinds: ShopKinds
    private var lexicon: Lexicon { shopKinds.lexicon }

    init(_ place: Place, profile: PlaceProfile, shopKinds: ShopKinds) {
        self.shopKinds = shopKinds
        let categories = profile.categoryKinds
        listed = categories.map(\.id)
        headings = categories.filter { !$0.isCoarse }.map(\.id)
        chain = profile.isShop ? shopKinds.chain(named: place.name) : nil
        if let named = chain, isNamesake(place, of: named) { chain = nil }
        if let chain {
            // The map gets a chain's kind wrong more often than a feed does.
            firm = place.source == Place.mapSource ? chain.kinds : (chain.kinds + headings).uniqued()
        } else {
            let own = profile.isShop ? ownKinds(of: place, in: profile) : []
            let kept = categories.filter { category in !own.contains { replaces($0, category: category) } }
            firm = (own + kept.filter { !$0.isCoarse }.map(\.id)).uniqued()
            loose = kept.filter(\.isCoarse).map(\.id)
            if place.trade == .shop { addLesserKinds(from: profile) }
        }
        audience = audience(in: profile)
    }

    /// Every kind of shop whose goods the place has, surely or probably.
    var stocking: Set<Int> { Set((firm + loose).flatMap(shopKinds.stocking)) }

    /// Whether the place sells a bit of everything.
    var isGeneral: Bool { (firm + loose).contains { lexicon.concepts[$0].isGeneral } }

    /// Whether a map point only shares a chain's name. If the name is short or only begins the shop's, the map's kind
    /// must agree: the computer shop `MAC` sells no lipstick, nor the greengrocer `Mango y Papaya` any blazers.
    private func isNamesake(_ place: Place, of chain: ShopKinds.Chain) -> Bool {
        let isDoubtful = chain.hasShortName || !chain.names.contains(ComparedName.withoutBranch(place.name).folded)
        let telling = listed.filter { shopKinds.hasStock($0) && lexicon.concepts[$0].english != "department store" }
        guard isDoubtful, place.source == Place.mapSource, !telling.isEmpty else { return false }
        guard !chain.kinds.isEmpty else {
            let stocking = Set(telling.flatMap(shopKinds.stocking))
            return !chain.goods.contains { shopKinds.isConceivable(lexicon.concepts[$0], at: stocking, isShop: true) }
        }
        return !telling.contains { category in chain.kinds.contains { areRelated($0, category) } }
    }

    /// Returns the kinds that the place's name gives it, or that its description introduces it as.
    private func ownKinds(of place: Place, in profile: PlaceProfile) -> [Int] {
        // A restaurant's `bodega` is no wine shop. `Esta especie de bazar` is a figure of speech, so a general kind
        // needs a category to confirm it.
        let introduced = profile.shopUses.filter(\.introducesPlace).map(\.concept.id).filter { kind in
            place.trade == .shop && (!lexicon.concepts[kind].isGeneral || listed.contains { areRelated($0, kind) })
        }
        let named = profile.uses.filter { $0.mention.field == .name && $0.isPlain }.compactMap { use -> Int? in
            // `Calzados Lobo` is a shoe shop.
            guard use.concept.role == .shops else { return use.opensText ? specialist(in: use.concept) : nil }
            return use.concept.id
        }
        // `La Botica de los Perfumes` is no pharmacy, so something else must confirm the kind in a name.
        let borneOut = named.filter { kind in
            let informative = listed.filter { shopKinds.hasStock($0) }
            if informative.contains(where: { areRelated($0, kind) }) { return true }
            let opensName = profile.uses.contains {
                $0.opensText && [$0.concept.id, $0.concept.sellers.first].contains(kind)
            }
            if opensName, informative.isEmpty { return true }
            guard place.source == Place.mapSource else {
                return introduced.contains(kind) || !lexicon.concepts[kind].isGeneral && profile.speaks(of: kind)
            }
            return informative.isEmpty || profile.shopUses.contains { $0.concept.id == kind && $0.opensText }
        }
        return (borneOut + introduced).uniqued()
    }

    private mutating func addLesserKinds(from profile: PlaceProfile) {
        firm += profile.shopUses.filter { $0.mention.field == .keywords }.map(\.concept.id)
        // A market has each kind of stall that its text lists, and a shopping centre probably each kind of shop.
        let tenants = profile.shopUses.filter { $0.mention.field == .description }.map(\.concept.id)
        if isAny(of: ["market"], among: listed + firm), !isAny(of: ["food hall"], among: firm) {
            firm += tenants.filter {
                isAny(of: ["food shop", "market"], among: [$0]) && !isAny(of: ["supermarket"], among: [$0])
            }
        }
        if isAny(of: ["market", "shopping centre"], among: listed + firm) { hosted = tenants }
        // A fashion shop that speaks of its `peletería` may be a furrier.
        loose += tenants.filter { kind in listed.contains { lexicon.lineage(of: kind).contains($0) } }
        guard !firm.contains(where: shopKinds.hasStock) else { return }
        let leading = profile.uses.filter { $0.concept.role.isStock && $0.isPlain && $0.isInOpening }
        specialities = Set(leading.map(\.concept.department))
        loose += leading.filter(\.isSpeciality).compactMap { specialist(in: $0.concept) }
        // A shop that names several goods of one trade is probably of that trade.
        let goods = profile.uses.filter { $0.isPlain && !$0.isAmbiguous }.map(\.concept).uniqued(by: \.id)
        let byTrade = Dictionary(grouping: goods.compactMap(specialist), by: \.self)
        loose += byTrade.filter { $0.value.count >= Self.goodsOfATrade }.keys.sorted()
    }

    /// Whether a kind replaces a category. It replaces any category that it is a sort of, and any coarse one.
    private func replaces(_ kind: Int, category: (id: Int, isCoarse: Bool)) -> Bool {
        guard shopKinds.hasStock(kind) else { return false }
        return category.isCoarse || lexicon.lineage(of: kind).contains(category.id)
    }

    private func specialist(in goods: Concept) -> Int? {
        guard goods.role == .goods, !goods.isVague, let kind = goods.sellers.first else { return nil }
        return lexicon.concepts[kind].role == .shops && !lexicon.concepts[kind].isGeneral ? kind : nil
    }

    private func audience(in profile: PlaceProfile) -> Audience {
        if let chain, !chain.audience.isEmpty { return chain.audience }
        if isGeneral { return .everyone }
        guard isAny(of: Self.outfitters, among: firm + loose + listed) else { return [] }
        let stated = Audience((firm + listed).map { lexicon.concepts[$0].audience })
        let said = Audience(profile.uses.filter(\.isPlain).map(\.concept.audience))
        // A shop under both Fashion and Children's fashion dresses the whole family.
        let isForFamily = stated == .children && listed.contains { lexicon.concepts[$0].english == "clothes shop" }
        // So does a shop whose texts mention only children, and only after the opening sentence.
        let opensWithWearers = profile.uses.contains { $0.isPlain && $0.isInOpening && !$0.concept.audience.isEmpty }
        let addsChildren = stated.isEmpty && said == .children && !opensWithWearers
        return isForFamily || addsChildren ? .everyone : stated.union(said)
    }

    private func areRelated(_ kind: Int, _ other: Int) -> Bool {
        let shared = Set(lexicon.lineage(of: kind)).intersection(lexicon.lineage(of: other))
        return shared.contains { lexicon.concepts[$0].role == .shops }
    }

    private func isAny(of names: [String], among kinds: [Int]) -> Bool {
        let wanted = names.compactMap(lexicon.id)
        return kinds.contains { lexicon.lineage(of: $0).contains(where: wanted.contains) }
    }
}
