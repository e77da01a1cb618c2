import ShopsCore
import StreetMap
import TerminalKit

/// A printed map: the framed picture, with its scale, key and credit below.
struct MapSheet {
    let words: Words
    /// The cell that ticks in the frame point at.
    var target: CellPosition?
    /// The map's key, which says what its signs mean.
    var key: [Line] = []
    var remark: String?

    func lines(of painter: MapPainter, guide: Guide) throws -> [Line] {
        let viewport = painter.viewport
        let features = try guide.mapFeatures(for: painter)
        let credit = try guide.mapCredit()
        let width = viewport.columns + 2

        let frame = MapFrame(style: painter.style, columns: viewport.columns, target: target)
        var lines = frame.around(Self.lines(of: painter.paint(features)))
        var caption = [Self.scale(of: viewport, words: words)] + key
        caption += [words.credit(for: credit), remark].compactMap { $0.map { Line($0, Theme.muted) } }
        lines += Self.flowed(caption, width: width)
        if !features.contains(where: \.kind.isStreet) {
            lines += Line(words.noStreets(credit: credit, zoom: viewport.zoom), Theme.muted).wrapped(to: width)
        }
        return lines
    }

    /// Joins the parts into lines, with as many on each line as fit.
    private static func flowed(_ parts: [Line], width: Int) -> [Line] {
        var lines: [Line] = []
        for part in parts {
            if let joined = lines.last.map({ $0 + Line("   ") + part }), joined.width <= width {
                lines[lines.count - 1] = joined
            } else {
                lines += part.wrapped(to: width)
            }
        }
        return lines
    }

    private static func lines(of picture: MapPicture) -> [Line] {
        (0..<picture.rows).map { row in
            var line = Line()
            var style = Style.plain
            for column in 0..<picture.columns {
                let cell = picture[column, row]
                // A blank looks the same in any colour, so it keeps the current style and saves an escape sequence.
                if cell.scalar != " " || style.background != nil || style.isInverse {
                    style = Theme.style(of: cell.ink)
                }
                if let scalar = cell.scalar { line.append(scalar, style) }
            }
            return line
        }
    }

    static func scale(of viewport: Viewport, words: Words) -> Line {
        let bar = ScaleBar(viewport: viewport, widest: max(8, min(20, viewport.columns / 4)))
        let length = bar.metres < 1_000 ? "\(bar.metres) m" : "\(words.number(bar.metres / 1_000)) km"
        return Line("|\(String(repeating: "-", count: bar.columns - 1))| \(length)", Theme.muted)
    }
}
