/// One place as a feed gave it.
package struct Entry: Equatable, Sendable {
    package var place: Place
    package var details: PlaceDetails
    /// The language of the feed, where it has a twin in the other.
    var language: Language?
    var areHoursCutOff = false
    var mayLackStreetType = false
    private(set) var hasMadeUpID = false

    init(place: Place, details: PlaceDetails, language: Language?) {
        self.place = place
        self.details = details
        self.language = language
    }

    var isTranslation: Bool { language == .english }
    var traits: PlaceTraits { PlaceTraits(place, authors: details.authors) }

    mutating func go(byMadeUp id: String) {
        place.id = id
        place.feedID = id
        hasMadeUpID = true
    }
}

extension Entry {
    /// Takes in the other records of the same place. Lists, categories and dates add up; of the rest, the first stands.
    mutating func merge(_ others: [Entry]) {
        let all = [self] + others
        place.lists = [PlaceList](bits: all.flatMap(\.place.lists).bits)
        place.categories = all.flatMap(\.place.categories).uniqued()
        // A translation repeats its original's dates, or if it is an old one, has dates that no longer hold.
        let originals = all.filter { !$0.isTranslation }
        place.dates = EventDates(joining: originals.compactMap(\.place.dates)) ?? all.compactMap(\.place.dates).first
        if place.isDated, originals.count > 1 { details.hours = Self.startingTimes(of: originals) }
        for other in others {
            fillGaps(from: other)
        }
    }

    /// The records of a repeated event may each have a time of their own.
    private static func startingTimes(of entries: [Entry]) -> LocalizedText {
        func joined(_ texts: [String]) -> String? { texts.isEmpty ? nil : texts.uniqued().joined(separator: "\n") }
        return LocalizedText(
            spanish: joined(entries.compactMap(\.details.hours.spanish)),
            english: joined(entries.compactMap(\.details.hours.english)))
    }

    private mutating func fillGaps(from other: Entry) {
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
