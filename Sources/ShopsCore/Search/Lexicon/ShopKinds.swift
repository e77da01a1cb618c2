import Platform

/// What the kinds of shop could sell, from `departments.txt`, and what each chain is, from `chains.txt`.
struct ShopKinds: Sendable {
    struct Chain: Sendable {
        /// The names that the chain goes by, folded.
        let names: [String]
        let kinds: [Int]
        /// What every branch has, beyond the goods of its kinds.
        let goods: [Int]
        let audience: Audience

        var hasShortName: Bool { names.contains { $0.utf8.count <= ShopKinds.shortName } }
    }

    private struct Department {
        var kinds: Set<Int> = []
        /// The kinds marked `*`, which also stand for every narrower kind.
        var families: Set<Int> = []
        var isInAnyShop = false
        var isAnywhere = false
    }

    static let builtIn = ShopKinds(
        departments: Resource.text("lexicon/departments.txt"), chains: Resource.text("lexicon/chains.txt"),
        lexicon: .builtIn)

    /// A chain name of this many letters or fewer begins too many other names: `Dia` is not `Día y Noche`.
    private static let shortName = 4
    /// The most words in a chain's name.
    private static let longestName = 8

    let lexicon: Lexicon
    /// The names that resolve to nothing. A test checks that there are none.
    private(set) var faults: [String] = []
    private var departments: [String: Department] = [:]
    private var chains: [String: Chain] = [:]
    /// For each kind of shop, the other kinds whose goods it has too: a supermarket has a corner shop's.
    private var included: [Int: [Int]] = [:]
    /// For each range of goods, the narrower goods that some general shop always has.
    private var ordinarySorts: [Int: [Int]] = [:]
    /// The kinds of shop that always sell at least one thing.
    private var stockists: Set<Int> = []

    init(departments: String, chains: String, lexicon: Lexicon) {
        self.lexicon = lexicon
        for row in TableRow.rows(in: departments) {
            let names = row.items(1).filter { $0 != "shops" && $0 != "anywhere" }
            self.departments[row[0]] = Department(
                kinds: Set(resolve(names.filter { !$0.hasSuffix("*") })),
                families: Set(resolve(names.filter { $0.hasSuffix("*") }.map { String($0.dropLast()) })),
                isInAnyShop: row.items(1).contains("shops"), isAnywhere: row.items(1).contains("anywhere"))
        }
        for row in TableRow.rows(in: chains) {
            let chain = Chain(
                names: row.items(0).map(\.folded).uniqued(), kinds: resolve(row.items(1)), goods: resolve(row.items(2)),
                audience: Audience(resolve(row.items(3)).map { lexicon.concepts[$0].audience }))
            for name in chain.names { self.chains[name] = chain }
        }
        for concept in lexicon.concepts {
            if concept.role == .shops {
                for kind in concept.sellers { included[kind, default: []].append(concept.id) }
            } else if concept.role.isStock {
                stockists.formUnion(concept.sellers)
                if concept.sellers.contains(where: { lexicon.concepts[$0].isGeneral }) {
                    for range in concept.broader { ordinarySorts[range, default: []].append(concept.id) }
                }
                if self.departments[concept.department] == nil { faults.append(concept.english) }
            }
        }
    }

    var chainNames: some Sequence<String> { chains.keys }

    /// The chain whose name a shop's name is, or starts with. The longest wins, so `Zara Home` is no Zara.
    func chain(named name: String) -> Chain? {
        let words = ComparedName.withoutBranch(name).foldedWords
        return words.indices.prefix(Self.longestName).reversed().lazy.compactMap { last in
            let start = words[...last].joined(separator: " ")
            return last == words.count - 1 || start.utf8.count > Self.shortName ? chains[start] : nil
        }.first
    }

    /// Returns the goods that `chains.txt` lists for a chain, plus the narrower everyday goods that its kind of shop
    /// usually has. A chain that is listed with make-up also gets lipstick.
    func goods(of chain: Chain) -> [Int] {
        let kinds = Set(chain.kinds.flatMap(stocking))
        let sorts = chain.goods.flatMap { ordinarySorts[$0] ?? [] }
        return (chain.goods + sorts.filter { isUsual(lexicon.concepts[$0], at: kinds) }).uniqued()
    }

    /// Returns a kind of shop, and the other kinds whose goods it also has.
    func stocking(as kind: Int) -> [Int] {
        [kind] + included[kind, default: []]
    }

    /// Whether a kind says what a shop sells, as `hat shop` does and `traditional shop` does not.
    func hasStock(_ kind: Int) -> Bool {
        stocking(as: kind).contains(where: stockists.contains)
    }

    /// Whether a shop of one of these kinds always or often has a thing.
    func isUsual(_ thing: Concept, at kinds: Set<Int>) -> Bool {
        thing.sellers.contains(where: kinds.contains) || thing.likelySellers.contains(where: kinds.contains)
    }

    /// Whether a place of one of these kinds could sell a thing at all.
    func isConceivable(_ thing: Concept, at kinds: Set<Int>, isShop: Bool) -> Bool {
        guard let department = departments[thing.department] else { return false }
        if isUsual(thing, at: kinds) { return true }
        if department.isAnywhere || (department.isInAnyShop && isShop) { return true }
        return !department.kinds.isDisjoint(with: kinds)
            || !department.families.isDisjoint(with: kinds.flatMap(lexicon.lineage))
    }

    /// Returns the broader goods that a place has by having `thing`. Manchego is cheese, but wedding dresses will not
    /// do for someone who wants a dress: the test is whether the specialist in `thing` also sells the broader goods.
    func ranges(including thing: Concept) -> [Concept] {
        let specialists = Set(thing.sellers.first.map(stocking) ?? [])
        return lexicon.ancestors(of: thing.id).map { lexicon.concepts[$0.id] }.filter { range in
            range.role == thing.role && (range.isVague || isUsual(range, at: specialists))
        }
    }

    private mutating func resolve(_ names: [String]) -> [Int] {
        faults += names.filter { lexicon.id(named: $0) == nil }
        return names.compactMap(lexicon.id)
    }
}
