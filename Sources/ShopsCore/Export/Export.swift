import OpeningHours
import Platform

package enum ExportFormat: String, CaseIterable, Sendable {
    case gpx, kml, geojson, csv, xlsx, html, ics

    package init?(path: String) {
        self.init(rawValue: Path.suffix(of: path) == "json" ? "geojson" : Path.suffix(of: path))
    }

    /// Whether the format can hold a place that has no position.
    package var holdsUnplaced: Bool { self != .gpx && self != .kml }
}

/// Writes places as a file for another program. Photographs are left out, as their owners do not let us pass them on.
package struct Export {
    /// The character between the cells of a CSV file.
    package enum Separator: String, Sendable {
        case comma = ","
        /// This also gives coordinates decimal commas, as a Spanish spreadsheet expects.
        case semicolon = ";"
        case tab = "\t"
    }

    package struct Item {
        package let place: Place
        package let details: PlaceDetails
        package let notes: [String]
        package let isFavorite: Bool
        /// Everything there is to read about the place, for the formats that have only one text for each place.
        package let summary: String
        /// The time of the visit, when the place is a stop of a plan.
        package var visit: ClosedRange<Moment>?
        /// What the stop is for, in a text that stays the same however the plan is ordered or worded.
        package var purpose: String = ""

        package init(place: Place, details: PlaceDetails, notes: [String], isFavorite: Bool, summary: String) {
            self.place = place
            self.details = details
            self.notes = notes
            self.isFavorite = isFavorite
            self.summary = summary
        }
    }

    package struct Track {
        let name: String
        /// The stretches that are walked, in order.
        let lines: [[Coordinate]]

        /// Fails when nothing is walked along known streets.
        package init?(name: String, lines: [[Coordinate]]) {
            guard !lines.isEmpty else { return nil }
            self.name = name
            self.lines = lines
        }
    }

    package let title: String
    package let credit: String
    let language: Language
    package var items: [Item]
    /// A track for each day of a plan.
    package var tracks: [Track] = []
    /// The name of the saved plan, and a number that rises with every edit of it.
    package var plan: (name: String, revision: Int)?
    package var separator: Separator = .comma

    package init(title: String, credit: String, language: Language, items: [Item]) {
        self.title = title
        self.credit = credit
        self.language = language
        self.items = items
    }

    /// The caller makes the HTML in `page`, because a page is worded in the user's language all through.
    package func bytes(as format: ExportFormat, now: Moment, page: () throws -> Markup) throws -> [UInt8] {
        switch format {
        case .gpx: Array(gpx.utf8)
        case .kml: Array(kml.utf8)
        case .geojson: try JSONOutput.bytes(of: geoJSON)
        case .csv: Array(csv.utf8)
        case .xlsx: workbook
        case .ics: Array(calendar(now: now).utf8)
        case .html: Array(try page().source.utf8)
        }
    }
}

extension PlaceDetails {
    /// A copy without the source's own notes, which are also removed from the description, so that it can be shared.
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
