/// How a text of opening hours is to be read.
struct HoursStyle: Hashable {
    /// Whether the source always writes hours in words, and never in OpenStreetMap's syntax.
    var isProse = false
    var isOfSight = false
    var isCutOff = false
}

/// A text of opening hours, with how it is to be read.
struct WrittenHours: Hashable {
    let text: String
    let style: HoursStyle
}

/// One place as a feed gave it.
package struct Entry: Equatable, Sendable {
    package var place: Place
    package var details: PlaceDetails
    /// The language of the feed, when its source has a separate feed for each language.
    var language: Language?
    var hoursStyle = HoursStyle()
    /// The hours that other records of this place give, where their texts differ from this one's.
    private(set) var otherHours: [WrittenHours] = []
    var mayLackStreetType = false
    /// What the owner of a list wrote about the place, and whether they had it as a favourite.
    var notes: [String] = []
    var isFavorite = false
    /// Whether the record seems to say where the place is, in a way that was not understood.
    var hasUnreadLocation = false
    private(set) var hasMadeUpID = false
    /// The records of this place in other feeds or on the map. Their ids lead to this entry too.
    private(set) var twins: [Place] = []

    init(place: Place, details: PlaceDetails, language: Language?) {
        self.place = place
        self.details = details
        self.language = language
    }

    var isTranslation: Bool { language == .english }
    var writtenHours: WrittenHours? { details.hours[.spanish].map { WrittenHours(text: $0, style: hoursStyle) } }
    var traits: PlaceTraits { PlaceTraits(place, authors: details.authors) }

    mutating func setMadeUpID(_ id: String) {
        place.id = id
        place.feedID = id
        hasMadeUpID = true
    }
}

extension Entry {
    /// Merges other records of the same place. Lists, categories and dates add up; otherwise the first value wins.
    mutating func merge(_ others: [Entry]) {
        let all = [self] + others
        place.lists = [PlaceList](bits: all.flatMap(\.place.lists).bits)
        place.categories = all.flatMap(\.place.categories).uniqued()
        notes = all.flatMap(\.notes).uniqued()
        details.labelled = Array(all.flatMap(\.details.labelled).uniqued().prefix(Limits.details))
        // Originals' dates win: a translation only repeats them or, if it is an old copy, has stale ones.
        let originals = all.filter { !$0.isTranslation }
        place.dates = EventDates(joining: originals.compactMap(\.place.dates)) ?? all.compactMap(\.place.dates).first
        // The records of a repeated event may each have a time of their own.
        if place.isDated, originals.count > 1 {
            details.hours = LocalizedText(joining: originals.map(\.details.hours), with: "\n")
        }
        for other in others {
            fillGaps(from: other)
        }
        let written = originals.flatMap { [$0.writtenHours].compactMap(\.self) + $0.otherHours }
        otherHours = written.uniqued().filter { $0.text != details.hours[.spanish] }
    }

    /// Merges another feed's record of the place. The map adds only a category that feeds lack, such as pharmacy.
    mutating func absorb(twin: Entry) {
        twins += [twin.place] + twin.twins
        guard twin.place.source != Place.mapSource else {
            place.categories = (place.categories + twin.place.categories.filter(\.isLocal)).uniqued()
            return
        }
        let ownHours = details.hours
        let description = LocalizedText(joining: [details.description, twin.details.description], with: "\n\n")
        merge([twin])
        details.description = description
        if ownHours.isEmpty {
            hoursStyle = twin.hoursStyle
        } else {
            // The twin's English hours would be a translation of different hours, so they are not taken.
            details.hours = ownHours
        }
        let credits = [details.credit, twin.details.credit].compactMap(\.self).uniqued()
        details.credit = credits.isEmpty ? nil : credits.joined(separator: ", ")
    }

    /// Whether merging a twin would pass off a shop's hours as those of the restaurant in its building.
    func clashes(with twin: Entry) -> Bool {
        guard let own = details.hours[.spanish], let other = twin.details.hours[.spanish] else { return false }
        return own != other && (place.trade == .eatery) != (twin.place.trade == .eatery)
    }

    /// Appends the notes to the description, since a guide has no notes. `sourceNotes` keeps them for exports.
    mutating func describeNotes() {
        guard !notes.isEmpty else { return }
        details.sourceNotes = notes.joined(separator: "\n\n")
        let description = details.description
        func withNotes(_ text: String?) -> String { ([text].compactMap(\.self) + notes).joined(separator: "\n\n") }
        details.description =
            description.isEmpty
            ? LocalizedText(spanish: withNotes(nil), english: withNotes(nil))
            : LocalizedText(spanish: description.spanish.map(withNotes), english: description.english.map(withNotes))
    }

    mutating func fillGaps(from other: Entry) {
        if other.isTranslation, other.place.name != place.name { place.englishName = other.place.name }
        place.address = place.address ?? other.place.address
        place.coordinate = place.coordinate ?? other.place.coordinate
        place.venue = place.venue ?? other.place.venue
        for text in [\PlaceDetails.description, \.hours, \.price] {
            details[keyPath: text].fillGaps(from: other.details[keyPath: text])
        }
        for field in [\PlaceDetails.phone, \.email, \.website, \.authors, \.keywords, \.logo, \.document] {
            details[keyPath: field] = details[keyPath: field] ?? other.details[keyPath: field]
        }
        if details.pictures.isEmpty { details.pictures = other.details.pictures }
    }
}

extension LocalizedText {
    /// Joins the distinct texts of each language.
    init(joining texts: [LocalizedText], with separator: String) {
        func joined(_ texts: [String]) -> String? { texts.isEmpty ? nil : texts.uniqued().joined(separator: separator) }
        self.init(spanish: joined(texts.compactMap(\.spanish)), english: joined(texts.compactMap(\.english)))
    }
}
