import Platform

/// The places of all feeds together: translations and repeats merged, and each with an id of its own.
package struct Catalog: Sendable {
    package private(set) var entries: [Entry] = []
    package private(set) var notes: [RecordNote] = []
    /// The title of each list that one titled feed makes up.
    package private(set) var titles: [PlaceList: String] = [:]

    package init(_ feeds: [Feed]) {
        var indices: [String: [Int]] = [:]
        // Translations come last, so that each finds its original.
        for isTranslation in [false, true] {
            for feed in feeds {
                for (offset, entry) in feed.entries.enumerated() where (entry.language == .english) == isTranslation {
                    let id = entry.place.feedID
                    guard let twin = indices[id]?.suffix(16).first(where: { Self.isSame(entries[$0], entry) }) else {
                        if indices[id] != nil {
                            notes.append(
                                RecordNote(
                                    kind: .sharedID, feed: Path.name(of: feed.origin.location), position: offset + 1,
                                    id: id))
                        }
                        indices[id, default: []].append(entries.count)
                        entries.append(entry)
                        continue
                    }
                    if !isTranslation, entries[twin].place.lists == entry.place.lists {
                        let name = Path.name(of: feed.origin.location)
                        notes.append(RecordNote(kind: .duplicate, feed: name, position: offset + 1, id: id))
                    }
                    Self.merge(entry, into: &entries[twin])
                }
            }
        }
        separate(indices)
        notes += feeds.flatMap(\.notes)
        for (list, members) in Dictionary(grouping: feeds, by: \.origin.list) where members.count == 1 {
            titles[list] = members[0].title
        }
    }

    private static func isSame(_ known: Entry, _ new: Entry) -> Bool {
        if known.language == .spanish, new.language == .english,
            !Set(known.place.lists).isDisjoint(with: new.place.lists)
        {
            return true
        }
        guard known.place.name.folded == new.place.name.folded else { return false }
        if let here = known.place.coordinate, let there = new.place.coordinate {
            return here.distance(to: there) <= 100
        }
        guard let here = known.place.address, let there = new.place.address else { return true }
        return here.folded == there.folded
    }

    private static func merge(_ new: Entry, into known: inout Entry) {
        let lists = known.place.lists + new.place.lists
        known.place.lists = PlaceList.allCases.filter(lists.contains)
        if new.language == .english, new.place.name != known.place.name { known.place.englishName = new.place.name }
        known.place.address = known.place.address ?? new.place.address
        known.place.coordinate = known.place.coordinate ?? new.place.coordinate
        known.place.venue = known.place.venue ?? new.place.venue
        known.place.dates = known.place.dates ?? new.place.dates
        known.place.categories = (known.place.categories + new.place.categories).uniqued()
        for text in [\PlaceDetails.description, \.hours, \.price] {
            known.details[keyPath: text].fillGaps(from: new.details[keyPath: text])
        }
        for field in [\PlaceDetails.phone, \.email, \.website, \.authors, \.keywords, \.logo, \.document] {
            known.details[keyPath: field] = known.details[keyPath: field] ?? new.details[keyPath: field]
        }
        if known.details.pictures.isEmpty { known.details.pictures = new.details.pictures }
    }

    /// Renames the places that share an id: `shop/1` and `activity/1`, then `shop/1-2` within one list.
    private mutating func separate(_ indices: [String: [Int]]) {
        var taken = Set(indices.keys)
        for (id, sharers) in indices.filter({ $0.value.count > 1 }).sorted(by: { $0.key < $1.key }) {
            var counts: [String: Int] = [:]
            for index in sharers {
                let base = "\((entries[index].place.lists.first ?? .shops).traits.idPrefix)/\(id)"
                repeat {
                    counts[base, default: 0] += 1
                    entries[index].place.id = counts[base] == 1 ? base : "\(base)-\(counts[base, default: 0])"
                } while !taken.insert(entries[index].place.id).inserted
            }
        }
    }
}
