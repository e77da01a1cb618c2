import Platform

/// Makes a feed's entries from its records.
struct EntryBuilder {
    private let origin: FeedOrigin
    private let profile: SourceProfile
    private let base: FileLocation
    private var entries: [Entry] = []
    private var notes: [RecordNote] = []
    private var position = 0
    private var categories: [String: [Category]] = [:]

    init(origin: FeedOrigin, profile: SourceProfile) {
        self.origin = origin
        self.profile = profile
        base = FileLocation(origin.location)
    }

    mutating func add(_ record: RawRecord) {
        position += 1
        var reader = RecordReader(record, base: base)
        let id = reader.code(.id)
        if let name = reader.line(.name) ?? reader.line(.englishName) {
            entries.append(entry(id: id ?? "", name: name, from: &reader))
        } else if !reader.faults.contains(.notARecord) {
            reader.note(.noName)
        }
        notes += reader.faults.map {
            RecordNote(kind: $0, feed: Path.name(of: origin.location), position: position, id: id)
        }
    }

    /// Gives each entry that has no id the one that it would have in a first sync.
    mutating func finish() -> ([Entry], [RecordNote]) {
        let unnamed = entries.indices.filter { entries[$0].place.id.isEmpty }
        for (name, indices) in Dictionary(grouping: unnamed, by: { entries[$0].place.name.folded }) {
            for index in indices {
                let entry = entries[index]
                let id = indices.count == 1 ? MadeUpID.of(foldedName: name) : MadeUpID.of(entry.place, entry.details)
                entries[index].go(byMadeUp: id)
            }
        }
        return (entries, notes)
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
        if place.isDated {
            place.dates = reader.dates()
        } else if reader.record.hasDates {
            reader.note(.datesOfNoEvent)
        }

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
        entry.hoursStyle = HoursStyle(isProse: profile.source != nil, isOfSight: place.lists.first == .activities)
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
        let knownFiner = finer.compactMap { listCategory(labelled: $0) ?? Category(known: $0) }.filter {
            $0.key != "other"
        }
        return (knownFiner + labels.flatMap { categories(labelled: $0) }).uniqued()
    }

    /// A tag that is an everyday word for a known category, such as `libros`, also puts its place in that one.
    private mutating func categories(labelled label: String) -> [Category] {
        if let known = categories[label] { return known }
        let own = listCategory(labelled: label) ?? Category(label: profile.categoryKeys[label] ?? label)
        let isTag = profile.source == nil && own?.isKnown == false
        let found = [own, isTag ? KnownCategory.bySynonym[label.folded]?.category : nil].compactMap { $0 }
        categories[label] = found
        return found
    }

    private func listCategory(labelled label: String) -> Category? {
        profile.listCategories[origin.list]?[label.folded]
    }

    private func lists(from reader: inout RecordReader) -> [PlaceList] {
        let stated = labels(.lists, from: &reader).map(PlaceList.init(named:))
        if stated.contains(nil) { reader.note(.unknownList) }
        let named = PlaceList.allCases.filter(stated.contains)
        return named.isEmpty ? [origin.list] : named
    }
}
