import OpeningHours
import Platform
import ShopsCore
import StreetMap

/// The wording of an export: its title, its credit, and all that there is to read about each place.
struct ExportView {
    private static let mostNamed = 10

    let words: Words
    let guide: Guide
    /// The source of the user's notes, or nil to leave the notes out.
    let notebook: Notebook?

    /// Builds the export of a list. `scope` is nil when the places were chosen one by one with `--place`.
    func export(_ rows: [PlaceRow], in scope: PlaceQuery.Scope?) throws -> Export {
        let items = try rows.map { try item($0) }
        let title = try scope.map { try $0.list.flatMap(guide.title) ?? "Madrid: \(words.title(of: $0))" } ?? "Madrid"
        return Export(title: title, credit: credit(for: items), language: words.language, items: items)
    }

    /// The items are the stops of all the days, in order.
    func export(_ view: TripView, finder: PlaceFinder) throws -> Export {
        var seen: [String: Int] = [:]
        let items = try view.days.flatMap { day in
            try day.plan.stops.map { stop in
                var item = try item(stop, finder: finder)
                let purpose = Self.purpose(of: stop, on: day.plan.day, in: view.trip)
                seen[purpose, default: 0] += 1
                item.purpose = "\(purpose) \(seen[purpose, default: 0])"
                return item
            }
        }
        let streets = words.credit(for: try guide.mapCredit()).map { words(en: " Map: \($0).", es: " Mapa: \($0).") }
        var export = Export(
            title: view.title, credit: credit(for: items) + (streets ?? ""), language: words.language, items: items)
        export.tracks = view.days.compactMap { day in
            let walks = day.plan.routes.flatMap(\.walks).filter { $0.streets.count > 1 }
            return Export.Track(name: day.title, lines: walks.map { $0.streets.map(\.coordinate) })
        }
        return export
    }

    func warning(about omission: Plan.Omission, in view: TripView) -> String {
        words(en: "Left out ", es: "Se queda fuera ") + "\(view.subject(of: omission)): \(words.reason(for: omission))."
    }

    /// Returns the text that identifies a stop's calendar entry from one export to the next. For a shop, that is the
    /// first need it was chosen for, even if that is ticked off, so the entry stays the same when the shop changes.
    private static func purpose(of stop: Plan.Stop, on day: Day, in trip: Trip) -> String {
        guard stop.visit == nil, let errand = stop.errands.first else { return "place \(stop.place.id)" }
        if errand.isMeal { return "need \(errand.need.folded)" + (trip.isForSeveralDays ? " \(day.iso)" : "") }
        let first = trip.request.needs.first { need in
            trip.request.progress.picks(for: need.text).contains { $0.place.key == stop.place.key && !$0.isMeal }
        }
        return "need \((first?.text ?? errand.need).folded)"
    }

    private func item(_ stop: Plan.Stop, finder: PlaceFinder) throws -> Export.Item {
        let times = words.clock(from: stop.enter, to: stop.leave)
        let lead = ([times] + stop.errands.map(\.need) + [words.hours(of: stop)]).joined(separator: " · ")
        let row = finder.row(for: stop.place, query: PlaceQuery(scope: .everything, language: words.language))
        var item = try item(row, lead: lead)
        // A calendar's entry must end after it starts.
        let enter = stop.moments.lowerBound
        item.visit = enter...max(Moment(seconds: enter.seconds + 60), stop.moments.upperBound)
        return item
    }

    private func item(_ row: PlaceRow, lead: String? = nil) throws -> Export.Item {
        let whole = try guide.details(of: row.place)
        var details = whole.withoutSourceNotes
        if notebook == nil { details.labelled = [] }
        if row.place.isClosedDown {
            details.hours = LocalizedText(
                spanish: words.closedDown.capitalizedFirst, english: words.closedDown.capitalizedFirst)
        }
        let notes =
            try notebook.map { try [whole.sourceNotes].compactMap(\.self) + $0.notes(of: row.place).map(\.text) } ?? []
        let summary = [lead, summary(row.place, details, notes)].compactMap(\.self).joined(separator: "\n\n")
        return Export.Item(
            place: row.place, details: details, notes: notes, isFavorite: row.isFavorite, summary: summary)
    }

    func wrote(_ count: Int, to path: String) -> String {
        words(en: "Wrote \(words.places(count)) to \(path).", es: "Has exportado \(words.places(count)) a \(path).")
    }

