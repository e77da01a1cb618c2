import Platform
import StreetMap

/// What the guide says of the names in a list.
package protocol NameSource {
    /// Returns the places that a name surely means: none, one, or several that are equally likely.
    func surePlaces(named name: String) throws -> [Place]
    /// Returns the position that a text means, if it is nothing but a street, station, area, address or position.
    func position(ofArea text: String) throws -> Coordinate?
}

/// Turns the lines of a list of names into records of the guide's places.
struct NameMatcher {
    /// In metres. A place this far from the street or area that its remark names is another of that name.
    private static let farthest = 1_200.0

    let source: any NameSource

    func match(_ list: NameList) throws -> (records: [RawRecord], unused: UnusedLines) {
        var records: [RawRecord] = []
        var unused = UnusedLines()
        /// The role of the last line that became a place, while further lines may still be remarks on it.
        var above: NameList.Role?
        var isInOtherTown = false
        for item in list.items {
            let (candidates, remark) = try read(item)
            if candidates.count == 1, let place = candidates.first, !isInOtherTown || item.role == .nameOrHeading {
                records.append(Self.record(of: place, remark: remark, line: item.line))
                if !item.role.isRemark(under: above) { above = item.role }
            } else if candidates.isEmpty, item.role.isRemark(under: above), let last = records.indices.last {
                records[last].add(item.text, to: .notes)
            } else if item.role == .heading || (item.role == .nameOrHeading && candidates.isEmpty) {
                unused.headings.append(item.text)
                (above, isInOtherTown) = (nil, Madrid.namesOtherTown(item.text))
            } else {
                let count = isInOtherTown ? 0 : candidates.count
                unused.unmatched.append(UnusedLines.Unmatched(number: item.line, text: item.text, candidates: count))
                above = nil
            }
        }
        return (records, unused)
    }

    /// With the guide's own name and position, the record finds its place again in any later guide.
    private static func record(of place: Place, remark: String?, line: Int) -> RawRecord {
        var record = RawRecord(line: line)
        record.add(place.name, to: .name)
        record.add(place.address ?? "", to: .address)
        record.add(place.coordinate?.text ?? "", to: .position)
        record.add(remark ?? "", to: .notes)
        return record
    }

    private func read(_ item: NameList.Item) throws -> (candidates: [Place], remark: String?) {
        guard item.role != .heading else { return ([], nil) }
        if item.role == .nameOrHeading, try source.position(ofArea: item.text) != nil { return ([], nil) }
        for (name, remark) in item.readings {
            let found = try source.surePlaces(named: name)
            guard !found.isEmpty else { continue }
            return (try remark.map { try places(among: found, fitting: $0) } ?? found, remark)
        }
        return ([], nil)
    }

    /// A remark may say which branch is meant, or name somewhere that the guide has no branch.
    private func places(among found: [Place], fitting remark: String) throws -> [Place] {
        let words = remark.foldedWords
        let onStreet = found.filter { place in
            place.address.flatMap { StreetName(address: $0).key.pieces(between: " ").last }.map(words.contains) ?? false
        }
        guard onStreet.isEmpty else { return onStreet }
        guard !Address.isOne(remark), words.count > 4 || !Madrid.namesOtherTown(remark) else { return [] }
        guard let area = try source.position(ofArea: remark) else { return found }
        return found.filter { $0.coordinate.map { $0.distance(to: area) <= Self.farthest } ?? false }
    }
}

extension NameList.Role {
    /// Whether a line that names no place is a remark on the place above it, whose line had the role `above`.
    fileprivate func isRemark(under above: NameList.Role?) -> Bool {
        guard case .nameOrRemark(let isIndented) = self, let above else { return false }
        return above == .nameOrHeading || (isIndented && above != self)
    }
}
