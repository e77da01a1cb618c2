import Platform
import StreetMap

/// Turns the lines of a list of names into records of the guide's places.
struct NameMatcher {
    /// Returns the places that a name surely means: none, one, or several that are equally likely.
    let places: (_ name: String) throws -> [Place]

    func match(_ list: NameList) throws -> (records: [RawRecord], unmatched: [UnmatchedLine]) {
        var records: [RawRecord] = []
        var unmatched: [UnmatchedLine] = []
        for item in list.items {
            let (candidates, remark) = try read(item)
            guard candidates.count == 1, let place = candidates.first else {
                unmatched.append(UnmatchedLine(number: item.line, text: item.text, candidates: candidates.count))
                continue
            }
            // With the guide's own name and position, the record finds its place again in any later guide.
            var record = RawRecord(line: item.line)
            record.add(place.name, to: .name)
            record.add(place.address ?? "", to: .address)
            record.add(place.coordinate?.text ?? "", to: .position)
            record.add(remark ?? "", to: .notes)
            records.append(record)
        }
        return (records, unmatched)
    }

    private func read(_ item: NameList.Item) throws -> (candidates: [Place], remark: String?) {
        for (name, remark) in item.readings {
            let found = try places(name)
            guard !found.isEmpty else { continue }
            guard let remark else { return (found, nil) }
            // A remark may say which branch is meant, or give an address at which the guide has none.
            let onStreet = found.filter { $0.address.map { Self.isOnStreet($0, namedIn: remark) } ?? false }
            return (onStreet.isEmpty && !Address.isOne(remark) ? found : onStreet, remark)
        }
        return ([], nil)
    }

    private static func isOnStreet(_ address: String, namedIn remark: String) -> Bool {
        let words = remark.foldedWords
        let street = StreetName(address: address).key.pieces(between: " ")
        return street.last.map(words.contains) ?? false
    }
}
