import Platform

/// Turns keys and values into records, whatever format they came in, and remembers which keys went unused.
final class KeyReader {
    typealias Member = (key: String, value: JSON)

    /// What a key means for certain, as a column heading, and as a guess. The last two are only fallbacks.
    private struct Sense {
        var meaning: Field.Meaning?
        var heading: Field.Meaning?
        var guess: Field.Meaning?
        /// Whether its values are kept as details when it has no meaning.
        var isKept = false
    }

    private struct Value {
        var meaning: Field.Meaning
        let key: String
        let json: JSON
    }

    /// This is more keys than any real feed has. The limit stops a hostile feed from filling the memory.
    private static let mostKeysRemembered = 1_000
    /// Do not lower this: stored feeds were read up to this many items, and must always give the same places.
    private static let mostItems = Limits.listItems + 1
    /// This is added to the rank of a key inside a nested object, so that an outer key wins.
    private static let nestingRank = 100
    /// Only these fields are guessed from a JSON key, since programs choose their keys with care.
    private static let essentials: Set<Field> = [.name, .address, .latitude, .longitude]
    private static let containers: Set<Field> = [.group, .position, .address]

    let profile: SourceProfile
    private var senses: [String: Sense] = [:]
    /// The keys that had a value, in the order in which they came, and the field that each has filled.
    private var seen: [String] = []
    private var filled: [String: Field?] = [:]

    init(profile: SourceProfile) {
        self.profile = profile
    }

    var unusedKeys: [String] { seen.filter { filled[$0] == .some(nil) } }

    func keys(of fields: [Field]) -> [String] {
        seen.filter { filled[$0]?.map(fields.contains) == true }
    }

    func field(of key: String) -> Field? {
        sense(of: key).meaning?.field
    }

    /// Returns the field that each column of a table holds.
    func fields(ofHeader keys: [String]) -> [Field?] {
        meanings(of: keys, areHeadings: true).map { $0?.field }
    }

    /// Makes a record. When several keys give one field, the best with a value wins, unless the field is cumulative.
    /// With `keepsUnknown`, the texts and numbers under unknown keys become labelled details.
    func record(from members: [Member], areHeadings: Bool = false, keepsUnknown: Bool = false) -> RawRecord {
        var record = RawRecord()
        var winner: (meaning: Field.Meaning, texts: [String])?
        var values = values(in: members, areHeadings: areHeadings, keepsUnknown: keepsUnknown)
        for value in values where value.meaning.field == .detail {
            keep(value, in: &record)
        }
        values.removeAll { $0.meaning.field == .detail }
        for value in values.sorted(by: { ($0.meaning, $0.key) < ($1.meaning, $1.key) }) {
            let field = value.meaning.field
            let texts = read(value.json, as: field, into: &record)
            guard !texts.isEmpty, value.json.text != "" else { continue }
            if let winner, winner.meaning.field == field, !field.isCumulative {
                if winner.meaning == value.meaning, winner.texts != texts { record.note(.conflictingKeys) }
                remember(value.key, filling: winner.texts == texts ? field : nil)
                continue
            }
            winner = (value.meaning, texts)
            remember(value.key, filling: field)
            for text in texts { record.add(text, to: field) }
        }
        return record
    }

    private func keep(_ value: Value, in record: inout RawRecord) {
        guard record.details.count < Limits.details else { return record.note(.tooLong) }
        let text = read(value.json, as: .detail, into: &record).joined()
        record.details.append(LabelledDetail(label: value.key, text: text))
        remember(value.key, filling: .detail)
    }

    /// Returns the members with a known meaning, including those nested in an object that only groups fields.
    private func values(in members: [Member], areHeadings: Bool, keepsUnknown: Bool = false) -> [Value] {
        var values: [Value] = []
        for (member, meaning) in zip(members, meanings(of: members.map(\.key), areHeadings: areHeadings)) {
            if let meaning, Self.containers.contains(meaning.field), let inner = member.value.members {
                values += self.values(inside: inner, of: meaning.field, key: member.key)
            } else if let meaning, meaning.field != .group {
                values.append(Value(meaning: meaning, key: member.key, json: member.value))
            } else if member.value.isBlank {
                continue
            } else if keepsUnknown, member.value.text != nil || member.value.double != nil, isKept(member.key) {
                values.append(
                    Value(meaning: Field.Meaning(field: .detail, rank: 0), key: member.key, json: member.value))
            } else {
                remember(member.key, filling: nil)
            }
        }
        return values
    }

    private func isKept(_ key: String) -> Bool {
        sense(of: key).isKept
    }

