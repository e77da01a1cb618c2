import OpeningHours

/// GeoJSON and CSV. They have the same fields as a workbook.
extension Export {
    private static let placeColumns = [
        "id", "name", "category", "address", "latitude", "longitude", "description", "hours", "phone", "email",
        "website", "favorite", "notes", "credit",
    ]
    static let degreeColumns = ["latitude", "longitude"]

    private var usualColumns: [String] { Self.placeColumns + (items.first?.visit == nil ? [] : ["enter", "leave"]) }

    /// The headings, and a row of values for each place. The user's own columns come last. If there are too many, the
    /// rest share one column.
    var table: (columns: [String], rows: [[String?]]) {
        let labels = items.flatMap { $0.details.labelled.map(\.label) }.uniqued()
        let own = Array(labels.filter { !usualColumns.contains($0) }.prefix(Limits.details))
        let hasColumn = Set(own)
        let shared = own.count < labels.count ? ["details"] : []
        let rows = items.map { item in
            let texts = Dictionary(item.details.labelled.map { ($0.label, $0.text) }) { $0 + "\n" + $1 }
            let rest = item.details.labelled.filter { !hasColumn.contains($0.label) }.map(\.line)
            return fields(of: item) + own.map { texts[$0] } + shared.map { _ in rest.joined(separator: "\n") }
        }
        return (usualColumns + own + shared, rows)
    }

    private struct FeatureCollection: Encodable {
        let type = "FeatureCollection"
        let name: String
        let attribution: String
        let features: [Feature]
    }

    private struct Feature: Encodable {
        let type = "Feature"
        @Nullable var geometry: MergedObject?
        let properties: MergedObject
    }

    var geoJSON: some Encodable {
        FeatureCollection(name: title, attribution: credit, features: items.map(feature) + trackFeatures)
    }

    /// The places as CSV (RFC 4180), with the byte-order mark that makes a spreadsheet read it as UTF-8.
    var csv: String {
        let (columns, values) = table
        let header = columns.map { $0.allSatisfy(\.isLetter) ? $0 : cell($0, in: "") }
        let rows = values.map { zip(columns, $0).map { column, value in cell(value, in: column) } }
        return "\u{FEFF}" + ([header] + rows).map { $0.joined(separator: separator.rawValue) + "\r\n" }.joined()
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

    private func feature(for item: Item) -> Feature {
        let texts = zip(usualColumns, fields(of: item)).filter {
            !Self.degreeColumns.contains($0.0) && $0.0 != "favorite"
        }
        return Feature(
            geometry: item.place.coordinate.map { Self.geometry("Point", $0.geoJSONPosition) },
            properties: MergedObject(
                Dictionary(uniqueKeysWithValues: texts), ["favorite": item.isFavorite],
                ["details": item.details.labelled]))
    }

    private var trackFeatures: [Feature] {
        tracks.map { track in
            let geometry = Self.geometry("MultiLineString", track.lines.map { $0.map(\.geoJSONPosition) })
            return Feature(geometry: geometry, properties: MergedObject(["name": track.name]))
        }
    }

    private static func geometry(_ type: String, _ coordinates: some Encodable) -> MergedObject {
        MergedObject(["type": type], ["coordinates": coordinates])
    }

    /// Returns a value for each of the usual columns, in the same order.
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
