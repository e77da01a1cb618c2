import Platform

/// The parts of a Spanish street name, however it is abbreviated: `Calle de Serrano`, `C/ serrano`, `de Serrano`.
package struct StreetName: Hashable, Sendable {
    private static let abbreviations: [String: String] = [
        "c": "calle", "cl": "calle", "pza": "plaza", "plza": "plaza", "pl": "plaza", "pz": "plaza", "av": "avenida",
        "avd": "avenida", "avda": "avenida", "po": "paseo", "pso": "paseo", "gta": "glorieta", "ctra": "carretera",
        "cra": "carrera", "pje": "pasaje", "rda": "ronda", "trav": "travesia",
    ]
    private static let types: Set<String> = Set(abbreviations.values).union([
        "callejon", "camino", "costanilla", "cuesta", "pasadizo", "plazuela", "bulevar", "autovia", "parque",
        "jardines", "jardin", "rio", "barrio",
    ])
    private static let particles: Set<String> = ["de", "del", "la", "las", "los", "el"]

    /// The type of street, folded and spelt in full, such as `calle` or `plaza`. It is nil for `Gran Vía`.
    package let type: String?
    /// The folded words that tell this street from others: `serrano` for `Calle de Serrano`.
    package let key: String

    package init(_ name: String) {
        var words = name.foldedWords[...]
        type = words.count > 1 ? words.first.flatMap(Self.type(of:)) : nil
        if type != nil { words.removeFirst() }
        let telling = words.filter { !Self.particles.contains($0) }
        key = (telling.isEmpty ? Array(words) : telling).joined(separator: " ")
    }

    /// Reads the street of an address such as `Calle de Serrano, 40` or `gran via 37`.
    package init(address: String) {
        self.init(String(Self.street(in: address)))
    }

    /// Returns the start of an address, up to its house number.
    package static func street(in address: String) -> Substring {
        let bytes = address.utf8.prefix { $0 != UInt8(ascii: ",") && $0 != UInt8(ascii: "(") }
        let words = bytes.split(separator: UInt8(ascii: " "))
        let number = words.dropFirst().firstIndex {
            (0x30...0x39).contains($0.first ?? 0) || $0.starts(with: "s/n".utf8)
        }
        return address[..<(words[..<(number ?? words.endIndex)].last?.endIndex ?? address.startIndex)]
    }

    /// Returns the type of street that a folded word spells or abbreviates: `avda` gives `avenida`.
    package static func type(of word: String) -> String? {
        abbreviations[word] ?? (types.contains(word) ? word : nil)
    }

    /// The type and the key as one folded name: `calle serrano`.
    package var folded: String { [type, key].compactMap(\.self).joined(separator: " ") }

    package var isSquare: Bool {
        type == "plaza" || type == "glorieta" || type == "plazuela" || (type == nil && key.hasPrefix("puerta "))
    }

    package var isHighway: Bool { type == "autovia" || type == "carretera" }

    /// Whether an address with this street could be on `other`: `Ortega y Gasset` on `Calle de José Ortega y Gasset`.
    package func couldMean(_ other: StreetName) -> Bool {
        guard type == nil || other.type == nil || type == other.type else { return false }
        return key == other.key || other.key.hasSuffix(" " + key)
    }

    /// Shortens a name for printing on a map: `Serrano`, `Castellana`, `Pl. Mayor`.
    package static func label(for name: String) -> String {
        var words = name.pieces(between: " ")[...]
        guard words.count > 1, let first = words.popFirst() else { return name }
        let prefix: String
        switch first {
        case "Calle", "Paseo", "Avenida", "Parque", "Río", "Autovía": prefix = ""
        case "Plaza", "Plazuela": prefix = "Pl. "
        case "Glorieta": prefix = "Gta. "
        case "Carrera": prefix = "Cra. "
        case "Carretera": prefix = "Ctra. "
        case "Travesía": prefix = "Trav. "
        case "Costanilla": prefix = "Cost. "
        case "Ronda", "Cuesta", "Callejón", "Pasaje", "Pasadizo", "Camino", "Jardines", "Jardín": prefix = first + " "
        default: return name
        }
        while words.count > 1, let word = words.first, particles.contains(word) {
            words.removeFirst()
        }
        if words.first?.utf8.first.map({ $0 <= UInt8(ascii: "9") }) == true { return name }
        return (words.first == "Puerta" && words.count > 1 ? "" : prefix) + words.joined(separator: " ")
    }
}