    private func values(inside members: [Member], of container: Field, key: String) -> [Value] {
        let object = JSON.object(members)
        let isShape = container == .position && object["coordinates"]?.items != nil
        var found = isShape ? [Value(meaning: Field.Meaning(field: .geometry, rank: 1), key: key, json: object)] : []
        let rest = isShape ? members.filter { $0.key != "coordinates" && $0.key != "type" } : members
        for inner in values(in: rest, areHeadings: false) where inner.meaning.field != .id {
            let isNameOfAddress = container == .address && inner.meaning.field == .name
            let field: Field = isNameOfAddress ? .address : inner.meaning.field
            let meaning = Field.Meaning(field: field, rank: inner.meaning.rank + Self.nestingRank)
            found.append(Value(meaning: meaning, key: inner.key, json: inner.json))
        }
        return found
    }

    /// Returns each key's meaning. A heading or a guess is used only for a field that no other key gives.
    private func meanings(of keys: [String], areHeadings: Bool) -> [Field.Meaning?] {
        let senses = keys.map(sense)
        var meanings = senses.map(\.meaning)
        guard profile.guessesKeys else { return meanings }
        var taken = Set(meanings.compactMap { $0?.field.family })
        for index in keys.indices {
            guard let guess = senses[index].guess, areHeadings || Self.essentials.contains(guess.field) else {
                continue
            }
            if taken.insert(guess.field.family).inserted { meanings[index] = guess }
        }
        guard areHeadings else { return meanings }
        let headed = keys.indices.compactMap { index in senses[index].heading.map { (index: index, meaning: $0) } }
        for (index, heading) in headed.sorted(by: { $0.meaning < $1.meaning }) {
            if taken.insert(heading.field).inserted { meanings[index] = heading }
        }
        return meanings
    }

    private func sense(of key: String) -> Sense {
        if let known = senses[key] { return known }
        var meaning = profile.keys[key.foldedWords.joined()] ?? Field.meaning(of: key)
        // JSON-LD's `@id` is a link, so a plain `id` must win over it.
        if key.hasPrefix("@") { meaning?.rank += Self.nestingRank }
        let guess = meaning == nil ? Field.guess(for: key) : nil
        let isIgnored = meaning.map { profile.ignoredFields.contains($0.field) } ?? false
        let heading = Field.meaning(ofHeading: key)
        let isKept = profile.keepsColumn(key)
        let sense = isIgnored ? Sense() : Sense(meaning: meaning, heading: heading, guess: guess, isKept: isKept)
        if senses.count < Self.mostKeysRemembered { senses[key] = sense }
        return sense
    }

    private func remember(_ key: String, filling field: Field?) {
        guard let known = filled[key] else {
            guard seen.count < Self.mostKeysRemembered else { return }
            seen.append(key)
            filled[key] = .some(field)
            return
        }
        if known == nil, let field { filled[key] = field }
    }

    /// Returns the texts in a value of any type. A run of dates is added straight to the record instead.
    private func read(_ value: JSON, as field: Field, into record: inout RawRecord) -> [String] {
        switch value {
        case .string(let text):
            return [text]
        case .number(let text):
            return [Self.plainNumber(text)]
        case .array(let items):
            if items.count > Self.mostItems { record.note(.tooLong) }
            return items.prefix(Self.mostItems).flatMap { read($0, as: field, into: &record) }
        case .object where field == .geometry:
            return Geometry(geoJSON: value).text.map { [$0] } ?? []
        case .object where field == .notes:
            return value["text"]?.text.map { [$0] } ?? []
        case .object(let members):
            return read(nested: self.record(from: members), as: field, into: &record)
        case .unreadable:
            record.note(.unreadableValue)
            return []
        case .bool(true) where field == .isFavorite || field == .isFree:
            return ["true"]
        // `false` is how PHP says "none".
        case .null, .bool:
            return []
        }
    }

    private func read(nested: RawRecord, as field: Field, into record: inout RawRecord) -> [String] {
        for fault in nested.faults { record.note(fault) }
        if field == .position {
            for part in [Field.latitude, .longitude, .address] {
                for bytes in nested.all(part) { record.add(bytes, to: part) }
            }
            return []
        }
        if field == .dates { record.runs.append(nested) }
        let isFile = [.logo, .pictures, .document].contains(field)
        return nested.texts(isFile ? .website : .name)
    }

    /// Writes a whole number without decimals, so that `7.0` gives the id `7`.
    private static func plainNumber(_ text: String) -> String {
        if let whole = Int64(text) { return String(whole) }
        return Double(text).map(CellText.number) ?? text
    }
}

extension JSON {
    fileprivate var isBlank: Bool {
        switch self {
        case .null: true
        case .string(let text): text.utf8.allSatisfy { $0 <= UInt8(ascii: " ") }
        case .array(let items): items.isEmpty
        default: false
        }
    }
}
