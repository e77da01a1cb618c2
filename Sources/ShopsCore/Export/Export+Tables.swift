import OpeningHours

/// GeoJSON and CSV, which have the same fields.
extension Export {
    private static let placeColumns = [
        "id", "name", "category", "address", "latitude", "longitude", "description", "hours", "phone", "email",
        "website", "favorite", "notes", "credit",
    ]
    private static let degreeColumns = ["latitude", "longitude"]

    private var columns: [String] { Self.placeColumns + (items.first?.visit == nil ? [] : ["enter", "leave"]) }

    var geoJSON: JSON {
        let features = items.map { feature(for: $0) }
        return .object([
            ("type", JSON("FeatureCollection")), ("name", JSON(title)), ("attribution", JSON(credit)),
            ("features", .array(features + trackFeatures)),
        ])
    }

    /// RFC 4180, with the byte-order mark that makes a spreadsheet read it as UTF-8.
    var csv: String {
        let rows = items.map { item in
            zip(columns, fields(of: item)).map { column, value in cell(value, in: column) }
        }
        return "\u{FEFF}" + ([columns] + rows).map { $0.joined(separator: separator.rawValue) + "\r\n" }.joined()
    }

    private func cell(_ value: String?, in column: String) -> String {
        guard let value else { return "" }
        if Self.degreeColumns.contains(column) {
            return separator == .semicolon ? String(value.map { $0 == "." ? "," : $0 }) : value
        }
        let text = CleanText.fromUser(value)
        // A spreadsheet would run this as a formula, but shows it as text after an apostrophe.
        let isFormula = text.utf8.first { $0 > 0x20 }.map("=+-@".utf8.contains) == true
        let pieces = text.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false)
        let doubled = pieces.map(String.init).joined(separator: "\"\"")
        return "\"" + (isFormula ? "'" : "") + doubled + "\""
    }

    private func feature(for item: Item) -> JSON {
        let point = item.place.coordinate.map { Self.geometry("Point", Self.position($0)) }
        let named = zip(columns, fields(of: item)).filter { !Self.degreeColumns.contains($0.0) }
        let properties = named.map { column, value in
            (column, column == "favorite" ? JSON(item.isFavorite) : JSON(value))
        }
        return Self.feature(geometry: point ?? .null, properties: .object(properties))
    }

    private var trackFeatures: [JSON] {
        guard !track.isEmpty else { return [] }
        let lines = track.map { JSON.array($0.map(Self.position)) }
        let geometry = Self.geometry("MultiLineString", .array(lines))
        return [Self.feature(geometry: geometry, properties: .object([("name", JSON(title))]))]
    }

    private static func feature(geometry: JSON, properties: JSON) -> JSON {
        .object([("type", JSON("Feature")), ("geometry", geometry), ("properties", properties)])
    }

    private static func geometry(_ type: String, _ coordinates: JSON) -> JSON {
        .object([("type", JSON(type)), ("coordinates", coordinates)])
    }

    private static func position(_ coordinate: Coordinate) -> JSON {
        .array([JSON(degrees: coordinate.longitude), JSON(degrees: coordinate.latitude)])
    }

    /// A value for each of `columns`.
    private func fields(of item: Item) -> [String?] {
        let place = item.place
        let details = item.details
        return [
            place.id, place.name(in: language), place.categories.first?.name(in: language), place.address,
            place.coordinate?.latitude.decimal, place.coordinate?.longitude.decimal, details.description[language],
            details.hours[language], details.phone, details.email, details.website, String(item.isFavorite),
            item.notes.isEmpty ? nil : item.notes.joined(separator: "\n\n"), details.credit ?? credit,
        ] + (item.visit.map { [$0.lowerBound.localISO, $0.upperBound.localISO] } ?? [])
    }
}
