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

    /// Hands over the decoder itself, so that records can be read one at a time and by keys known only at run time.
    private struct Node: Decodable {
        let decoder: any Decoder

        init(from decoder: any Decoder) { self.decoder = decoder }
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
        let isCutShort = try measure(bytes)
        let data = Data(bytes)
        var line: Int?
        // JSON5 forgives what people write by hand: comments, trailing commas, single quotes.
        for isLenient in isCutShort ? [false] : [false, true] {
            let decoder = JSONDecoder()
            decoder.allowsJSON5 = isLenient
            do {
                return try decoder.decode(Root.self, from: data, configuration: (JSONFeedReader(), receive)).title
            } catch let fault as FeedFault {
                throw fault
            } catch {
                let words = String(describing: error).foldedWords
                line = line ?? words.lastIndex(of: "line").flatMap { words.dropFirst($0 + 1).first }.flatMap { Int($0) }
            }
        }
        throw isCutShort && !bytes.endsLikeJSON ? .cutShort : .badJSON(line: line)
    }

    /// Refuses what would cost the decoder too much memory, and returns whether a bracket or string is left open.
    private static func measure(_ bytes: [UInt8]) throws(FeedFault) -> Bool {
        var (depth, values) = (0, 0)
        var (isInString, isEscaped) = (false, false)
        for byte in bytes {
            if isInString {
                isInString = isEscaped || byte != UInt8(ascii: "\"")
                isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
                continue
            }
            switch Unicode.Scalar(byte) {
            case "\"": isInString = true
            case "{", "[": (depth, values) = (depth + 1, values + 1)
            case "}", "]": depth -= 1
            case ",": values += 1
            default: continue
            }
            guard depth <= Limits.feedNesting else { throw .tooDeep }
            guard values <= Limits.feedValues else { throw .tooManyValues }
        }
        return isInString || depth > 0
    }

    private func readFeed(_ root: any Decoder, receive: (RawRecord) -> Void) throws -> String? {
        guard let object = try? root.container(keyedBy: Key.self) else {
            try readRecords(root.unkeyedContainer(), receive: receive)
            return nil
        }
        let keys = object.allKeys.sorted { $0.stringValue < $1.stringValue }
        var lists = keys.filter { meaning(of: $0)?.field != .dates && holdsRecords(object, $0) }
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
        while array.currentIndex < 100, let node = try? array.decode(Node.self) {
            if (try? node.decoder.container(keyedBy: Key.self)) != nil { return true }
        }
        return false
    }

    private func readRecords(_ records: any UnkeyedDecodingContainer, receive: (RawRecord) -> Void) throws {
        guard records.count ?? 0 <= Limits.feedRecords else { throw FeedFault.tooManyValues }
        var records = records
        while !records.isAtEnd {
            if let object = try? records.nestedContainer(keyedBy: Key.self) {
                receive(record(from: object))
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

extension [UInt8] {
    /// A file that ends in a closing bracket on a line of its own was more likely mistyped than cut.
    fileprivate var endsLikeJSON: Bool {
        let end = reversed().drop { $0 <= 0x20 }.prefix(2)
        return end.elementsEqual("]\n".utf8) || end.elementsEqual("}\n".utf8)
    }
}
