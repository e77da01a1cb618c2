import Platform

package enum ExportFormat: String, CaseIterable, Sendable {
    case gpx, kml, geojson, csv

    package init?(path: String) {
        self.init(rawValue: Path.suffix(of: path) == "json" ? "geojson" : Path.suffix(of: path))
    }

    /// Whether it can hold a place that has no position.
    package var holdsUnplaced: Bool { self == .geojson || self == .csv }
}

/// Some places as a file for another program. It never holds photographs, which their owners do not let us pass on.
package struct Export {
    package struct Item {
        package let place: Place
        package let details: PlaceDetails
        package let notes: [Note]
        package let isFavorite: Bool
        /// All that there is to read about it, for the formats that have one text for each place.
        package let summary: String

        package init(place: Place, details: PlaceDetails, notes: [Note], isFavorite: Bool, summary: String) {
            self.place = place
            self.details = details
            self.notes = notes
            self.isFavorite = isFavorite
            self.summary = summary
        }
    }

    private static let columns = [
        "id", "name", "category", "address", "latitude", "longitude", "description", "hours", "phone", "email",
        "website", "favorite", "notes", "credit",
    ]

    private let title: String
    private let credit: String
    private let language: Language
    private let items: [Item]

    package init(title: String, credit: String, language: Language, items: [Item]) {
        self.title = title
        self.credit = credit
        self.language = language
        self.items = items
    }

    package func bytes(as format: ExportFormat) -> [UInt8] {
        switch format {
        case .gpx: Array(gpx.utf8)
        case .kml: Array(kml.utf8)
        case .geojson: geoJSON.bytes
        case .csv: Array(csv.utf8)
        }
    }

    private var placed: [(item: Item, coordinate: Coordinate)] {
        items.compactMap { item in item.place.coordinate.map { (item, $0) } }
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
        ]
    }

    /// The schema fixes the order of a waypoint's elements.
    private var gpx: String {
        let waypoints = placed.map { item, coordinate in
            "  <wpt lat=\"\(coordinate.latitude.decimal)\" lon=\"\(coordinate.longitude.decimal)\">"
                + element("name", item.place.name(in: language)) + element("cmt", item.place.address)
                + element("desc", item.summary) + element("src", item.details.credit)
                + (item.details.website.map { "<link href=\"\(escaped($0))\"/>" } ?? "")
                + element("type", item.place.categories.first?.name(in: language)) + "</wpt>\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <gpx version="1.1" creator="madshops \(Release.version)" xmlns="http://www.topografix.com/GPX/1/1">
              <metadata>\(element("name", title))\(element("desc", credit))</metadata>
            \(waypoints.joined())</gpx>

            """
    }

    /// Viewers read a KML description as HTML, so its text is escaped once for that and once for the XML.
    private var kml: String {
        func description(_ text: String) -> String {
            element(
                "description",
                escaped(text).split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "<br/>"))
        }
        let placemarks = placed.map { item, coordinate in
            "    <Placemark>" + element("name", item.place.name(in: language)) + element("address", item.place.address)
                + description(item.summary)
                + "<Point><coordinates>\(coordinate.longitude.decimal),\(coordinate.latitude.decimal)</coordinates></Point></Placemark>\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <kml xmlns="http://www.opengis.net/kml/2.2">
              <Document>
                \(element("name", title))\(description(credit))
            \(placemarks.joined())  </Document>
            </kml>

            """
    }

    private var geoJSON: JSON {
        let features = items.map { item in
            let point = item.place.coordinate.map {
                JSON.object([
                    ("type", JSON("Point")),
                    ("coordinates", .array([JSON(degrees: $0.longitude), JSON(degrees: $0.latitude)])),
                ])
            }
            let properties = zip(Self.columns, fields(of: item)).filter { !["latitude", "longitude"].contains($0.0) }
                .map { column, value in
                    (column, column == "favorite" ? JSON(item.isFavorite) : JSON(value))
                }
            return JSON.object([
                ("type", JSON("Feature")), ("geometry", point ?? .null), ("properties", .object(properties)),
            ])
        }
        return .object([
            ("type", JSON("FeatureCollection")), ("name", JSON(title)), ("attribution", JSON(credit)),
            ("features", .array(features)),
        ])
    }

    /// RFC 4180, with the byte-order mark that makes a spreadsheet read it as UTF-8.
    private var csv: String {
        let rows = items.map { item in
            zip(Self.columns, fields(of: item)).map { column, value in
                guard let value, column != "latitude", column != "longitude" else { return value ?? "" }
                // A spreadsheet would run this as a formula, but shows it as text after an apostrophe.
                let text = CleanText.fromUser(value)
                let isFormula = text.utf8.first { $0 > 0x20 }.map("=+-@".utf8.contains) == true
                let doubled = text.unicodeScalars.split(separator: "\"", omittingEmptySubsequences: false).map(
                    String.init
                ).joined(separator: "\"\"")
                return "\"" + (isFormula ? "'" : "") + doubled + "\""
            }
        }
        return "\u{FEFF}" + ([Self.columns] + rows).map { $0.joined(separator: ",") + "\r\n" }.joined()
    }

    private func element(_ name: String, _ text: String?) -> String {
        text.map { $0.isEmpty ? "" : "<\(name)>\(escaped($0))</\(name)>" } ?? ""
    }

    private func escaped(_ text: String) -> String {
        var result = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            case _ where scalar.isTerminalControl && scalar != "\n" && scalar != "\t": break
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
