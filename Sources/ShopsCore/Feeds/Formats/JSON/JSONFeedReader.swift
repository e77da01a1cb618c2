import Platform

/// Reads the records of a JSON feed: a bare array, an object with one array of records, or a single record.
struct JSONFeedReader {
    private typealias Member = KeyReader.Member

    /// How far into an array to look for a record.
    private static let glance = 100

    private let sink: RecordSink
    private let isOurs: Bool
    private var keys: KeyReader { sink.keys }

    static func read(_ bytes: [UInt8], into sink: RecordSink) throws(FeedFault) {
        let root: JSON
        do {
            root = try JSONParser.parse(bytes)
        } catch {
            throw FeedFault(error)
        }
        if root["crs"]?["properties"]?["name"]?.text?.hasSuffix("23030") == true { try sink.refuseIfNew(.otherDatum) }
        if let overpass = OverpassReader(root) { return try overpass.read(into: sink) }
        try JSONFeedReader(sink: sink, isOurs: ExportedSummary.isOwnCredit(root["attribution"]?.text)).read(root)
    }

    private func read(_ root: JSON) throws(FeedFault) {
        guard let unsorted = root.members else { return try readRecords(root.items ?? []) }
        if root["type"]?.text == "Feature" { return try readRecords([root]) }
        let members = unsorted.uniqued(by: \.key).sorted { $0.key < $1.key }
        let fields = Set(members.compactMap { keys.field(of: $0.key) })
        if let records = try onlyList(in: members, isRecord: fields.isSuperset(of: [.name, .address])) {
            sink.title = members.first { keys.field(of: $0.key) == .name }?.value.text
            sink.title = sink.title ?? root["properties"]?["name"]?.text
            return try readRecords(records)
        }
        if fields.contains(.name), !fields.isDisjoint(with: [.id, .address, .latitude]) {
            return try sink.add(keys.record(from: members))
        }
        let wrapped = members.map(\.value).filter { $0.members != nil }
        if wrapped.count == 1 { try read(wrapped[0]) }
    }

    /// Returns the one array of records among an object's members. A record's own arrays, such as dates, do not count.
    private func onlyList(in members: [Member], isRecord: Bool) throws(FeedFault) -> [JSON]? {
        let lists = members.filter { key, value in
            let isPartOfRecord = [.dates, .pictures, .categories].contains(keys.field(of: key))
            let isNotes = isRecord && key == "notes"
            let holdsRecords = value.items?.prefix(Self.glance).contains { $0.members != nil } ?? false
            return holdsRecords && !isPartOfRecord && !isNotes
        }
        if let result = lists.first(where: { $0.key.lowercased() == "result" }) { return result.value.items }
        guard lists.count <= 1 else { throw .severalLists(lists.map { CleanText.line($0.key) }) }
        return lists.first?.value.items
    }

    private func readRecords(_ items: [JSON], folder: String? = nil) throws(FeedFault) {
        // Our own export of a plan includes its walking route, which is not a place.
        for item in items where !isOurs || item["geometry"]?["type"]?.text != "MultiLineString" {
            guard let members = Self.feature(from: item) ?? venue(of: item) ?? item.members else {
                try sink.add(RawRecord(faults: [.notARecord]))
                continue
            }
            if let inner = places(groupedBy: members) {
                try readRecords(inner, folder: name(ofGroup: members) ?? folder)
                continue
            }
            // The output of `--json` has many keys that describe the moment, and not the place.
            let isOwnOutput = item["gone"] != nil
            let details = members.first { $0.key == "details" }?.value.items?.compactMap(Self.detail) ?? []
            let others = details.isEmpty ? members : members.filter { $0.key != "details" }
            var record = keys.record(from: others, keepsUnknown: !isOwnOutput)
            record.details += details
            if let folder { record.add(folder, to: .folder) }
            try sink.add(record)
        }
    }

    /// Reads a labelled detail as our own JSON and GeoJSON write it.
    private static func detail(_ item: JSON) -> LabelledDetail? {
        guard let label = item["label"]?.text, let text = item["text"]?.text else { return nil }
        return LabelledDetail(label: label, text: text)
    }

    /// Returns the places of an item that only groups others, as a map's layer or a day of a trip does.
    private func places(groupedBy members: [Member]) -> [JSON]? {
        let lists = members.filter { $0.value.items != nil && keys.field(of: $0.key) == nil }
        guard !lists.isEmpty, !isLocated(members) else { return nil }
        let isLayer = members.contains { $0.key == "_umap_options" || $0.value.text == "FeatureCollection" }
        if isLayer, let features = lists.first(where: { $0.key == "features" }) { return features.value.items }
        let inner = lists.compactMap(\.value.items).filter { items in
            items.prefix(Self.glance).compactMap(\.members).contains { isLocated($0) || places(groupedBy: $0) != nil }
        }
        return inner.isEmpty ? nil : inner.flatMap(\.self)
    }

    /// uMap keeps a layer's name among its options.
    private func name(ofGroup members: [Member]) -> String? {
        let all = members + members.flatMap { $0.value.members ?? [] }
        return all.first { keys.field(of: $0.key) == .name }?.value.text.map { String($0.prefix(Limits.lineBytes)) }
    }

    /// Returns the place of a check-in, which has no name of its own. What the visitor wrote becomes a note.
    private func venue(of item: JSON) -> [Member]? {
        guard let venue = (item["venue"] ?? item["place"])?.members, let own = item.members else { return nil }
        guard !own.contains(where: { keys.field(of: $0.key) == .name }) else { return nil }
        let position = own.filter { [.latitude, .longitude].contains(keys.field(of: $0.key)) }
        return venue + (isLocated(venue) ? [] : position) + [
            ("note", item["shout"] ?? item["note"] ?? item["comment"] ?? .null)
        ]
    }

    private func isLocated(_ members: [Member]) -> Bool {
        members.contains { [.address, .street, .latitude, .position, .geometry].contains(keys.field(of: $0.key)) }
    }

    /// Returns a GeoJSON feature's properties and geometry as one list of members, or nil if it is not a feature.
    private static func feature(from item: JSON) -> [Member]? {
        guard let geometry = item["geometry"] else { return nil }
        guard let properties = item["properties"]?.members ?? (item["type"]?.text == "Feature" ? [] : nil) else {
            return nil
        }
        return properties.flatMap(OverpassReader.withTagsSpread) + [("geometry", geometry)]
    }
}

extension FeedFault {
    fileprivate init(_ fault: JSONParser.Fault) {
        switch fault {
        case .cutShort: self = .cutShort
        case .tooDeep: self = .tooDeep
        case .tooManyValues: self = .tooManyValues
        case .mistake(let line): self = .badJSON(line: line)
        }
    }
}
