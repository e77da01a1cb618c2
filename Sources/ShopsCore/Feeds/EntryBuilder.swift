import Platform

/// Makes a feed's entries from its records.
struct EntryBuilder {
    private let origin: FeedOrigin
    private let profile: SourceProfile
    private let base: FileLocation
    private var entries: [Entry] = []
    private var notes: [RecordNote] = []
    private var position = 0
    private var categories: [String: Category] = [:]

    init(origin: FeedOrigin, profile: SourceProfile) {
        self.origin = origin
        self.profile = profile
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
                let place = entries[index].place
                let details = entries[index].details
                let traits = [place.address, place.coordinate?.text, details.authors, details.document]
                let id = Self.id(
                    hashing: ([name] + (indices.count > 1 ? traits.compactMap { $0?.folded } : [])).joined(
                        separator: "|"))
                entries[index].place.id = id
                entries[index].place.feedID = id
            }
        }
        return (entries, notes)
    }

    /// Six characters from a hash, the first a letter so that it is never a feed's number.
    private static func id(hashing text: String) -> String {
        let alphabet = Array("abcdefghjkmnpqrstuvwxyz23456789")
        var hash = text.stableHash
        return String(
            (0..<6).map { index in
                let base = UInt64(index == 0 ? 23 : alphabet.count)
                defer { hash /= base }
                return alphabet[Int(hash % base)]
            })
    }

    private mutating func entry(id: String, name: String, from reader: inout RecordReader) -> Entry {
        let stated = reader.line(.language).flatMap { Language(rawValue: String($0.lowercased().prefix(2))) }
        let feedLanguage = profile.feedLanguage.map { stated ?? $0 }

        var place = Place(id: id, source: origin.source, lists: [], name: name)
        place.englishName = reader.line(.englishName)
        place.address = reader.line(.address).flatMap(Address.tidied)
        place.coordinate = reader.coordinate()
        place.venue = reader.line(.venue)
        let labels = labels(.categories, from: &reader)
        let finerLabels = self.labels(.subcategories, from: &reader)
        place.categories = categories(labelled: labels, finer: finerLabels)
        place.lists = lists(from: &reader)
        if place.isDated { place.dates = reader.dates() }

        var details = texts(from: &reader, feedLanguage: feedLanguage, stated: stated)
        addContact(to: &details, from: &reader)
        let keywords = reader.texts(.keywords, .lines) + finerLabels
        details.keywords = keywords.isEmpty ? nil : keywords.uniqued().joined(separator: ", ")
        details.logo = reader.files(.logo).first
        details.pictures = reader.files(.pictures).uniqued()
        details.document = reader.files(.document).first
        details.credit = profile.credit

        var entry = Entry(place: place, details: details, language: feedLanguage)
        entry.mayLackStreetType = profile.omitsStreetTypes
        if let fault = profile.mend(&entry, reader.record, labels) { reader.note(fault) }
        return entry
    }

    /// The description, hours and price, each in its language where that is known.
    private func texts(from reader: inout RecordReader, feedLanguage: Language?, stated: Language?) -> PlaceDetails {
        var details = PlaceDetails()
        details.description.spanish = reader.joined(.spanishDescription, .paragraphs)
        details.description.english = reader.joined(.englishDescription, .paragraphs)
        if let text = reader.joined(.description, .paragraphs) {
            let language = feedLanguage ?? stated ?? Language(guessedFrom: text)
            details.description.fillGaps(from: localized(text, language))
        }
        details.hours.spanish = reader.joined(.spanishHours, .lines)
        details.hours.english = reader.joined(.englishHours, .lines)
        details.hours.fillGaps(from: localized(reader.joined(.hours, .lines), feedLanguage))
        details.price = localized(reader.joined(.price, .lines), feedLanguage)
        return details
    }

    private func addContact(to details: inout PlaceDetails, from reader: inout RecordReader) {
        // Spreadsheets put an apostrophe before `+34`.
        details.phone = reader.line(.phone).map { String($0.drop { $0 == "'" }) }
        details.email = reader.line(.email).map { $0.hasSuffix(".") ? String($0.dropLast()) : $0 }
        details.website = reader.website()
        details.authors = reader.joined(.authors, .line)
    }

    /// A text of no known language serves for both.
    private func localized(_ text: String?, _ language: Language?) -> LocalizedText {
        language.map { LocalizedText(text, in: $0) } ?? LocalizedText(spanish: text, english: text)
    }

    private func labels(_ field: Field, from reader: inout RecordReader) -> [String] {
        profile.hasWholeLabels ? reader.texts(field) : reader.items(field)
    }

    /// A finer label counts only when it is a known category, and then tells more than the main ones.
    private mutating func categories(labelled labels: [String], finer: [String]) -> [Category] {
        let knownFiner = finer.compactMap(Category.init(known:)).filter { $0.key != "other" }
        return (knownFiner + labels.compactMap { category(labelled: $0) }).uniqued()
    }

    private mutating func category(labelled label: String) -> Category? {
        if let known = categories[label] { return known }
        categories[label] = Category(label: profile.categoryKeys[label] ?? label)
        return categories[label]
    }

    private func lists(from reader: inout RecordReader) -> [PlaceList] {
        let stated = labels(.lists, from: &reader).map { $0.lowercased() }
        let named = PlaceList.allCases.filter { stated.contains($0.rawValue) }
        return named.isEmpty ? [origin.list] : named
    }
}
