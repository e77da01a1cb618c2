import OpeningHours
import Platform

package enum ExportFormat: String, CaseIterable, Sendable {
    case gpx, kml, geojson, csv, html, ics

    package init?(path: String) {
        self.init(rawValue: Path.suffix(of: path) == "json" ? "geojson" : Path.suffix(of: path))
    }

    /// Whether it can hold a place that has no position.
    package var holdsUnplaced: Bool { self != .gpx && self != .kml }
}

/// Some places as a file for another program. It never holds photographs, which their owners do not let us pass on.
package struct Export {
    /// What parts the cells of CSV.
    package enum Separator: String, Sendable {
        case comma = ","
        /// With decimal commas, as a Spanish spreadsheet expects.
        case semicolon = ";"
        case tab = "\t"
    }

    package struct Item {
        package let place: Place
        package let details: PlaceDetails
        package let notes: [String]
        package let isFavorite: Bool
        /// All that there is to read about it, for the formats that have one text for each place.
        package let summary: String
        /// When it is visited, as a stop of a plan.
        package var visit: ClosedRange<Moment>?

        package init(place: Place, details: PlaceDetails, notes: [String], isFavorite: Bool, summary: String) {
            self.place = place
            self.details = details
            self.notes = notes
            self.isFavorite = isFavorite
            self.summary = summary
        }
    }

    package let title: String
    package let credit: String
    let language: Language
    package var items: [Item]
    /// The stretches of a plan that are walked, in order.
    package var track: [[Coordinate]] = []
    package var separator: Separator = .comma

    package init(title: String, credit: String, language: Language, items: [Item]) {
        self.title = title
        self.credit = credit
        self.language = language
        self.items = items
    }

    /// A page has the user's language all through, so it is made elsewhere and only passed on.
    package func bytes(as format: ExportFormat, now: Moment, page: () throws -> Markup) throws -> [UInt8] {
        switch format {
        case .gpx: Array(gpx.utf8)
        case .kml: Array(kml.utf8)
        case .geojson: try JSONOutput.bytes(of: geoJSON)
        case .csv: Array(csv.utf8)
        case .ics: Array(calendar(now: now).utf8)
        case .html: Array(try page().source.utf8)
        }
    }
}

extension PlaceDetails {
    /// The same with a description that is fit to pass on.
    package var withoutSourceNotes: PlaceDetails {
        guard let sourceNotes else { return self }
        let hidden = Set(sourceNotes.pieces(between: "\n"))
        func cleaned(_ text: String?) -> String? {
            let lines = text?.split(separator: "\n", omittingEmptySubsequences: false).map(String.init) ?? []
            let rest = CleanText.fromUser(lines.filter { !hidden.contains($0) }.joined(separator: "\n"))
            return rest.isEmpty ? nil : rest
        }
        var details = self
        details.description = LocalizedText(
            spanish: cleaned(description.spanish), english: cleaned(description.english))
        details.sourceNotes = nil
        return details
    }
}
