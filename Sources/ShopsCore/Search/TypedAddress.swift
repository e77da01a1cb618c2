import Foundation
import OpeningHours
import Platform
import StreetMap

/// An address as people paste it: `C/ Atocha nº 34, 2º izq, 28012 Madrid`, `34 Calle de Atocha`, `Serrano Street`.
struct TypedAddress {
    /// Words that may follow a house number without changing which door is meant.
    private static let tail: Set<String> = [
        "madrid", "espana", "spain", "comunidad", "centro", "bis", "bajo", "local", "piso", "planta", "puerta",
        "portal", "esc", "escalera", "izq", "izda", "izquierda", "dcha", "derecha", "atico", "floor", "ground", "left",
        "right", "primero", "segundo", "tercero", "cuarto", "quinto", "primera", "segunda", "tercera", "cuarta",
        "quinta", "first", "second", "third", "fourth", "fifth", "interior", "exterior", "entresuelo", "apartamento",
        "apt", "flat",
    ]
    private static let titles = [
        "sta": "santa", "sto": "santo", "gral": "general", "dr": "doctor", "pta": "puerta", "ntra": "nuestra",
        "sra": "señora", "cta": "cuesta",
    ]
    private static let englishTypes = ["street": "calle", "square": "plaza", "avenue": "avenida"]
    /// Street types that begin the name of a park or quarter more often than an address.
    private static let areaTypes: Set<String> = ["parque", "jardin", "jardines", "rio", "barrio"]

    let street: StreetName
    let number: Int?

    /// Whether a folded word is one that ends an address, such as a floor, a postcode or the city.
    static func isTail(_ word: String) -> Bool {
        word.utf8.count <= 2 || word.utf8.contains(where: \.isASCIIDigit) || tail.contains(word)
    }

    /// Whether a folded word starts a remark on the nearest corner, as in `Goya 5, esquina Serrano`.
    static func isCorner(_ word: String) -> Bool {
        ["esquina", "esq", "corner"].contains(word)
    }

    /// Returns the text with `P.º`, `n.°` and their like closed up, and with dates and titles such as `Sta.` spelt out.
    static func speltOut(_ text: String) -> String {
        let closed = text.replacing("°", with: "º").replacing(".º", with: "º").replacing(".ª", with: "ª")
        let words = closed.pieces(between: " ")
        return words.indices.map { index in
            let word = words[index]
            if let day = dayInWords(at: words[index...].prefix(3)) { return day }
            return word.lowercased() == "s." ? "san" : titles[word.folded] ?? word
        }.joined(separator: " ")
    }

    /// A street that is named after a date spells out its day, so the `2` of `Plaza 2 de Mayo` is no house number.
    private static func dayInWords(at words: ArraySlice<String>) -> String? {
        guard let day = words.first.flatMap({ Int($0) }), words.dropFirst().first?.folded == "de",
            WrittenDay(words.joined(separator: " "))?.isDate == true
        else { return nil }
        let formatter = NumberFormatter()
        formatter.locale = Locale(identifier: "es")
        formatter.numberStyle = .spellOut
        return formatter.string(for: day)
    }

    /// Reads a text as the name of a street with no house number: `C/ Serrano`, `Serrano Street`, `Serrano`.
    static func street(in text: String) -> StreetName {
        TypedAddress(text).flatMap { $0.number == nil ? $0.street : nil } ?? StreetName(speltOut(text))
    }

    /// Fails unless the text has a street type or a house number.
    init?(_ pasted: String) {
        let text = Self.speltOut(Self.withoutLabel(pasted))
        var words = text.foldedWords[...]
        var number = words.first.flatMap(Self.houseNumber)
        if number != nil { words.removeFirst() }

        let translatedType = words.dropFirst().lazy.compactMap { Self.englishTypes[$0] }.first
        let firstFigure = words.dropFirst().firstIndex {
            $0.utf8.contains(where: \.isASCIIDigit) || Self.englishTypes[$0] != nil
        }
        let rest = words[(firstFigure ?? words.endIndex)...]
        words = words[..<rest.startIndex]
        number = number ?? rest.lazy.compactMap(Self.houseNumber).first
        while words.count > 2 || (words.count == 2 && StreetName.type(of: words[words.startIndex]) == nil),
            let last = words.last,
            HouseNumbers.numberSigns.contains(last) || ["madrid", "espana", "spain", "s", "sn"].contains(last)
        {
            words.removeLast()
        }

        street = StreetName(([translatedType].compactMap(\.self) + words).joined(separator: " "))
        self.number = number
        let hasType = street.type.map { !Self.areaTypes.contains($0) } ?? false
        // Only a clean ending tells `Serrano 47` from `size 47 shoes`, but a district may follow a comma.
        let endsCleanly = rest.allSatisfy { Self.isTail($0) || Self.englishTypes[$0] != nil }
        let hasMoreParts = text.drop { !$0.isNumber }.contains(",")
        guard !street.key.isEmpty, hasType ? endsCleanly || hasMoreParts : endsCleanly && number != nil else {
            return nil
        }
    }

    /// Drops the name that a map puts before an address: `Hotel Mora, Paseo del Prado, 32`.
    static func withoutLabel(_ text: String) -> String {
        let parts = text.split(separator: ",", maxSplits: 1).map(String.init)
        let startsWithType = parts.map { $0.foldedWords.first.flatMap(StreetName.type) != nil }
        let isDoor = parts.first?.utf8.contains(where: \.isASCIIDigit) == true
        return startsWithType == [false, true] && !isDoor ? parts[1] : text
    }

    /// Returns the name that stands before an address, if there is one.
    static func label(in text: String) -> String? {
        withoutLabel(text) == text ? nil : String(text.prefix { $0 != "," })
    }

    /// Reads `34`, `34b` or `nº34`, but never a postcode.
    private static func houseNumber(in word: String) -> Int? {
        let digits = (word.hasPrefix("no") ? word.dropFirst(2) : word[...]).prefix { $0.isASCII && $0.isNumber }
        return digits.count <= 3 ? Int(digits) : nil
    }
}
