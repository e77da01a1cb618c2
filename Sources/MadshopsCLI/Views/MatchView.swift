import Platform
import ShopsCore
import TerminalKit

/// Shows why a place matched a search.
struct MatchView {
    let words: Words
    let pattern: SearchPattern
    let guide: Guide
    let notebook: Notebook

    static func highlighted(_ text: String, _ pattern: SearchPattern) -> Line {
        var line = Line()
        var plainStart = text.startIndex
        for word in text.utf8.split(separator: 0x20).map(Substring.init) where pattern.matches(written: word) {
            line += Line(String(text[plainStart..<word.startIndex]))
            line += Line(String(word), Theme.highlight)
            plainStart = word.endIndex
        }
        return line + Line(String(text[plainStart...]))
    }

    func reason(for row: PlaceRow) throws -> Line {
        let place = row.place
        switch row.match {
        case .name, nil:
            return Line(words(en: "name", es: "nombre"), Theme.muted)
        case .category:
            let name = pattern.category(among: place.categories)?.name(in: words.language)
            return Line(words(en: "category: ", es: "categoría: "), Theme.muted) + Line(name ?? "", Theme.highlight)
        case .address:
            return Line(words(en: "address: ", es: "dirección: "), Theme.muted)
                + Self.highlighted(place.address ?? "", pattern)
        case .note:
            return labelled(words(en: "note", es: "nota"), notebook.notes(of: place).map(\.text))
        case .keywords:
            let details = try guide.details(of: place)
            if let line = excerpt(of: details.authors) {
                return Line(words(en: "author: ", es: "autor: "), Theme.muted) + line
            }
            if let line = excerpt(of: place.venue) {
                return Line(words(en: "venue: ", es: "lugar: "), Theme.muted) + line
            }
            return labelled(words(en: "keyword", es: "etiqueta"), [details.keywords])
        case .description:
            let description = try guide.details(of: place).description
            let texts = [description[words.language], description.spanish, description.english]
            return texts.lazy.compactMap(excerpt).first
                ?? Line(words(en: "description", es: "descripción"), Theme.muted)
        }
    }

    private func labelled(_ label: String, _ texts: [String?]) -> Line {
        guard let line = texts.lazy.compactMap(excerpt).first else { return Line(label, Theme.muted) }
        return Line(label + ": ", Theme.muted) + line
    }

    /// The first matching word, with a word before it and a few after.
    private func excerpt(of text: String?) -> Line? {
        guard let text, let start = pattern.firstMatch(in: text) else { return nil }
        let bytes = text.utf8
        let earliest = bytes.index(start, offsetBy: -13, limitedBy: text.startIndex)
        let from =
            earliest.map { bytes[$0..<start].firstIndex { $0 <= 0x20 }.map(bytes.index(after:)) ?? start }
            ?? text.startIndex
        let latest = bytes.index(start, offsetBy: 44, limitedBy: text.endIndex) ?? text.endIndex
        let end = bytes[latest...].firstIndex { $0 <= 0x20 } ?? text.endIndex
        let shown = String(decoding: bytes[from..<end].map { max($0, 0x20) }, as: UTF8.self)
        return Line(from == text.startIndex ? "" : "…", Theme.muted) + Self.highlighted(shown, pattern)
            + Line(end == text.endIndex ? "" : "…", Theme.muted)
    }
}
