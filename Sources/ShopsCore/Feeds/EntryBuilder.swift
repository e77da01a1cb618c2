import Platform

/// Makes a feed's entries from its records.
struct EntryBuilder {
    private let origin: FeedOrigin
    private let profile: SourceProfile
    private let base: FileLocation
    /// The name of the sheet or file that the records are in, if the feed has several.
    private let part: String?
    /// An entry whose record has no id has an empty one.
    private(set) var entries: [Entry] = []
    private(set) var problems: [RecordProblem] = []
    private var position = 0
    /// The number of nameless records seen so far at each position or address.
    private var namelessCounts: [String: Int] = [:]
    private var categories: [String: [Category]] = [:]

    init(origin: FeedOrigin, profile: SourceProfile, part: String? = nil) {
        self.part = part
        self.origin = origin
        self.profile = profile
        base = FileLocation(origin.location)
    }

    mutating func add(_ written: RawRecord) {
        position += 1
        var record = written
        profile.prepare(&record)
        var reader = RecordReader(record, base: base)
        let id = reader.code(.id)
        if let name = reader.line(.name) ?? reader.line(.englishName) {
            let branch = reader.line(.branch).flatMap {
                $0.folded.isEmpty || " \(name.folded) ".contains(" \($0.folded) ") ? nil : " (\($0))"
            }
            entries.append(entry(id: id ?? "", name: name + (branch ?? ""), from: &reader))
        } else if !reader.faults.contains(where: \.skipsRecord) {
            addNameless(id: id, from: &reader)
        }
        problems += reader.faults.map {
            RecordProblem(
                kind: $0, feed: Path.name(of: origin.location), position: position, id: id, line: record.line,
                part: part)
        }
    }

    /// Adds a nameless record if it has a position or an address, and names it after its kind, folder or file. A
    /// missing id is made from the file's name and that location.
    private mutating func addNameless(id: String?, from reader: inout RecordReader) {
        let tags = PlaceTags(reader.texts(.mapKind))
        guard !tags.isVacant else { return reader.note(.vacant) }
        let name = tags.kind?.spanishName ?? reader.line(.folder) ?? nameOfFile
        var entry = entry(id: id ?? "", name: name, from: &reader)
        guard profile.source == nil, let mark = entry.place.coordinate?.text ?? entry.place.address else {
            reader = RecordReader(RawRecord(faults: [.noName]), base: base)
            return
        }
        entry.place.englishName = tags.kind?.englishName
        entry.place.hasBorrowedName = true
        if id == nil {
            // Dated rows at one spot are one place on several days. Undated ones, such as parking bays, stay apart.
            let isRepeat = reader.record.hasDates && !profile.keepsEveryRecord
            namelessCounts[mark] = isRepeat ? 1 : namelessCounts[mark, default: 0] + 1
            entry.place.id = MadeUpID.ofMapPoint("\(nameOfFile)|\(mark)|\(namelessCounts[mark] ?? 0)")
            entry.place.feedID = entry.place.id
        }
        entries.append(entry)
        reader.note(.namedAfterFile)
    }

    /// The feed's file name as a place name: `Motorcycle parking` for `motorcycle-parking.kml`.
    private var nameOfFile: String {
        let stem = (part ?? Path.name(of: origin.location)).drop { $0 == "." }.prefix { $0 != "." && $0 != "?" }
        let name = CleanText.line(String(stem.map { "-_".contains($0) ? " " : $0 }))
        return name.isEmpty ? "?" : name.capitalizedFirst
    }

    private mutating func entry(id: String, name: String, from reader: inout RecordReader) -> Entry {
        let stated = reader.line(.language).flatMap { Language(rawValue: String($0.lowercased().prefix(2))) }
        let feedLanguage = profile.feedLanguage.map { stated ?? $0 }

        var place = Place(id: id, source: origin.source, lists: [], name: name)
        place.englishName = reader.line(.englishName)
        place.address = reader.address()
        place.coordinate = reader.coordinate()
        place.venue = reader.line(.venue)
        let labels = labels(.categories, from: &reader)
        let finerLabels = self.labels(.subcategories, from: &reader)
        let tags = PlaceTags(reader.texts(.mapKind))
        let labelled = categories(labelled: labels + reader.texts(.folder), finer: finerLabels)
        place.categories = (tags.categories + labelled).uniqued()
        place.lists = lists(from: &reader)
        addDates(to: &place, from: &reader)

        var details = texts(from: &reader, feedLanguage: feedLanguage, stated: stated)
        addContact(to: &details, from: &reader)
        let keywords = reader.texts(.keywords, .lines) + finerLabels + tags.keywords
        details.keywords = keywords.isEmpty ? nil : keywords.uniqued().joined(separator: ", ")
        details.labelled = reader.labelledDetails()
        if place.isDated, details.hours.isEmpty { details.hours = localized(reader.timeOfDay(), nil) }
        details.logo = reader.files(.logo).first
        details.pictures = reader.files(.pictures).uniqued()
        details.document = reader.files(.document).first
        details.credit = profile.credit ?? reader.line(.credit).flatMap { ExportedSummary.isOwnCredit($0) ? nil : $0 }

        var entry = Entry(place: place, details: details, language: feedLanguage)
        entry.mayLackStreetType = profile.omitsStreetTypes
        entry.hasUnreadLocation = place.coordinate == nil && reader.hasUnreadLocation()
        entry.notes = reader.notes()
        entry.isFavorite = reader.isSet(.isFavorite)
        entry.hoursStyle = HoursStyle(isProse: profile.source != nil, isOfSight: place.lists.first == .activities)
        if let fault = profile.mend(&entry, reader.record, labels) { reader.note(fault) }
        return entry
    }

