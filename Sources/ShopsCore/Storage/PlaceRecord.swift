import OpeningHours

/// A row of `place`.
struct PlaceRecord {
    var place = Place(id: "", source: "", lists: [], name: "")
    /// The stored form of the place's categories, which `CategoryDAO` reads.
    var categoryKeys: String?
    /// The place's position in the alphabetical order of the English names.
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
            .init(
                "is_closed_down", write: { $0.place.isClosedDown ? 1 : 0 },
                read: { $0.place.isClosedDown = $1.int == 1 }),
            .init(
                "is_position_doubtful", write: { $0.place.isPositionDoubtful ? 1 : 0 },
                read: { $0.place.isPositionDoubtful = $1.int == 1 }),
            .init("english_rank", write: { $0.englishRank }),
        ])

    /// The id in the feed, or nil when it is the same as the place's id.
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
            .init(
                "description_es", write: { $0.details.description.spanish },
                read: { $0.details.description.spanish = $1.optionalText }),
            .init(
                "description_en", write: { $0.details.description.english },
                read: { $0.details.description.english = $1.optionalText }),
            .init(
                "hours_es", write: { $0.details.hours.spanish }, read: { $0.details.hours.spanish = $1.optionalText }),
            .init(
                "hours_en", write: { $0.details.hours.english }, read: { $0.details.hours.english = $1.optionalText }),
            .init(
                "price_es", write: { $0.details.price.spanish }, read: { $0.details.price.spanish = $1.optionalText }),
            .init(
                "price_en", write: { $0.details.price.english }, read: { $0.details.price.english = $1.optionalText }),
            .init("phone", write: { $0.details.phone }, read: { $0.details.phone = $1.optionalText }),
            .init("email", write: { $0.details.email }, read: { $0.details.email = $1.optionalText }),
            .init("website", write: { $0.details.website }, read: { $0.details.website = $1.optionalText }),
            .init("credit", write: { $0.details.credit }, read: { $0.details.credit = $1.optionalText }),
            .init("authors", write: { $0.details.authors }, read: { $0.details.authors = $1.optionalText }),
            .init("keywords", write: { $0.details.keywords }, read: { $0.details.keywords = $1.optionalText }),
            .init("logo", write: { $0.details.logo }, read: { $0.details.logo = $1.optionalText }),
            .init("document", write: { $0.details.document }, read: { $0.details.document = $1.optionalText }),
            .init(
                "source_notes", write: { $0.details.sourceNotes }, read: { $0.details.sourceNotes = $1.optionalText }),
            .init(
                "labelled", write: { $0.details.labelled.stored },
                read: { $0.details.labelled = [LabelledDetail](stored: $1.text) }),
            .init(
                "corrections", write: { $0.details.corrections.map(\.rawValue).joined(separator: " ") },
                read: { $0.details.corrections = $1.text.pieces(between: " ").compactMap(PlacePart.init) }),
            .init(
                "pictures", write: { $0.details.pictures.joined(separator: "\n") },
                read: { $0.details.pictures = $1.text.pieces(between: "\n") }),
        ])
}
