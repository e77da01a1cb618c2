import Platform

/// One line of styled text.
package struct Line: Equatable, Sendable {
    package struct Span: Equatable, Sendable {
        package var text: String
        package var style: Style
        /// Where a click on it leads.
        package var link: String?
    }

    package var spans: [Span]

    package init(_ text: String = "", _ style: Style = .plain, link: String? = nil) {
        spans = text.isEmpty ? [] : [Span(text: text, style: style, link: link)]
    }

    package static func spaces(_ count: Int, _ style: Style = .plain) -> Line {
        let text = String(unsafeUninitializedCapacity: max(0, count)) { buffer in
            buffer.initialize(repeating: 0x20)
            return max(0, count)
        }
        return Line(text, style)
    }

    package var width: Int { spans.reduce(0) { $0 + $1.text.cellWidth } }
    package var isEmpty: Bool { spans.isEmpty }
    package var text: String { spans.map(\.text).joined() }

    package static func + (left: Line, right: Line) -> Line {
        var line = left
        line += right
        return line
    }

    package static func += (left: inout Line, right: Line) {
        left.spans += right.spans
    }

    /// Adds a character, to the last span if that has the same style.
    package mutating func append(_ scalar: Unicode.Scalar, _ style: Style, link: String? = nil) {
        if let last = spans.indices.last, spans[last].style == style, spans[last].link == link {
            spans[last].text.unicodeScalars.append(scalar)
        } else {
            spans.append(Span(text: String(scalar), style: style, link: link))
        }
    }

    package func padded(to width: Int) -> Line {
        self + .spaces(width - self.width)
    }

    /// Exactly this wide.
    package func fitted(to width: Int) -> Line {
        truncated(to: width).padded(to: width)
    }

    package func centered(in width: Int) -> Line {
        (.spaces((width - self.width) / 2) + self).padded(to: width)
    }

    /// The line cut to a width, with an ellipsis where it was cut.
    package func truncated(to width: Int) -> Line {
        guard self.width > width else { return self }
        var line = Line()
        var room = width - 1
        for span in spans where width > 0 {
            for scalar in span.text.unicodeScalars {
                room -= scalar.cellWidth
                line.append(room < 0 ? "…" : scalar, span.style, link: span.link)
                if room < 0 { return line }
            }
        }
        return line
    }

    /// The line broken at spaces and line feeds to fit a width. A longer word is broken where it must be.
    package func wrapped(to width: Int) -> [Line] {
        var glyphs: [(scalar: Unicode.Scalar, span: Int)] = []
        for (index, span) in spans.enumerated() {
            for scalar in span.text.unicodeScalars { glyphs.append((scalar, index)) }
        }
        var lines: [Line] = []
        var start = 0
        repeat {
            var end = start
            var used = 0
            var lastSpace: Int?
            while end < glyphs.count, glyphs[end].scalar != "\n" {
                if glyphs[end].scalar == " ", end > start { lastSpace = end }
                used += glyphs[end].scalar.cellWidth
                if used > width, end > start {
                    end = lastSpace ?? end
                    break
                }
                end += 1
            }
            var line = Line()
            for glyph in glyphs[start..<end] {
                line.append(glyph.scalar, spans[glyph.span].style, link: spans[glyph.span].link)
            }
            lines.append(line)
            start = end < glyphs.count && [" ", "\n"].contains(glyphs[end].scalar) ? end + 1 : end
        } while start < glyphs.count
        return lines
    }

    /// The line wrapped after a prefix, with its later lines indented as far.
    package func hanging(from prefix: Line, width: Int) -> [Line] {
        wrapped(to: width - prefix.width).enumerated().map { index, line in
            index == 0 ? prefix + line : line.isEmpty ? line : .spaces(prefix.width) + line
        }
    }
}

extension [Line] {
    package func joined(separator: Line) -> Line {
        enumerated().reduce(Line()) { $1.offset == 0 ? $1.element : $0 + separator + $1.element }
    }
}