    /// A record with a name and a date is an event, unless it says which list it is in or what kind of shop it is.
    private func addDates(to place: inout Place, from reader: inout RecordReader) {
        let record = reader.record
        guard record.hasDates || place.isDated else { return }
        let mayBeEvent = profile.findsEvents && record.has(.name) && !record.has(.lists) && !record.has(.mapKind)
        guard place.isDated || mayBeEvent else { return reader.note(.datesOfNoEvent) }
        place.dates = reader.dates()
        if !place.isDated, place.dates != nil { place.lists = [.events] }
    }

    /// Reads the description, hours and price, each under its language where that is known.
    private func texts(from reader: inout RecordReader, feedLanguage: Language?, stated: Language?) -> PlaceDetails {
        var details = PlaceDetails()
        details.description.spanish = reader.joined(.spanishDescription, .paragraphs)
        details.description.english = reader.joined(.englishDescription, .paragraphs)
        if let text = reader.joined(.description, .paragraphs) {
            let language = feedLanguage ?? stated ?? Language(guessedFrom: text)
            details.description.fillGaps(from: localized(text, language))
        }
        if let about = reader.joined(.about, .paragraphs) {
            let whole = [about, details.description[.spanish]].compactMap(\.self).uniqued().joined(separator: "\n\n")
            details.description = localized(whole, Language(guessedFrom: whole))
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

    /// A text of unknown language is used for both languages.
    private func localized(_ text: String?, _ language: Language?) -> LocalizedText {
        language.map { LocalizedText(text, in: $0) } ?? LocalizedText(spanish: text, english: text)
    }

    private func labels(_ field: Field, from reader: inout RecordReader) -> [String] {
        profile.hasWholeLabels ? reader.texts(field) : reader.items(field)
    }

    /// A subcategory in `finer` counts only if it is a known category. It then comes first, being more specific.
    private mutating func categories(labelled labels: [String], finer: [String]) -> [Category] {
        let known = finer.compactMap { listCategory(labelled: $0) ?? Category(known: $0) }
        let knownFiner = known.filter { $0.key != "other" }
        return (knownFiner + labels.flatMap { categories(labelled: $0) }).uniqued()
    }

    private mutating func categories(labelled label: String) -> [Category] {
        if let known = categories[label] { return known }
        let own = listCategory(labelled: label) ?? Category(label: profile.categoryKeys[label] ?? label)
        let found = profile.source == nil ? Category.all(tagged: label) : [own].compactMap(\.self)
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

/// What the values of OpenStreetMap's `shop`, `amenity` and the like say of a place.
struct PlaceTags {
    private let values: [String]

    /// Keeps only values written like OpenStreetMap's, such as `ice_cream`. Any other text is ignored.
    init(_ texts: [String]) {
        values = texts.flatMap { $0.split(separator: ";").map(String.init) }.filter { value in
            value != "yes" && value.allSatisfy { ($0.isASCII && $0.isLowercase) || $0 == "_" }
        }
    }

    var isVacant: Bool { values.contains(where: MapKind.vacant.contains) }

    var kind: MapKind? { kinds.first }

    /// A value that `map-kinds.txt` lacks becomes a category of its own.
    var categories: [Category] {
        values.compactMap { value in
            let label = Capitals.sentence(value.folded)
            return Self.kind(of: value)?.category ?? Category(known: label + "s") ?? Category(label: label)
        }
    }

    var keywords: [String] { kinds.flatMap { [$0.spanishName, $0.englishName] } }

    private var kinds: [MapKind] { values.compactMap(Self.kind) }

    private static func kind(of value: String) -> MapKind? {
        MapKind.of(type: "", subtype: value)
    }
}
