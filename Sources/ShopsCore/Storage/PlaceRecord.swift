import OpeningHours

/// A row of `place`.
struct PlaceRecord {
    var place = Place(id: "", source: "", lists: [], name: "")
    /// The stored form of its categories, which `CategoryDAO` reads.
    var categoryKeys: String?
    /// Its position in the alphabetical order of the English names.
    var englishRank = 0

    static let table = RecordTable<PlaceRecord>(
        "place",
        columns: [
            .init("key", write: { $0.place.key }, read: { $0.place.key = $1.int }),
            .init("id", write: { $0.place.id }, read: { $0.place.id = $1.text }),
            .init("feed_id", write: { $0.sharedID }, read: { $0.place.feedID = $1.optionalText ?? $0.place.id }),
            .init("source", write: { $0.place.source }, read: { $0.place.source = $1.text }),
            .init("lists", write: { $0.place.lists.bits }, read: { $0.place.lists = [PlaceList](bits: $1.int) }),
            .init("name", write: { $0.place.name }, read: { $0.place.name = $1.text }),
            .init("english_name", write: { $0.place.englishName }, read: { $0.place.englishName = $1.optionalText }),
            .init("address", write: { $0.place.address }, read: { $0.place.address = $1.optionalText }),
            .init("latitude", write: { $0.place.coordinate?.latitude }, read: { $0.place.coordinate = $1.coordinate }),
            .init("longitude", write: { $0.place.coordinate?.longitude }),
            .init("categories", write: { $0.categoryKeys }, read: { $0.categoryKeys = $1.optionalText }),
            .init("venue", write: { $0.place.venue }, read: { $0.place.venue = $1.optionalText }),
            .init(
                "schedule", write: { $0.place.schedule?.code },
                read: { $0.place.schedule = $1.blob(of: Int16.self).map(Schedule.init(code:)) }),
            .init(
                "dates", write: { $0.place.dates?.code },
                read: { $0.place.dates = $1.blob(of: Int32.self).map(EventDates.init(code:)) }),
            .init(
                "is_highlight", write: { $0.place.isHighlight ? 1 : 0 }, read: { $0.place.isHighlight = $1.int == 1 }),
            .init("english_rank", write: { $0.englishRank }),
        ])

    /// The id in the feed, where the place has had to go by another.
    private var sharedID: String? { place.feedID == place.id ? nil : place.feedID }
}

/// A row of `place_details`.
struct DetailsRecord {
    var key = 0
    var details = PlaceDetails()

    static let table = RecordTable<DetailsRecord>(
        "place_details",
        columns: [
            .init("key", write: { $0.key }, read: { $0.key = $1.int }),
            text("description_es", \.description.spanish),
            text("description_en", \.description.english),
            text("hours_es", \.hours.spanish),
            text("hours_en", \.hours.english),
            text("price_es", \.price.spanish),
            text("price_en", \.price.english),
            text("phone", \.phone),
            text("email", \.email),
            text("website", \.website),
            text("credit", \.credit),
            text("authors", \.authors),
            text("keywords", \.keywords),
            text("logo", \.logo),
            text("document", \.document),
            .init(
                "pictures", write: { $0.details.pictures.joined(separator: "\n") },
                read: { $0.details.pictures = $1.text.utf8.split(separator: 0x0A).map { String(Substring($0)) } }),
        ])

    private static func text(_ name: String, _ field: WritableKeyPath<PlaceDetails, String?> & Sendable)
        -> RecordTable<DetailsRecord>.Column
    {
        .init(name, write: { $0.details[keyPath: field] }, read: { $0.details[keyPath: field] = $1.optionalText })
    }
}
