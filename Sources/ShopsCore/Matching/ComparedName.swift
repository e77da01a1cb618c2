import Platform

/// A place's name, with tests for whether another name is a variant of it.
struct ComparedName: Hashable {
    private static let kindWords: Set<String> = [
        "restaurante", "restaurant", "bar", "cafe", "cafeteria", "cerveceria", "taberna", "meson", "asador", "sala",
        "club", "discoteca", "cocteleria", "chocolateria", "hotel", "hostal", "hostel", "pension", "albergue",
        "apartamentos", "libreria", "pasteleria", "confiteria", "panaderia", "heladeria", "joyeria", "joyeros",
        "zapateria", "calzados", "perfumeria", "farmacia", "floristeria", "papeleria", "galeria", "store",
        "municipal",
    ]
    private static let annexWords: Set<String> = [
        "tienda", "shop", "parking", "aparcamiento", "taquilla", "terraza", "biblioteca", "metro",
    ]
    private static let emptyWords: Set<String> = ["de", "del", "la", "las", "el", "los", "y", "the", "madrid"]
    /// The shortest name that can have a typo. In a shorter one, a changed letter more often makes another name.
    private static let shortestMistyped = 8

    /// The whole name, folded. It is empty for a place with no name.
    let whole: String
    /// The folded name without a branch in brackets or after a dash: `zara` for `ZARA (Preciados)`.
    let main: String

    init(_ name: String) {
        whole = name.folded
        main = Self.withoutBranch(name).folded
    }

    static func withoutBranch(_ name: String) -> String {
        let words = name.pieces(between: " ")
        let end = words.dropFirst().firstIndex { $0.hasPrefix("(") || ["-", "–", "|", "·"].contains($0) }
        return words[..<(end ?? words.endIndex)].joined(separator: " ")
    }

    /// The words of the name, without articles, `de`, `y` or `Madrid`.
    var words: [String] { Self.words(in: whole) }

    /// The first word that is not a kind of place: `sol` in `Librería Sol`.
    var firstWord: String {
        let all = words
        return all.first { !Self.kindWords.contains($0) } ?? all.first ?? ""
    }

    /// Whether one name is the other plus a branch. `LOEWE Gran Vía` is `LOEWE` when an address has `Gran Vía`.
    func isBranch(of other: ComparedName, at addresses: [String]) -> Bool {
        guard whole.utf8.first == other.whole.utf8.first else { return false }
        if main == other.whole || whole == other.main { return true }
        let streetWords = addresses.flatMap { $0.pieces(between: " ") } + ["madrid"]
        return words(endingBefore: streetWords) == other.words(endingBefore: streetWords)
    }

    /// Whether the names differ only by a word for the kind of place. A bar may also be called a tavern, but of two
    /// shops one must simply lack the word: `Farmacia Sol` is not `Librería Sol`.
    func differsByKindWord(from other: ComparedName, areShops: Bool) -> Bool {
        let own = Self.words(in: main)
        let others = Self.words(in: other.main)
        let ownKinds = Self.kindWords.intersection(own)
        let otherKinds = Self.kindWords.intersection(others)
        let areKindsAlike = !areShops || ownKinds.isSubset(of: otherKinds) || otherKinds.isSubset(of: ownKinds)
        return areKindsAlike && own.filter { !ownKinds.contains($0) } == others.filter { !otherKinds.contains($0) }
    }

    /// Whether one name is the other in full, as `Museo Nacional del Prado` is `Museo del Prado`. At most half of its
    /// words may be added, and none may name another kind of place: a museum's shop is not the museum.
    func isFullerOrShorter(than other: ComparedName) -> Bool {
        let both = [Set(words), Set(other.words)].sorted { $0.count < $1.count }
        let added = both[1].subtracting(both[0])
        guard both[0].count > 1, both[0].isSubset(of: both[1]), added.count <= both[0].count else { return false }
        return added.isDisjoint(with: Self.kindWords) && added.isDisjoint(with: Self.annexWords)
    }

    /// Whether one name is the start of the other. The start must be more than a kind of place or a street of the
    /// addresses, which neighbours share, and the rest must not name an annex or a numbered stall.
    func startsOrContinues(_ other: ComparedName, at addresses: [String]) -> Bool {
        let both = [words, other.words].sorted { $0.count < $1.count }
        let shared = Self.kindWords.union(addresses.flatMap { $0.pieces(between: " ") })
        guard both[1].starts(with: both[0]), !both[0].allSatisfy(shared.contains) else { return false }
        return !both[1].dropFirst(both[0].count).contains { Self.annexWords.contains($0) || Int($0) != nil }
    }

    /// Whether the names are one letter apart. Their digits must agree: `Puesto 12` is not `Puesto 13`.
    func isMistyping(of other: ComparedName) -> Bool {
        let own = Array(whole.utf8)
        let others = Array(other.whole.utf8)
        guard own.count >= Self.shortestMistyped, own.filter(\.isASCIIDigit) == others.filter(\.isASCIIDigit) else {
            return false
        }
        let ownInitials = words.filter { $0.utf8.count == 1 }
        return ownInitials.allSatisfy(other.words.contains) && editDistance(own, others[...], limit: 1) != nil
    }

    private func words(endingBefore ending: [String]) -> ArraySlice<String> {
        var words = whole.pieces(between: " ")[...]
        while words.count > 1, let last = words.last, ending.contains(last) {
            words.removeLast()
        }
        return words
    }

    private static func words(in folded: String) -> [String] {
        folded.pieces(between: " ").filter { !emptyWords.contains($0) }
    }
}