    func item(atSaved location: Coordinate) -> Export.Item {
        var place = Place(id: "me", source: Place.ownSource, lists: [.mine], name: words.yourLocation)
        place.coordinate = location
        return Export.Item(place: place, details: PlaceDetails(), notes: [], isFavorite: false, summary: "")
    }

    /// Names the things in an export that the user may not want to share, such as their notes and location.
    func privateThings(in export: Export, ends: [PlanRequest.End], location: Coordinate?) -> [String] {
        let notes = export.items.map(\.notes.count).reduce(0, +)
        let hasColumns = export.items.contains { !$0.details.labelled.isEmpty }
        let ownEnds = ends.filter { !$0.reveals(location) && $0.place?.isPersonal == true }.map(\.name).uniqued()
        let things: [String?] = [
            notes > 0
                ? words.count(notes, en: ("of your notes", "of your notes"), es: ("nota tuya", "notas tuyas")) : nil,
            hasColumns ? words(en: "your own columns", es: "tus propias columnas") : nil,
            ends.contains { $0.reveals(location) } || export.items.contains { $0.place.reveals(location) }
                ? words(en: "your saved location", es: "tu ubicación guardada") : nil,
        ]
        return things.compactMap(\.self)
            + ownEnds.map { words(en: "where \(words.quoted($0)) is", es: "la ubicación de \(words.quoted($0))") }
    }

    func holds(_ privateThings: [String], withLocation: Bool) -> String {
        let how =
            withLocation
            ? words(en: "use --no-notes, and not --with-location", es: "usa --no-notes y quita --with-location")
            : words(en: "add --no-notes", es: "añade --no-notes")
        return words(
            en: "It holds \(words.list(privateThings)). For a copy to share, \(how).",
            es: "Contiene \(words.list(privateThings)). Para compartirlo, \(how).")
    }

    var waysLeftOut: String {
        words(
            en: "The way to and from your saved location is left out. To include it, add --with-location.",
            es: "No incluye el camino desde tu ubicación ni la vuelta. Para incluirlos, añade --con-ubicación.")
    }

    var separatorHint: String {
        words(
            en: "If your spreadsheet splits on semicolons, add --separator ';'",
            es: "Si lo vas a abrir con una hoja de cálculo en español, añade --separator ';'")
    }

    func warning(leftOut places: [Place]) -> String {
        let names = places.prefix(Self.mostNamed).map(words.label)
        let opening = words.count(
            places.count,
            en: ("place has no position and was left out: ", "places have no position and were left out: "),
            es: ("lugar no tiene posición y se ha omitido: ", "lugares no tienen posición y se han omitido: "))
        return opening + names.joined(separator: ", ") + (places.count > names.count ? "…" : "")
    }

    private func credit(for items: [Export.Item]) -> String {
        let exported = words(en: "Exported by madshops.", es: "Exportado con madshops.")
        guard !items.isEmpty else { return exported }
        let owners = words.list(items.map { $0.details.credit ?? name(ofSource: $0.place.source) }.uniqued())
        return exported + words(en: " Data: \(owners).", es: " Datos: \(owners).")
    }

    /// Names a source for the credit. A local file is named without its folders, which are private.
    private func name(ofSource source: String) -> String {
        guard source != Place.ownSource else { return words(en: "your own", es: "los tuyos") }
        return source.hasPrefix("/") ? Path.name(of: source) : words.name(of: Source(source))
    }

    private func summary(_ place: Place, _ details: PlaceDetails, _ notes: [String]) -> String {
        let facts: [(String, String?)] = [
            (words(en: "Dates", es: "Fechas"), place.dates.map { words.sentences(for: $0).joined(separator: ". ") }),
            (words(en: "Venue", es: "Lugar"), place.venue),
            (words(en: "Address", es: "Dirección"), place.address),
            (words(en: "Hours", es: "Horario"), details.hours[words.language]),
            (words(en: "Price", es: "Precio"), details.price[words.language]),
            (words(en: "Phone", es: "Teléfono"), details.phone),
            (words.websiteLabel(for: details), details.website),
            (words(en: "Source", es: "Fuente"), details.credit),
        ]
        var paragraphs = (notes + details.labelled.map(\.line)).map { words(en: "Note: ", es: "Nota: ") + $0 }
        paragraphs.append(details.description[words.language] ?? "")
        paragraphs.append(facts.compactMap { label, value in value.map { "\(label): \($0)" } }.joined(separator: "\n"))
        return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}
