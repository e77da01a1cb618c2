import Platform

/// A JSON value to write. `JSONEncoder` would shuffle keys, leave nulls out, and take longer to start than a command
/// takes to run.
package enum JSON {
    case null
    /// A number or `true` or `false`, as it is to be written.
    case literal(String)
    case string(String)
    case array([JSON])
    case object([(String, JSON)])

    package init(_ text: String?) { self = text.map(JSON.string) ?? .null }
    package init(_ number: Int?) { self = number.map { .literal(String($0)) } ?? .null }
    package init(_ flag: Bool?) { self = flag.map { .literal(String($0)) } ?? .null }
    package init(degrees: Double?) { self = degrees.map { .literal($0.decimal) } ?? .null }
    package init(_ texts: [String]) { self = .array(texts.map(JSON.string)) }

    /// With a line for each member of the outermost arrays and object, and a line feed at the end.
    package var bytes: [UInt8] {
        var bytes: [UInt8] = []
        write(to: &bytes, indent: 0)
        return bytes + [0x0A]
    }

    /// With no `indent`, all on one line.
    private func write(to bytes: inout [UInt8], indent: Int?) {
        func members<Member>(
            _ members: [Member], between brackets: StaticString, _ write: (Member, inout [UInt8]) -> Void
        ) {
            bytes.append(brackets.utf8Start[0])
            for (index, member) in members.enumerated() {
                if index > 0 { bytes += (indent == nil ? ", " : ",").utf8 }
                if let indent { bytes += [0x0A] + repeatElement(0x20, count: indent + 2) }
                write(member, &bytes)
            }
            if let indent, !members.isEmpty { bytes += [0x0A] + repeatElement(0x20, count: indent) }
            bytes.append(brackets.utf8Start[1])
        }
        switch self {
        case .null: bytes += "null".utf8
        case .literal(let text): bytes += text.utf8
        case .string(let text): Self.write(text, to: &bytes)
        case .array(let items): members(items, between: "[]") { $0.write(to: &$1, indent: nil) }
        case .object(let pairs):
            members(pairs, between: "{}") { pair, bytes in
                Self.write(pair.0, to: &bytes)
                bytes += ": ".utf8
                let holdsObjects =
                    if case .array(let items) = pair.1, case .object? = items.first { true } else { false }
                pair.1.write(to: &bytes, indent: holdsObjects ? indent.map { $0 + 2 } : nil)
            }
        }
    }

    private static func write(_ text: String, to bytes: inout [UInt8]) {
        bytes.append(0x22)
        var copy = text
        let isPlain = copy.withUTF8 { !$0.contains { $0 == 0x22 || $0 == 0x5C } } && !text.hasTerminalControl
        if isPlain { bytes += text.utf8 }
        for scalar in (isPlain ? "" : text).unicodeScalars {
            switch scalar.value {
            case 0x22, 0x5C: bytes += [0x5C, UInt8(scalar.value)]
            case 0x0A: bytes += "\\n".utf8
            case 0x20..<0x7F: bytes.append(UInt8(scalar.value))
            case _ where scalar.isTerminalControl:
                bytes += ("\\u" + ("000" + String(scalar.value, radix: 16)).suffix(4)).utf8
            default: bytes += scalar.utf8
            }
        }
        bytes.append(0x22)
    }
}
