import Platform

/// Text being typed, and the cursor in it.
package struct TextField: Equatable, Sendable {
    private var before: String
    private var after = ""

    package init(_ text: String = "") {
        before = text
    }

    package var text: String { before + after }

    /// The text with its cursor, which is drawn as a cell in inverse video.
    package var line: Line {
        let isAtLineEnd = after.isEmpty || after.first == "\n"
        // The cursor uses a no-break space, since a plain space would be swallowed where the line wraps.
        let cursor = isAtLineEnd || after.first == " " ? "\u{A0}" : String(after.prefix(1))
        let rest = isAtLineEnd ? after : String(after.dropFirst())
        return Line(before) + Line(cursor, Style(isInverse: true)) + Line(rest)
    }

    package mutating func insert(_ text: String) {
        before += text
    }

    /// Returns false for a key that is not for editing.
    package mutating func edit(with key: Key) -> Bool {
        switch key {
        case .character(let scalar): before.unicodeScalars.append(scalar)
        case .backspace: _ = before.popLast()
        case .delete: after = String(after.dropFirst())
        case .left: after = (before.popLast().map(String.init) ?? "") + after
        case .right: (before, after) = (before + after.prefix(1), String(after.dropFirst()))
        case .home, .control("a"): (before, after) = ("", text)
        case .end, .control("e"): (before, after) = (text, "")
        case .control("u"): before = ""
        case .control("w"):
            before = String(before.reversed().drop(while: \.isWhitespace).drop { !$0.isWhitespace }.reversed())
        default: return false
        }
        return true
    }
}
