import FoundationEssentials
import Platform

/// Reads the records of a JSON feed: a bare array, an object with one array of records, or a single record.
final class JSONFeedReader {
    fileprivate struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    private typealias Object = KeyedDecodingContainer<Key>

    private struct Root: DecodableWithConfiguration {
        let title: String?

        init(from decoder: any Decoder, configuration: (reader: JSONFeedReader, receive: (RawRecord) -> Void)) throws {
            title = try configuration.reader.readFeed(decoder, receive: configuration.receive)
        }
    }

    private var fields: [String: (field: Field, rank: Int)?] = [:]

    /// Returns the feed's title, if it has one.
    static func read(_ bytes: [UInt8], receive: @escaping (RawRecord) -> Void) throws(FeedFault) -> String? {
        // Checking first keeps from the decoder what would cost it too much memory.
        try JSONSyntax.check(bytes)
        do {
            // JSON5 stays off: its scanner traps on numbers such as `1e+`.
            return try JSONDecoder().decode(Root.self, from: Data(bytes), configuration: (JSONFeedReader(), receive))
                .title
        } catch let fault as FeedFault {
            throw fault
        } catch {
            throw .badJSON(line: nil)
        }
    }

    private func readFeed(_ root: any Decoder, receive: (RawRecord) -> Void) throws -> String? {
        guard let object = try? root.container(keyedBy: Key.self) else {
            try readRecords(root.unkeyedContainer(), receive: receive)
            return nil
        }
        let keys = object.allKeys.sorted { $0.stringValue < $1.stringValue }
        // A record with an address has arrays of its own, such as its dates or notes.
        let isRecord = [Field.name, .address].allSatisfy { field in keys.contains { meaning(of: $0)?.field == field } }
        var lists = keys.filter { key in
            ![.dates, .pictures, .categories].contains(meaning(of: key)?.field)
                && !(isRecord && key.stringValue == "notes") && holdsRecords(object, key)
        }
        if let result = lists.first(where: { $0.stringValue.lowercased() == "result" }) { lists = [result] }
        guard lists.count <= 1 else { throw FeedFault.severalLists(lists.map { CleanText.line($0.stringValue) }) }
        let titleKey = keys.first { meaning(of: $0)?.field == .name }
        if let list = lists.first {
            try readRecords(object.nestedUnkeyedContainer(forKey: list), receive: receive)
            let title = titleKey.flatMap { try? object.decode(String.self, forKey: $0) }
            return title.flatMap { CleanText.fromFeed(Array($0.utf8.prefix(Limits.lineBytes)), .line) }
        }
        if keys.contains(where: { [.id, .address, .latitude].contains(meaning(of: $0)?.field) }), titleKey != nil {
            receive(record(from: object))
            return nil
        }
        let wrapped = keys.filter { (try? object.nestedContainer(keyedBy: Key.self, forKey: $0)) != nil }
        return wrapped.count == 1 ? try readFeed(object.superDecoder(forKey: wrapped[0]), receive: receive) : nil
    }

    private func holdsRecords(_ object: Object, _ key: Key) -> Bool {
        guard var array = try? object.nestedUnkeyedContainer(forKey: key) else { return false }
        while array.currentIndex < 100, !array.isAtEnd, let item = try? array.superDecoder() {
            if (try? item.container(keyedBy: Key.self)) != nil { return true }
        }
        return false
    }

    private func readRecords(_ records: any UnkeyedDecodingContainer, receive: (RawRecord) -> Void) throws {
        guard records.count ?? 0 <= Limits.feedRecords else { throw FeedFault.tooManyValues }
        var records = records
        while !records.isAtEnd {
            if let object = try? records.nestedContainer(keyedBy: Key.self) {
                receive(feature(from: object) ?? record(from: object))
            } else {
                _ = try records.superDecoder()
                var unusable = RawRecord()
                unusable.faults = [.notARecord]
                receive(unusable)
            }
        }
    }

    private func meaning(of key: Key) -> (field: Field, rank: Int)? {
        if let known = fields[key.stringValue] { return known }
        let meaning = Field.named(key.stringValue)
        if fields.count < 1_000 { fields[key.stringValue] = meaning }
        return meaning
    }

    /// A GeoJSON feature keeps its fields apart from its position, which has the longitude first.
    private func feature(from object: Object) -> RawRecord? {
        guard object.contains(Key(stringValue: "geometry")),
            let properties = try? object.nestedContainer(keyedBy: Key.self, forKey: Key(stringValue: "properties"))
        else { return nil }
        var record = record(from: properties)
        let geometry = try? object.nestedContainer(keyedBy: Key.self, forKey: Key(stringValue: "geometry"))
        let point = (try? geometry?.decode([Double].self, forKey: Key(stringValue: "coordinates"))) ?? []
        for (field, degrees) in zip([Field.longitude, .latitude], point) { record.add(String(degrees), to: field) }
        return record
    }

    private func record(from object: Object) -> RawRecord {
        var record = RawRecord()
        let known = object.allKeys.compactMap { key in
            meaning(of: key).map { (key: key, field: $0.field, rank: $0.rank) }
        }
        var previous: (field: Field, rank: Int, values: [String])?
        for (key, field, rank) in known.sorted(by: {
            ($0.field.rawValue, $0.rank, $0.key.stringValue) < ($1.field.rawValue, $1.rank, $1.key.stringValue)
        }) {
            let values: [String]
            if let text = try? object.decodeIfPresent(String.self, forKey: key) ?? "" {
                values = text.isEmpty ? [] : [text]
            } else {
                values = (try? object.superDecoder(forKey: key)).map { read($0, as: field, into: &record) } ?? []
            }
            guard !values.isEmpty else { continue }
            if let previous, previous.field == field, !field.isCumulative {
                if previous.rank == rank, previous.values != values { record.faults.append(.conflictingKeys) }
                continue
            }
            previous = (field, rank, values)
            for value in values { record.add(value, to: field) }
        }
        return record
    }

    /// The texts in a value of any type. A nested position or run of dates goes straight into the record.
    private func read(_ value: any Decoder, as field: Field, into record: inout RawRecord) -> [String] {
        if var array = try? value.unkeyedContainer() {
            var texts: [String] = []
            while !array.isAtEnd, array.currentIndex <= Limits.listItems, let item = try? array.superDecoder() {
                texts += read(item, as: field, into: &record)
            }
            return texts
        }
        if let object = try? value.container(keyedBy: Key.self) {
            let nested = self.record(from: object)
            if field == .dates { record.runs.append(nested) }
            for part in field == .position ? [Field.latitude, .longitude, .address] : [] {
                for bytes in nested.all(part) { record.add(bytes, to: part) }
            }
            let inner: Field = [.logo, .pictures, .document].contains(field) ? .website : .name
            return field == .position ? [] : nested.all(inner).map { String(decoding: $0, as: UTF8.self) }
        }
        guard let single = try? value.singleValueContainer(), !single.decodeNil() else { return [] }
        if let text = try? single.decode(String.self) { return [text] }
        if let number = try? single.decode(Double.self) {
            let whole = number == number.rounded() ? try? single.decode(Int64.self) : nil
            return [whole.map { String($0) } ?? String(number)]
        }
        // `false` is how PHP says "none".
        if (try? single.decode(Bool.self)) == nil { record.faults.append(.unreadableValue) }
        return []
    }
}
