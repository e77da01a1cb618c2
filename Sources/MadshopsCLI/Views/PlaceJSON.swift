import ShopsCore

/// Places and notes for other programs. Keys may be added, never changed.
enum PlaceJSON {
    static func object(_ row: PlaceRow, details: PlaceDetails, language: Language, adding more: [(String, JSON)] = [])
        -> JSON
    {
        let place = row.place
        let runs = place.dates?.runs.map { run in
            JSON.object([
                ("from", JSON(run.first?.iso)), ("to", JSON(run.last?.iso)),
                ("weekdays", .array(run.weekdays.days.map { JSON($0.rawValue) })),
            ])
        }
        let change = row.nextChange?.moment.localISO
        let members: [(String, JSON)] = [
            ("id", JSON(place.id)),
            ("source", JSON(place.source)),
            ("lists", .array(place.lists.map { JSON($0.rawValue) })),
            ("name", JSON(place.name(in: language))),
            ("address", JSON(place.address)),
            ("latitude", JSON(degrees: place.coordinate?.latitude)),
            ("longitude", JSON(degrees: place.coordinate?.longitude)),
            ("categories", .array(place.categories.map { JSON($0.key) })),
            ("description", JSON(details.description[language])),
            ("language", JSON(details.description.language(for: language)?.rawValue)),
            ("hours", JSON(details.hours[language])),
            ("open", JSON(row.opening.isOpen)),
            ("distance_m", JSON(row.metres.map { Int($0.rounded()) })),
            ("phone", JSON(details.phone)),
            ("email", JSON(details.email)),
            ("website", JSON(details.website)),
            ("favorite", JSON(row.isFavorite)),
            ("gone", JSON(place.isGone)),
            ("price", JSON(details.price[language])),
            ("venue", JSON(place.venue)),
            ("authors", JSON(details.authors)),
            ("next_date", JSON(row.nextDay?.iso)),
            ("dates", runs.map(JSON.array) ?? .null),
            ("also_on", place.dates.map { JSON($0.extra.map(\.iso)) } ?? .null),
            ("not_on", place.dates.map { JSON($0.excluded.map(\.iso)) } ?? .null),
            ("match", JSON(row.match.map(name))),
            ("score", row.score.map { .number((($0 * 1_000).rounded() / 1_000).decimal) } ?? .null),
            ("closes_at", JSON(row.opening == .open ? change : nil)),
            ("opens_at", JSON(row.opening == .closed ? change : nil)),
            ("usually_open", JSON(row.opening.isUsuallyOpen)),
            ("highlight", JSON(place.isHighlight)),
            ("closed_down", JSON(place.isClosedDown)),
        ]
        return .object(more.isEmpty ? members : members + more)
    }

    static func object(_ note: Note, place: Place, language: Language) -> JSON {
        .object([
            ("id", JSON(note.id)), ("place", JSON(place.id)), ("place_name", JSON(place.name(in: language))),
            ("text", JSON(note.text)),
            ("created_at", JSON(note.createdAt.iso)), ("updated_at", JSON(note.updatedAt.iso)),
            ("latitude", JSON(degrees: note.coordinate?.latitude)),
            ("longitude", JSON(degrees: note.coordinate?.longitude)),
            ("photo", JSON(note.hasPhoto)), ("gone", JSON(place.isGone)),
        ])
    }

    /// Null for a place that only mentions the thing, and when no goods were asked for.
    static func stock(of row: PlaceRow, isForGoods: Bool) -> JSON {
        switch row.fit {
        case .sure where isForGoods: JSON("sure")
        case .likely where isForGoods: JSON("likely")
        default: .null
        }
    }

    private static func name(of field: MatchField) -> String {
        switch field {
        case .name: "name"
        case .category: "category"
        case .keywords: "keywords"
        case .note: "note"
        case .address: "address"
        case .description: "description"
        }
    }
}

extension Place {
    /// The columns of `--plain`, which may only be added to.
    func plainFields(in language: Language) -> [String?] {
        [
            id, name(in: language), categories.first?.name(in: language), address, coordinate?.latitude.decimal,
            coordinate?.longitude.decimal,
        ]
    }
}

extension Notebook.Page {
    /// The columns of `note list --plain`, which may only be added to.
    func plainFields(in language: Language) -> [String?] {
        [String(note.id), place.id, place.name(in: language), note.createdAt.iso, note.text]
    }
}
