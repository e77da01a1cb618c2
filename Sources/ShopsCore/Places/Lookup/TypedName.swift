import Platform
import StreetMap

/// One way to read a typed name: its words, and the sort of thing that they must name.
struct TypedName {
    /// What a word such as `metro` or `hotel` says is meant.
    enum Sort: CaseIterable {
        case lodging, eatery, metro, bus, train, airport, station

        /// The folded words that name this sort. The first sort with a word in the text applies.
        fileprivate var words: Set<String> {
            switch self {
            case .metro: ["metro", "subway", "underground", "tube"]
            case .bus: ["bus", "buses", "autobus", "autobuses", "coach", "intercambiador"]
            case .train: ["train", "tren", "trenes", "railway", "rail", "renfe", "cercanias", "ave"]
            case .airport: ["airport", "aeropuerto", "barajas"]
            case .station: ["station", "estacion", "parada", "stop"]
            case .lodging: ["hotel", "hostal", "hostel", "pension", "albergue"]
            case .eatery: ["restaurant", "restaurante", "bar", "cafe", "taberna"]
            }
        }

        /// The words to drop from the text, which for `estación de metro` are those of two sorts.
        fileprivate var droppedWords: Set<String> {
            switch self {
            case .metro, .bus, .train: words.union(Sort.station.words)
            case .airport: words.union(["adolfo", "suarez", "mad"])
            case .lodging, .eatery, .station: words
            }
        }
    }

    /// By themselves, these words mean a place of the user's own, or nothing.
    private static let homeWords: Set<String> = [
        "casa", "home", "house", "hotel", "piso", "flat", "apartment", "apartamento", "trabajo", "work", "oficina",
        "office",
    ]
    private static let particles: Set<String> = ["de", "del", "la", "las", "el", "los", "the", "of"]

    /// The text as it was typed, less any word for its sort.
    let text: String
    let sort: Sort?
    /// The text in the form that names are compared in.
    let key: [String]

    init(text: String, sort: Sort?) {
        self.text = text
        self.sort = sort
        key = Self.key(of: text)
    }

    /// Returns the text as it stands and, if it has a word for a sort, the rest of it as a name of that sort.
    static func readings(of text: String) -> [TypedName] {
        let whole = TypedName(text: text, sort: nil)
        let words = text.foldedWords
        guard let sort = Sort.allCases.first(where: { !$0.words.isDisjoint(with: words) }) else { return [whole] }
        let rest = words.filter { !sort.droppedWords.contains($0) }
        let isOnlyAirport = sort == .airport && rest.allSatisfy { particles.contains($0) || $0 == "madrid" }
        guard !rest.isEmpty || isOnlyAirport else { return [whole] }
        return [whole, TypedName(text: isOnlyAirport ? "airport" : rest.joined(separator: " "), sort: sort)]
    }

    /// Returns a text such as `Sol, Madrid` or `Palacio Real de Madrid` without the city, or nil if it has none.
    static func withoutCity(_ text: String) -> String? {
        let words = text.foldedWords
        let ending = words.reversed().prefix { ["madrid", "spain", "espana", "de", "of", "in", "en"].contains($0) }
        guard ending.contains("madrid"), ending.count < words.count else { return nil }
        return words.dropLast(ending.count).joined(separator: " ")
    }

    /// Returns the folded words of a name without its articles, and with its abbreviations spelt out.
    static func key(of name: String) -> [String] {
        let words = TypedAddress.speltOut(name).foldedWords
        return words.enumerated().compactMap { index, word in
            particles.contains(word) ? nil : index == 0 && words.count > 1 ? StreetName.type(of: word) ?? word : word
        }
    }

    /// Whether the text is only a word such as `casa` or `my hotel`.
    var isHomeWord: Bool {
        let words = text.foldedWords.drop {
            Self.particles.contains($0) || ["mi", "my", "nuestro", "nuestra", "our"].contains($0)
        }
        return words.count == 1 && words.allSatisfy(Self.homeWords.contains)
    }

    func allows(_ meaning: Spot.Meaning) -> Bool {
        switch (sort, meaning) {
        case (nil, _): true
        case (.metro, .mapName(let name)), (.station, .mapName(let name)):
            name.kind == .metro
        case (.bus, .hub(let hub)): hub.kind == .bus
        case (.train, .hub(let hub)): hub.kind == .railway
        case (.airport, .hub(let hub)): hub.kind == .airport
        case (.station, .hub): true
        case (.lodging, .place(let place)): place.trade == .lodging || place.isMine
        case (.eatery, .place(let place)): place.trade == .eatery || place.isMine
        default: false
        }
    }
}
