import Platform

/// Makes a feed's entries from its records.
struct EntryBuilder {
    private static let serviceCategories: Set<String> = ["services", "left-luggage", "tour-guides"]
    /// madrid-shops.com cut opening hours at 150 characters, and then dropped their line ends.
    private static let cutOffLengths = 140...150

    private let origin: FeedOrigin
    private let base: FileLocation
    private var entries: [Entry] = []
    private var notes: [RecordNote] = []
    private var position = 0
    private var categories: [String: Category] = [:]

    init(origin: FeedOrigin) {
        self.origin = origin
        base = FileLocation(origin.location)
    }

    mutating func add(_ record: RawRecord) {
        position += 1
        var reader = RecordReader(record, base: base)
        let id = reader.line(.id)
        if let name = reader.line(.name) ?? reader.line(.englishName) {
            entries.append(entry(id: id ?? "", name: name, from: &reader))
        } else if !reader.faults.contains(.notARecord) {
            reader.note(.noName)
        }
        notes += reader.faults.map {
            RecordNote(kind: $0, feed: Path.name(of: origin.location), position: position, id: id)
        }
    }

    /// Gives each entry that has no id one made from its name, so that it survives a refresh. Namesakes are told
    /// apart by where they are and who wrote them.
    mutating func finish() -> ([Entry], [RecordNote]) {
        let unnamed = entries.indices.filter { entries[$0].place.id.isEmpty }
        for (name, indices) in Dictionary(grouping: unnamed, by: { entries[$0].place.name.folded }) {
            for index in indices {
                let (place, details) = (entries[index].place, entries[index].details)
                let traits = [place.address, place.coordinate?.text, details.authors, details.document]
                let id = Self.id(
                    hashing: ([name] + (indices.count > 1 ? traits.compactMap { $0?.folded } : [])).joined(
                        separator: "|"))
                (entries[index].place.id, entries[index].place.feedID) = (id, id)
            }
        }
        return (entries, notes)
    }

    /// Six characters from a 64-bit FNV-1a hash, the first a letter so that it is never a feed's number.
    private static func id(hashing text: String) -> String {
        let alphabet = Array("abcdefghjkmnpqrstuvwxyz23456789")
        var hash = text.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        return String(
            (0..<6).map { index in
                let base = UInt64(index == 0 ? 23 : alphabet.count)
                defer { hash /= base }
                return alphabet[Int(hash % base)]
            })
    }

    private mutating func entry(id: String, name: String, from reader: inout RecordReader) -> Entry {
        let record = reader.record
        let stated = reader.line(.language).flatMap { Language(rawValue: String($0.lowercased().prefix(2))) }
        let language = record.isFromCity ? stated ?? .spanish : nil

        var place = Place(id: id, source: origin.source, lists: [], name: name)
        place.englishName = reader.line(.englishName)
        place.address = reader.line(.address).flatMap(Address.tidied)
        place.coordinate = reader.coordinate()
        place.venue = reader.line(.venue)
        let labels = reader.items(.categories)
        let main = labels.compactMap { category(labelled: $0) }
        let finer = reader.items(.subcategories)
        let knownFiner = finer.compactMap { KnownCategory.byLabel[$0.folded]?.category }.filter { $0.key != "other" }
        place.categories = (knownFiner + main).uniqued()
        place.lists = lists(stated: reader.items(.lists), categories: main, isFromCity: record.isFromCity)
        if place.lists.contains(.events) { place.dates = reader.dates() }

        var details = PlaceDetails()
        details.description = LocalizedText(
            spanish: reader.joined(.spanishDescription, .paragraphs),
            english: reader.joined(.englishDescription, .paragraphs))
        if let text = reader.joined(.description, .paragraphs) {
            details.description.fillGaps(from: localized(text, language ?? stated ?? Language(guessedFrom: text)))
        }
        details.hours = LocalizedText(
            spanish: reader.joined(.spanishHours, .lines), english: reader.joined(.englishHours, .lines))
        details.hours.fillGaps(from: localized(reader.joined(.hours, .lines), language))
        // Most of madrid-shops.com's hotels carry the hours of another record.
        if labels.contains("7"), details.hours != LocalizedText() {
            details.hours = LocalizedText()
            reader.note(.borrowedHours)
        }
        details.price = localized(reader.joined(.price, .lines), language)
        details.phone = reader.line(.phone).map { String($0.drop { $0 == "'" }) }
        details.email = reader.line(.email).map { $0.hasSuffix(".") ? String($0.dropLast()) : $0 }
        details.website = reader.website()
        details.authors = reader.joined(.authors, .line)
        let keywords = reader.texts(.keywords, .lines) + finer
        details.keywords = keywords.isEmpty ? nil : keywords.uniqued().joined(separator: ", ")
        details.logo = reader.files(.logo).first
        details.pictures = reader.files(.pictures).uniqued()
        details.document = reader.files(.document).first
        details.credit =
            record.isFromCity ? "Madrid Destino" : origin.source == "madrid-shops" ? "madrid-shops.com" : nil

        let hoursLength = record.all(.spanishHours).first.map {
            String(decoding: $0, as: UTF8.self).unicodeScalars.count
        }
        let isCutOff =
            Self.cutOffLengths.contains(hoursLength ?? 0) && labels.contains { KnownCategory.keysByNumber[$0] != nil }
        return Entry(place: place, details: details, language: language, areHoursCutOff: isCutOff)
    }

    /// A text of no known language serves for both.
    private func localized(_ text: String?, _ language: Language?) -> LocalizedText {
        language.map { LocalizedText(text, in: $0) } ?? LocalizedText(spanish: text, english: text)
    }

    private mutating func category(labelled label: String) -> Category? {
        if let known = categories[label] { return known }
        categories[label] = Category(label: KnownCategory.keysByNumber[label] ?? label)
        return categories[label]
    }

    private func lists(stated: [String], categories: [Category], isFromCity: Bool) -> [PlaceList] {
        let named = PlaceList.allCases.filter { list in stated.contains { $0.lowercased() == list.rawValue } }
        let lists = named.isEmpty ? [origin.list] : named
        let services = categories.count { Self.serviceCategories.contains($0.key) }
        guard isFromCity, lists == [.activities], services > 0 else { return lists }
        return services == categories.count ? [.services] : [.activities, .services]
    }
}

extension Language {
    /// By the commonest small words; nil when they do not tell.
    fileprivate init?(guessedFrom text: String) {
        let words = String(text.prefix(400)).foldedWords
        let spanish = words.count(
            where: ["el", "la", "los", "las", "de", "del", "y", "que", "con", "una", "para"].contains)
        let english = words.count(
            where: ["the", "and", "of", "is", "are", "with", "to", "for", "its", "they"].contains)
        guard abs(spanish - english) >= 2 else { return nil }
        self = spanish > english ? .spanish : .english
    }
}
