import Platform

extension JSON {
    /// With a line for each member of the outermost arrays and object, and a line feed at the end.
    package var bytes: [UInt8] {
        var writer = JSONWriter()
        writer.write(self, indent: 0)
        return writer.bytes + "\n".utf8
    }
}

/// `JSONEncoder` would shuffle keys, leave nulls out, and take longer to start than a command takes to run.
private struct JSONWriter {
    private static let step = 2

    var bytes: [UInt8] = []

    /// With no `indent`, all on one line.
    mutating func write(_ value: JSON, indent: Int?) {
        switch value {
        case .null, .unreadable: bytes += "null".utf8
        case .bool(let flag): bytes += String(flag).utf8
        case .number(let text): bytes += text.utf8
        case .string(let text): write(text)
        case .array(let items): write(items, indent: indent)
        case .object(let members): write(members, indent: indent)
        }
    }

    private mutating func write(_ items: [JSON], indent: Int?) {
        bytes.append(UInt8(ascii: "["))
        for (index, item) in items.enumerated() {
            startMember(index, indent: indent)
            write(item, indent: nil)
        }
        if let indent, !items.isEmpty { startLine(indent: indent) }
        bytes.append(UInt8(ascii: "]"))
    }

    private mutating func write(_ members: [(String, JSON)], indent: Int?) {
        bytes.append(UInt8(ascii: "{"))
        for (index, (key, value)) in members.enumerated() {
            startMember(index, indent: indent)
            write(key)
            bytes += ": ".utf8
            let holdsObjects = value.items?.first?.members != nil
            write(value, indent: holdsObjects ? indent.map { $0 + Self.step } : nil)
        }
        if let indent, !members.isEmpty { startLine(indent: indent) }
        bytes.append(UInt8(ascii: "}"))
    }

    private mutating func startMember(_ index: Int, indent: Int?) {
        if index > 0 { bytes.append(UInt8(ascii: ",")) }
        if let indent {
            startLine(indent: indent + Self.step)
        } else if index > 0 {
            bytes.append(UInt8(ascii: " "))
        }
    }

    private mutating func startLine(indent: Int) {
        bytes.append(UInt8(ascii: "\n"))
        bytes += repeatElement(UInt8(ascii: " "), count: indent)
    }

    private mutating func write(_ text: String) {
        var copy = text
        let hasQuoteOrBackslash = copy.withUTF8 { $0.contains { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") } }
        bytes.append(UInt8(ascii: "\""))
        if hasQuoteOrBackslash || text.hasTerminalControl {
            for scalar in text.unicodeScalars { write(scalar) }
        } else {
            bytes += text.utf8
        }
        bytes.append(UInt8(ascii: "\""))
    }

    private mutating func write(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "\"": bytes += #"\""#.utf8
        case "\\": bytes += #"\\"#.utf8
        case "\n": bytes += #"\n"#.utf8
        case " "..."~": bytes.append(UInt8(ascii: scalar))
        case _ where scalar.isTerminalControl:
            let digits = "000" + String(scalar.value, radix: 16)
            bytes += (#"\u"# + digits.suffix(4)).utf8
        default: bytes += scalar.utf8
        }
    }
}
