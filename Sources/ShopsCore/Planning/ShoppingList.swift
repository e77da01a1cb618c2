import Platform

extension Guide {
    /// Splits a list such as `fans, turrón and lunch` into needs. An `and` or `y` inside a name or a phrase does not
    /// split it: `bimba y lola` is one need.
    package func needs(in list: String) throws -> [String] {
        let characters = Array(list)
        let items = characters.indices.split { index in
            let isDecimal =
                characters[index] == ","
                && [index - 1, index + 1].allSatisfy {
                    characters.indices.contains($0) && characters[$0].isNumber
                }
            return characters[index].isNewline || (",;".contains(characters[index]) && !isDecimal)
        }
        let texts = items.map { Self.withoutBullet(CleanText.line(String(characters[$0]))) }
        // A box that is ticked marks something already bought.
        return try texts.filter { !$0.lowercased().hasPrefix("[x]") }.flatMap(needs(inItem:))
    }

    /// A list that comes from a file often has a dash, a box or a number before each line.
    private static func withoutBullet(_ item: String) -> String {
        guard item.first?.isLetter == false else { return item }
        return String(item.trimmingPrefix(/(?:[-*•]\s+)?(?:\[ \]\s+)?(?:\d+[.)]\s+)?/))
    }

    private func needs(inItem item: String) throws -> [String] {
        let words = item.pieces(between: " ")
        let pieces = words.indices.split { ["and", "y"].contains(words[$0].lowercased()) }
        var runs: [Range<Int>] = []
        for piece in pieces {
            if let last = runs.last, try isOneThing(words[last], words[last.upperBound], words[piece]) {
                runs[runs.count - 1] = last.lowerBound..<piece.upperBound
            } else {
                runs.append(piece)
            }
        }
        return runs.map { words[$0].joined(separator: " ") }
    }

    private func isOneThing(_ left: ArraySlice<String>, _ joint: String, _ right: ArraySlice<String>) throws -> Bool {
        let sides = [left, right].map { PlaceSearch.bounded($0.joined(separator: " ")) }
        let whole = sides.joined(separator: " \(joint) ")
        let names = NameSearch(tables: searchTables)
        if try names.isChain(whole) || names.exact(whole).values.contains(where: \.place.isShop) { return true }
        func need(_ text: String) throws -> Need { try Need(text, preferring: .spanish, lexicon: lexicon) }
        let parts = try sides.map { try need($0).parts }
        if parts.allSatisfy({ $0.contains(where: \.isThing) }) {
            // Two things are one need only when the lexicon names them together, as in `fish and chips`.
            let concepts = try need(whole).parts.flatMap(\.concepts)
            return concepts.contains { [$0.english, $0.spanish].map(\.folded).contains(whole.folded) }
        }
        // A side that is only a quality describes the other side, as in `black and white film`.
        if parts.contains(where: { $0.allSatisfy(\.isQuality) }) { return true }
        return try !names.matches(of: whole, beginnings: false).isEmpty
    }
}
