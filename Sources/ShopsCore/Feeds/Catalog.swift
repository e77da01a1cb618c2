import Platform

/// The places of all feeds together, with translations and repeats merged, and a unique id for each place.
package struct Catalog: Sendable {
    /// A record is compared with only this many of the latest places with its id, so a much-used id stays cheap.
    private static let lookBack = 16

    package private(set) var entries: [Entry] = []
    package private(set) var problems: [RecordProblem] = []
    /// The title of each list that comes from a single feed with a title.
    package private(set) var titles: [PlaceList: String] = [:]
    /// Who to credit for the texts.
    private(set) var credits: [String] = []

    /// The indices in `entries` for each feed id.
    private var indices: [String: [Int]] = [:]
    /// The repeated records of each entry, by its index. They are collected first and then merged in one go.
    private var repeats: [Int: [Entry]] = [:]

    /// `madeUpIDs` maps a record's fingerprint to its id, as `IDLedger.ids` does.
    package init(_ feeds: [Feed], madeUpIDs: [String: String] = [:]) {
        var spans: [Range<Int>] = []
        for feed in feeds {
            let start = entries.count
            addEntries(of: feed, translated: false, madeUpIDs: madeUpIDs)
            spans.append(start..<entries.count)
        }
        // Translations come last, so that each finds its original.
        for feed in feeds {
            addEntries(of: feed, translated: true, madeUpIDs: madeUpIDs)
        }
        for (index, others) in repeats {
            entries[index].merge(others)
        }
        repeats = [:]
        separateSharedIDs()
        credits = entries.compactMap(\.details.credit).uniqued()
        indices = [:]
        mergeTwins(amongFeeds: spans)
        problems += feeds.flatMap(\.problems)
        for (list, members) in Dictionary(grouping: feeds, by: \.origin.list) where members.count == 1 {
            titles[list] = members[0].title
        }
    }

    /// Every place, followed by the records from other feeds or the map that were merged into it.
    var placesAndTwins: [Place] { entries.flatMap { [$0.place] + $0.twins } }

    /// Every id that leads to a place.
    var ids: Set<String> { Set(placesAndTwins.flatMap { [$0.id, $0.feedID] }) }

    mutating func changePlaces(by change: (Place) throws -> Place) rethrows {
        for index in entries.indices {
            entries[index].place = try change(entries[index].place)
        }
    }

    /// Adds the map's places. A place that a feed already has is merged into the feed's entry.
    mutating func add(mapEntries: [Entry]) {
        let matcher = PlaceMatcher(.twin, among: entries.map { PlaceTraits(describing: $0.place) })
        let twins = matcher.pairs(for: mapEntries.map { PlaceTraits(describing: $0.place) })
        for (position, entry) in mapEntries.enumerated() {
            if let twin = twins[position] { entries[twin].absorb(twin: entry) } else { entries.append(entry) }
        }
    }

    /// Merges the places that several feeds have. A feed's own places are distinct, so each is compared only with those
    /// of earlier feeds. `spans` holds the range of `entries` that each feed added.
    private mutating func mergeTwins(amongFeeds spans: [Range<Int>]) {
        guard spans.count(where: { !$0.isEmpty }) > 1 else { return }
        var matcher = PlaceMatcher(.twin)
        // `known[n]` is the index in `entries` of the matcher's nth record.
        var known: [Int] = []
        var merged: Set<Int> = []
        for span in spans {
            for (position, number) in matcher.pairs(for: entries[span].map { PlaceTraits(describing: $0.place) }) {
                let index = span.lowerBound + position
                guard !entries[known[number]].clashes(with: entries[index]) else { continue }
                entries[known[number]].absorb(twin: entries[index])
                merged.insert(index)
            }
            for index in span where !merged.contains(index) {
                matcher.add(PlaceTraits(describing: entries[index].place))
                known.append(index)
            }
        }
        entries = entries.indices.filter { !merged.contains($0) }.map { entries[$0] }
    }

    private mutating func addEntries(of feed: Feed, translated: Bool, madeUpIDs: [String: String]) {
        let name = Path.name(of: feed.origin.location)
        for (offset, var entry) in feed.entries.enumerated() where entry.isTranslation == translated {
            if entry.hasMadeUpID, let id = madeUpIDs[MadeUpID.of(entry.place, entry.details)] {
                entry.setMadeUpID(id)
            }
            guard let fault = add(entry, from: feed.origin) else { continue }
            problems.append(RecordProblem(kind: fault, feed: name, position: offset + 1, id: entry.place.feedID))
        }
    }

    /// Adds an entry, or queues it to be merged into an earlier one. Returns the problem to report, if any.
    private mutating func add(_ entry: Entry, from origin: FeedOrigin) -> RecordProblem.Kind? {
        let id = entry.place.feedID
        if let twin = indices[id]?.suffix(Self.lookBack).first(where: { Self.isSame(entries[$0], entry) }) {
            repeats[twin, default: []].append(entry)
            let known = entries[twin].place
            let addsSomething =
                entry.isTranslation || known.lists != entry.place.lists || known.dates != entry.place.dates
            return addsSomething ? nil : .duplicate
        }
        // An old translation must not bring back a place that has since closed.
        guard !(entry.isTranslation && origin.isKept) else { return nil }
        indices[id, default: []].append(entries.count)
        entries.append(entry)
        return indices[id]?.count == 1 ? nil : .sharedID
    }

    private static func isSame(_ known: Entry, _ new: Entry) -> Bool {
        let translatesIt = known.language == .spanish && new.isTranslation
        if translatesIt, known.place.lists.contains(where: new.place.lists.contains) { return true }
        return MatchPolicy.repeated.admits(PlaceComparison(known.traits, new.traits))
    }

    /// Renames the places that share an id: `shop/1` and `activity/1`, then `shop/1-2` within one list.
    private mutating func separateSharedIDs() {
        var taken = Set(indices.keys)
        for (id, sharers) in indices.filter({ $0.value.count > 1 }).sorted(by: { $0.key < $1.key }) {
            var counts: [String: Int] = [:]
            // A shop or sight keeps its plain id when it shares that only with restaurants and hotels.
            let keepers = sharers.filter { entries[$0].place.isShopOrSight }
            for index in sharers where keepers != [index] {
                let list = entries[index].place.lists.first ?? .shops
                let base = "\(list.traits.idPrefix)/\(id)"
                repeat {
                    let count = counts[base, default: 0] + 1
                    counts[base] = count
                    entries[index].place.id = count == 1 ? base : "\(base)-\(count)"
                } while !taken.insert(entries[index].place.id).inserted
            }
        }
    }
}

