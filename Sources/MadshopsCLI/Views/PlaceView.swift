import OpeningHours
import Platform
import Routing
import ShopsCore
import TerminalKit

/// All the text about one place, for `show` and the browser.
struct PlaceView {
    /// The width of the longest label and its gap.
    private static let labelWidth = 11

    let words: Words
    let row: PlaceRow
    let details: PlaceDetails
    let notes: [Note]
    private let hours: HoursView
    let metro: MetroNetwork.Station?
    /// The nearest step-free station, when that is not `metro`.
    let stepFreeMetro: MetroNetwork.Station?
    let pace: Pace
    let hasDocument: Bool
    /// What the place sells. It is filled in only when the description is not in the reader's language.
    let goods: [String]
    let origin: Coordinate?
    let now: Moment
    /// The walk from the origin along the streets, when the caller has worked one out.
    var walk: Walk?
    /// The note to mark as chosen.
    var selectedNote: Int?

    init(_ place: Place, guide: Guide, notebook: Notebook, query: PlaceQuery) throws {
        words = Words(language: query.language)
        row = PlaceFinder(guide: guide, notebook: notebook).row(for: place, query: query)
        details = try guide.details(of: place)
        hours = HoursView(row, text: details.hours, now: query.now, words: words)
        notes = try notebook.notes(of: place)
        metro = try place.coordinate.flatMap(guide.nearestMetro)
        stepFreeMetro = try metro?.isStepFree == false ? place.coordinate.flatMap(guide.nearestStepFreeMetro) : nil
        pace = query.pace
        hasDocument = try details.document.map(guide.holds) ?? false
        let isForeign = details.description.language(for: query.language).map { $0 != query.language } ?? false
        goods = isForeign ? try guide.goods(of: place, in: query.language) : []
        origin = query.origin
        now = query.now
    }

    private var place: Place { row.place }
    private var language: Language { words.language }

    /// The kind of a map point, which is stored as its description and says more than its category.
    private var mapKind: String? { place.source == Place.mapSource ? details.description[language] : nil }

    private var ownership: String {
        guard details.corrections.isEmpty else { return words(en: "corrected by you", es: "corregido por ti") }
        return place.isMine ? words(en: "yours", es: "en tus lugares") : ""
    }

    var name: Line {
        Line(place.name(in: language), Theme.title) + (row.isFavorite ? Line(" ") + Theme.star : Line())
    }

    /// What kind of place it is, whether it is the user's, and its id.
    var subtitle: Line {
        let categories = ((place.isHighlight ? [.highlights] : []) + place.categories).map { $0.name(in: language) }
        let kinds = mapKind ?? categories.joined(separator: ", ")
        let facts = [
            Line(kinds, Theme.muted), Line(ownership, Theme.own),
            Line(place.isGone ? words.gone : "", Theme.warning),
            Line("id \(place.id)", Theme.muted),
        ]
        return facts.filter { !$0.isEmpty }.joined(separator: Line(" · ", Theme.muted))
    }

    /// Returns the text under the name and subtitle, address and hours first. An empty line comes before each part.
    func body(width: Int) -> [Line] {
        let parts = [
            essentials(width: width), description(width: width), writtenHours(width: width), contact(width: width),
            labelled(width: width), noteLines(width: width),
        ]
        return parts.filter { !$0.isEmpty }.flatMap { [Line()] + $0 }
    }

    /// Returns how many lines there are from the start of the selected note to the end of the body.
    func linesFromSelectedNote(width: Int) -> Int {
        notes.drop { $0.id != selectedNote }.flatMap { NoteView(words: words, note: $0).lines(width: width) }.count
    }

    /// Returns the fields of a preview: where the place is and when it opens.
    func previewFields(width: Int) -> [Line] {
        essentials(width: width, isBrief: true)
    }

    /// Returns the rest of a preview: the user's own columns and notes, and the description.
    func previewText(width: Int) -> [Line] {
        let parts = [labelled(width: width), noteLines(width: width), description(width: width)]
        return Array(parts.filter { !$0.isEmpty }.joined(separator: [Line()]))
    }

    var credit: Line? {
        let isOld = Source(place.source) == .madridShops
        let age = isOld ? words(en: "; it may date from 2018", es: "; puede ser de 2018") : ""
        return details.credit.map {
            Line(words(en: "Information from \($0)", es: "Información de \($0)") + age, Theme.muted)
        }
    }

    private func description(width: Int) -> [Line] {
        guard let text = details.description[language], mapKind == nil else { return [] }
        let isTranslated = details.description.language(for: language) == language
        let notice = words(
            en: "(This description is only available in Spanish.)",
            es: "(Esta descripción solo está disponible en inglés.)")
        return (isTranslated ? [] : Line(notice, Theme.muted).wrapped(to: width)) + Line(text).wrapped(to: width)
    }

