import Platform

/// Reads the records of a JSON feed: a bare array, an object with one array of records, or a single record.
struct JSONFeedReader {
    private typealias Member = (key: String, value: JSON)

    /// How far into an array to look for a record.
    private static let glance = 100
    /// More keys than any real feed has, so that a hostile one cannot fill the memory with them.
    private static let mostKeysRemembered = 1_000

    /// Stored feeds have been read this far, so they always will be.
    private static let mostItems = Limits.listItems + 1

    private let receive: (RawRecord) -> Void
    private var meanings: [String: Field.Meaning?] = [:]

    /// Returns the feed's title, if it has one.
    static func read(_ bytes: [UInt8], receive: @escaping (RawRecord) -> Void) throws(FeedFault) -> String? {
        let root: JSON
        do {
            root = try JSONParser.parse(bytes)
        } catch {
            throw FeedFault(error)
        }
        var reader = JSONFeedReader(receive: receive)
        return try reader.readFeed(root)
    }

    private mutating func readFeed(_ root: JSON) throws(FeedFault) -> String? {
        guard let unsorted = root.members else {
            try readRecords(root.items ?? [])
            return nil
        }
        let members = unsorted.uniqued(by: \.key).sorted { $0.key < $1.key }
        let fields = Set(members.compactMap { meaning(of: $0.key)?.field })
        if let records = try onlyList(in: members, isRecord: fields.isSuperset(of: [.name, .address])) {
            try readRecords(records)
            let title = members.first { meaning(of: $0.key)?.field == .name }?.value.text
            return title.flatMap { CleanText.fromFeed(Array($0.utf8.prefix(Limits.lineBytes)), .line) }
        }
        if fields.contains(.name), !fields.isDisjoint(with: [.id, .address, .latitude]) {
            receive(record(from: members))
            return nil
        }
        let wrapped = members.map(\.value).filter { $0.members != nil }
        return wrapped.count == 1 ? try readFeed(wrapped[0]) : nil
    }

    /// The one array of records among an object's members. A record has arrays of its own, which are none.
    private mutating func onlyList(in members: [Member], isRecord: Bool) throws(FeedFault) -> [JSON]? {
        let lists = members.filter { key, value in
            let isPartOfRecord = [.dates, .pictures, .categories].contains(meaning(of: key)?.field)
            let isNotes = isRecord && key == "notes"
            let holdsRecords = value.items?.prefix(Self.glance).contains { $0.members != nil } ?? false
            return holdsRecords && !isPartOfRecord && !isNotes
        }
        if let result = lists.first(where: { $0.key.lowercased() == "result" }) { return result.value.items }
        guard lists.count <= 1 else { throw .severalLists(lists.map { CleanText.line($0.key) }) }
        return lists.first?.value.items
    }

    private mutating func readRecords(_ items: [JSON]) throws(FeedFault) {
        guard items.count <= Limits.feedRecords else { throw .tooManyValues }
        for item in items {
            let record = feature(from: item) ?? item.members.map { self.record(from: $0) }
            receive(record ?? RawRecord(faults: [.notARecord]))
        }
    }

    private mutating func meaning(of key: String) -> Field.Meaning? {
        if let known = meanings[key] { return known }
        let meaning = Field.meaning(of: key)
        if meanings.count < Self.mostKeysRemembered { meanings[key] = .some(meaning) }
        return meaning
    }

    /// A GeoJSON feature keeps its fields apart from its position, which has the longitude first.
    private mutating func feature(from item: JSON) -> RawRecord? {
        guard let geometry = item["geometry"], let properties = item["properties"]?.members else { return nil }
        var record = record(from: properties)
        let point = geometry["coordinates"]?.items?.compactMap(\.double) ?? []
        for (field, degrees) in zip([Field.longitude, .latitude], point) {
            record.add(String(degrees), to: field)
        }
        return record
    }

    /// Of several keys for one field, the best that has a value wins, unless they add up.
    private mutating func record(from members: [Member]) -> RawRecord {
        let known = members.compactMap { key, value in
            meaning(of: key).map { (meaning: $0, key: key, value: value) }
        }
        var record = RawRecord()
        var winner: (meaning: Field.Meaning, texts: [String])?
        for (meaning, _, value) in known.sorted(by: { ($0.meaning, $0.key) < ($1.meaning, $1.key) }) {
            let texts = read(value, as: meaning.field, into: &record)
            guard !texts.isEmpty, value.text != "" else { continue }
            if let winner, winner.meaning.field == meaning.field, !meaning.field.isCumulative {
                if winner.meaning == meaning, winner.texts != texts { record.note(.conflictingKeys) }
                continue
            }
            winner = (meaning, texts)
            for text in texts { record.add(text, to: meaning.field) }
        }
        return record
    }

    /// The texts in a value of any type. A nested position or run of dates goes straight into the record.
    private mutating func read(_ value: JSON, as field: Field, into record: inout RawRecord) -> [String] {
        switch value {
        case .string(let text):
            return [text]
        case .number(let text):
            return [Self.plainNumber(text)]
        case .array(let items):
            if items.count > Self.mostItems { record.note(.tooLong) }
            return items.prefix(Self.mostItems).flatMap { read($0, as: field, into: &record) }
        case .object(let members):
            return read(nested: self.record(from: members), as: field, into: &record)
        case .unreadable:
            record.note(.unreadableValue)
            return []
        // `false` is how PHP says "none".
        case .null, .bool:
            return []
        }
    }

    private func read(nested: RawRecord, as field: Field, into record: inout RawRecord) -> [String] {
        for fault in nested.faults { record.note(fault) }
        guard field != .position else {
            for part in [Field.latitude, .longitude, .address] {
                for bytes in nested.all(part) { record.add(bytes, to: part) }
            }
            return []
        }
        if field == .dates { record.runs.append(nested) }
        let isFile = [.logo, .pictures, .document].contains(field)
        return nested.all(isFile ? .website : .name).map { String(decoding: $0, as: UTF8.self) }
    }

    /// `7.0` is the id `7`.
    private static func plainNumber(_ text: String) -> String {
        if let whole = Int64(text) { return String(whole) }
        guard let number = Double(text) else { return text }
        return Int64(exactly: number).map { String($0) } ?? String(number)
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
