import Platform

/// Ids for records that have none. The method is fixed for good, since users and their scripts keep the results.
enum MadeUpID {
    private static let letters = Array("abcdefghjkmnpqrstuvwxyz")
    private static let alphabet = letters + "23456789"
    private static let length = 6

    /// For the only record with this name.
    static func of(foldedName: String) -> String {
        id(hashing: foldedName)
    }

    /// For one of several namesakes, which are told apart by where they are and who wrote them.
    static func of(_ place: Place, _ details: PlaceDetails) -> String {
        let traits: [String?] = [place.name, place.address, place.coordinate?.text, details.authors, details.document]
        return id(hashing: traits.compactMap { $0?.folded }.joined(separator: "|"))
    }

    /// For a point of the map, or a nameless one of a list. One character longer, since a map has tens of thousands.
    static func ofMapPoint(_ mark: String) -> String {
        id(hashing: mark, length: length + 1)
    }

    static func isOfNameAlone(_ traits: PlaceTraits) -> Bool {
        traits.id == of(foldedName: traits.name.whole)
    }

    /// The first character is a letter, so that it is never a feed's number.
    private static func id(hashing text: String, length: Int = length) -> String {
        var hash = text.stableHash
        var id = ""
        for position in 0..<length {
            let choices = position == 0 ? letters : alphabet
            let (rest, digit) = hash.quotientAndRemainder(dividingBy: UInt64(choices.count))
            id.append(choices[Int(digit)])
            hash = rest
        }
        return id
    }
}