    private func essentials(width: Int, isBrief: Bool = false) -> [Line] {
        let fields: [(String, [Line])] = [
            (words(en: "Authors", es: "Autores"), field(details.authors)),
            (words(en: "Dates", es: "Fechas"), dates),
            (words(en: "Venue", es: "Lugar"), field(place.venue)),
            (words(en: "Address", es: "Dirección"), field(place.address) + positionWarning),
            (words(en: "Hours", es: "Horario"), isBrief ? hours.brief : hours.lines(width: width - Self.labelWidth)),
            (words(en: "Metro", es: "Metro"), stations(isBrief: isBrief)),
            (words(en: "From you", es: "Distancia"), field(way)),
            (words(en: "Sells", es: "Vende"), field(goods.isEmpty || isBrief ? nil : goods.joined(separator: ", "))),
            (words(en: "Corrected", es: "Corregido"), field(isBrief ? nil : corrections)),
        ]
        return FieldList(fields).lines(width: width)
    }

    private func stations(isBrief: Bool) -> [Line] {
        guard let here = place.coordinate else { return [] }
        return [metro, isBrief ? nil : stepFreeMetro].compactMap(\.self).map { station in
            let way = words.way(StraightWalk(from: here, to: station.coordinate, pace: pace))
            // A station that only the map has is of unknown access.
            let access = station.lines.isEmpty || isBrief ? "" : ", " + words.access(of: station)
            return Line("\(words.name(of: station)), \(way)") + Line(access, Theme.muted)
        }
    }

    private var positionWarning: [Line] {
        place.isPositionDoubtful ? [Line(words.doubtfulPosition, Theme.warning)] : []
    }

    private var corrections: String? {
        let parts = details.corrections.filter { $0 != .closure }.map(words.name)
        return parts.isEmpty ? nil : words.list(parts) + words(en: ", by you", es: " (cambios tuyos)")
    }

    private var way: String? {
        guard let origin, let here = place.coordinate else { return nil }
        let straight = StraightWalk(from: origin, to: here, pace: pace)
        guard let walk, !walk.streets.isEmpty else { return words.way(straight) }
        let line = words.distance(straight.metres)
        return words.summary(of: walk) + words(en: "; \(line) in a straight line", es: "; \(line) en línea recta")
    }

    private func writtenHours(width: Int) -> [Line] {
        let text = hours.longText
        guard !text.isEmpty else { return [] }
        return [Line(words(en: "Hours in full", es: "Horario completo"), Theme.title)]
            + text.flatMap { $0.wrapped(to: width) }
    }

    private func contact(width: Int) -> [Line] {
        let mail = details.email.flatMap {
            $0.contains("@") && $0.allSatisfy { $0.isASCII && !" ?&".contains($0) } ? "mailto:" + $0 : nil
        }
        let fields: [(String, [Line])] = [
            (words(en: "Price", es: "Precio"), field(details.price[language])),
            (words(en: "Phone", es: "Teléfono"), field(details.phone)),
            (words(en: "Email", es: "Correo"), field(details.email, link: mail)),
            (words.websiteLabel(for: details), field(details.website, link: details.website)),
            (
                words(en: "Document", es: "Documento"),
                field(hasDocument ? "PDF: madshops open \(shellQuoted(place.id)) document" : nil)
            ),
        ]
        return FieldList(fields).lines(width: width)
    }

    /// The user's own columns. A long heading is not given a column, so that it does not squeeze the others.
    private func labelled(width: Int) -> [Line] {
        guard details.labelled.allSatisfy({ $0.label.cellWidth <= width / 3 }) else {
            return details.labelled.flatMap { (Line($0.label + ": ", Theme.muted) + Line($0.text)).wrapped(to: width) }
        }
        return FieldList(details.labelled.map { ($0.label, [Line($0.text)]) }).lines(width: width)
    }

    private func field(_ value: String?, link: String? = nil) -> [Line] {
        value.map { [Line($0, link == nil ? .plain : Theme.accent, link: link)] } ?? []
    }

    private var dates: [Line] {
        guard let dates = place.dates else { return [] }
        let next = row.nextDay.map { words.shortDate($0, today: now.day) }
        let state = next.map { Line(words(en: "Next: \($0)", es: "Próxima fecha: \($0)")) }
        return [state ?? Line(words(en: "It is over", es: "Ya ha terminado"), Theme.warning)]
            + words.sentences(for: dates).map { Line($0) }
    }

    private func noteLines(width: Int) -> [Line] {
        guard !notes.isEmpty else { return [] }
        return [Line(words(en: "Your notes", es: "Tus notas"), Theme.title)]
            + notes.flatMap { NoteView(words: words, note: $0, isSelected: $0.id == selectedNote).lines(width: width) }
    }
}
