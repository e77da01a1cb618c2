import OpeningHours

/// GeoJSON and CSV, which have the same fields.
extension Export {
    private static let placeColumns = [
        "id", "name", "category", "address", "latitude", "longitude", "description", "hours", "phone", "email",
        "website", "favorite", "notes", "credit",
    ]

    private var columns: [String] { Self.placeColumns + (items.first?.visit == nil ? [] : ["enter", "leave"]) }

    var geoJSON: JSON {
        let features = items.map { item in
            let point = item.place.coordinate.map {
                JSON.object([
                    ("type", JSON("Point")),
                    ("coordinates", .array([JSON(degrees: $0.longitude), JSON(degrees: $0.latitude)])),
                ])
            }
            let properties = zip(columns, fields(of: item)).filter { !["latitude", "longitude"].contains($0.0) }
                .map { column, value in
                    (column, column == "favorite" ? JSON(item.isFavorite) : JSON(value))
                }
            return JSON.object([
                ("type", JSON("Feature")), ("geometry", point ?? .null), ("properties", .object(properties)),
            ])
        }
        return .object([
            ("type", JSON("FeatureCollection")), ("name", JSON(title)), ("attribution", JSON(credit)),
            ("features", .array(features + trackFeatures)),
        ])
    }

    /// RFC 4180, with the byte-order mark that makes a spreadsheet read it as UTF-8.
    var csv: String {
        let rows = items.map { item in
            zip(columns, fields(of: item)).map { column, value in
                guard let value else { return "" }
                guard column != "latitude", column != "longitude" else {
                    return separator == .semicolon ? String(value.map { $0 == "." ? "," : $0 }) : value
                }
                // A spreadsheet would run this as a formula, but shows it as text after an apostrophe.
                let text = CleanText.fromUser(value)
                let isFormula = text.utf8.first { $0 > 0x20 }.map("=+-@".utf8.contains) == true
                let doubled = text.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false).map(
                    String.init
                ).joined(separator: "\"\"")
                return "\"" + (isFormula ? "'" : "") + doubled + "\""
            }
        }
        return "\u{FEFF}" + ([columns] + rows).map { $0.joined(separator: separator.rawValue) + "\r\n" }.joined()
    }

    private var trackFeatures: [JSON] {
        let lines = track.map { line in
            JSON.array(line.map { .array([JSON(degrees: $0.longitude), JSON(degrees: $0.latitude)]) })
        }
        let geometry = JSON.object([("type", JSON("MultiLineString")), ("coordinates", .array(lines))])
        let properties = JSON.object([("name", JSON(title))])
        return track.isEmpty
            ? [] : [.object([("type", JSON("Feature")), ("geometry", geometry), ("properties", properties)])]
    }

    /// A value for each of `columns`.
    private func fields(of item: Item) -> [String?] {
        let place = item.place
        let details = item.details
        return [
            place.id, place.name(in: language), place.categories.first?.name(in: language), place.address,
            place.coordinate?.latitude.decimal, place.coordinate?.longitude.decimal, details.description[language],
            details.hours[language], details.phone, details.email, details.website, String(item.isFavorite),
            item.notes.isEmpty ? nil : item.notes.map(\.text).joined(separator: "\n\n"), details.credit ?? credit,
        ] + (item.visit.map { [$0.lowerBound.localISO, $0.upperBound.localISO] } ?? [])
    }
}
