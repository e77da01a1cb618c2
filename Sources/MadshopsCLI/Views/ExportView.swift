import Platform
import ShopsCore

/// The wording of an export: its title, its credit, and all that there is to read about each place.
struct ExportView {
    private static let mostNamed = 10

    let words: Words
    let guide: Guide
    let notebook: Notebook

    func export(_ rows: [PlaceRow], in scope: PlaceQuery.Scope) throws -> Export {
        let items = try rows.map { row in
            let details = try guide.details(of: row.place)
            let notes = notebook.notes(of: row.place)
            return Export.Item(
                place: row.place, details: details, notes: notes, isFavorite: row.isFavorite,
                summary: summary(row.place, details, notes))
        }
        let title = try scope.list.flatMap(guide.title) ?? "Madrid: \(words.title(of: scope))"
        return Export(title: title, credit: credit(for: items), language: words.language, items: items)
    }

    func warning(leftOut places: [Place]) -> String {
        let names = places.prefix(Self.mostNamed).map { "\($0.name(in: words.language)) (\($0.id))" }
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

    /// The folders that a file of the user's is in are nobody else's business.
    private func name(ofSource source: String) -> String {
        source.hasPrefix("/") ? Path.name(of: source) : words.name(of: Source(source))
    }

    private func summary(_ place: Place, _ details: PlaceDetails, _ notes: [Note]) -> String {
        let facts: [(String, String?)] = [
            (words(en: "Dates", es: "Fechas"), place.dates.map { words.sentences(for: $0).joined(separator: ". ") }),
            (words(en: "Venue", es: "Lugar"), place.venue),
            (words(en: "Address", es: "Dirección"), place.address),
            (words(en: "Hours", es: "Horario"), details.hours[words.language]),
            (words(en: "Price", es: "Precio"), details.price[words.language]),
            (words(en: "Phone", es: "Teléfono"), details.phone),
            (words(en: "Website", es: "Web"), details.website),
            (words(en: "Source", es: "Fuente"), details.credit),
        ]
        var paragraphs = notes.map { words(en: "Note: ", es: "Nota: ") + $0.text }
        paragraphs.append(details.description[words.language] ?? "")
        paragraphs.append(facts.compactMap { label, value in value.map { "\(label): \($0)" } }.joined(separator: "\n"))
        return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }
}
