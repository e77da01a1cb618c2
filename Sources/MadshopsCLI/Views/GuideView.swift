import ShopsCore
import TerminalKit

/// The pictures, documents and map that a guide holds.
struct GuideView {
    let words: Words
    let summary: GuideSummary

    var files: [(String, [Line])] {
        var pictures = [
            summary.pictures == FileTally.none ? words(en: "none", es: "ninguna") : words.tally(summary.pictures)
        ]
        if summary.pictures.missing + summary.documents.missing > 0 {
            pictures.append(
                words(
                    en: "To see which are missing: madshops status --missing",
                    es: "Para ver cuáles faltan: madshops status --missing"))
        }
        if summary.picturesLeftOut > 0 {
            let count = words.number(summary.picturesLeftOut)
            let budget = words.bytes(Limits.coverBudget)
            pictures.append(
                words(
                    en: """
                        \(count) left out, over the budget of \(budget). For all: madshops sync --refresh --images all
                        """,
                    es: """
                        \(count) sin descargar, por el límite de \(budget). Para todas: madshops sync --refresh \
                        --images all
                        """))
        }
        let tiles = words(en: "tiles: ", es: "fragmentos: ") + words.tally(summary.mapParts)
        let map = [
            words.credit(for: summary.mapCredit), summary.mapParts.saved + summary.mapParts.missing > 1 ? tiles : nil,
        ].compactMap { $0 }
        return [
            (words(en: "Pictures", es: "Imágenes"), pictures.map { Line($0) }),
            (
                words(en: "Documents", es: "Documentos"),
                summary.documents == FileTally.none ? [] : [Line(words.tally(summary.documents))]
            ),
            (
                words(en: "Map", es: "Mapa"),
                [Line(map.isEmpty ? words(en: "your own", es: "el tuyo") : map.joined(separator: "; "))]
            ),
        ]
    }
}