/// How many places of a user's list have a position, an address and so on, and which of its keys went unused.
package struct FeedCoverage: Equatable, Sendable {
    /// A URL or an absolute path.
    package let location: String
    package let places: Int
    package let withPosition: Int
    package let withAddress: Int
    package let withHours: Int
    package let withDates: Int
    package let farFromMadrid: Int
    package let unusedKeys: [String]
    /// The keys that are kept as labelled details.
    package let keptKeys: [String]
    package let readParts: [String]
    package let skippedParts: [String]

    /// An import takes no pictures or documents, so with `takesFiles` false their keys count as unused.
    init(of entries: [Entry], from feed: Feed, takesFiles: Bool) {
        location = feed.origin.location
        unusedKeys = feed.columns.unused + (takesFiles ? [] : feed.columns.ofFiles)
        keptKeys = feed.columns.kept
        readParts = feed.readParts
        skippedParts = feed.skippedParts
        places = entries.count
        withPosition = entries.count { $0.place.coordinate != nil }
        withAddress = entries.count { $0.place.address != nil }
        withHours = entries.count { !$0.details.hours.isEmpty }
        withDates = entries.count { $0.place.dates != nil }
        farFromMadrid = entries.count { $0.place.coordinate.map(Madrid.isNear) == false }
    }
}
