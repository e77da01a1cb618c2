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
        text.split(separator: " ").map { Line(String($0), pattern.matches(written: $0) ? Theme.highlight : .plain) }
            .joined(separator: Line(" "))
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
        func isBreak(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x0A }
        let earlier = text.utf8[..<start].dropLast()
        let from =
            earlier.dropFirst(max(0, earlier.count - 12)).firstIndex(where: isBreak).map(text.utf8.index(after:))
            ?? (earlier.count <= 12 ? text.startIndex : start)
        let parts = text.utf8[from...].split(maxSplits: 8, whereSeparator: isBreak)
        let shown = parts.prefix(8).map { String(Substring($0)) }.joined(separator: " ")
        return Line(from == text.startIndex ? "" : "…", Theme.muted) + Self.highlighted(shown, pattern)
            + Line(parts.count > 8 ? "…" : "", Theme.muted)
    }
}
