import Platform

extension JSON {
    /// With a line for each member of the outermost arrays and object, and a line feed at the end.
    package var bytes: [UInt8] {
        var bytes: [UInt8] = []
        write { bytes += $0 }
        return bytes
    }

    /// The same bytes, a piece at a time, so that a long array never has to be held whole.
    package func write(to sink: ([UInt8]) throws -> Void) rethrows {
        var writer = JSONWriter()
        if case .array(let items) = self {
            try writer.write(items, indent: 0) { bytes in
                guard bytes.count >= JSONWriter.pieceSize else { return }
                try sink(bytes)
                bytes.removeAll(keepingCapacity: true)
            }
        } else {
            writer.write(self, indent: 0)
        }
        writer.bytes.append(UInt8(ascii: "\n"))
        try sink(writer.bytes)
    }
}

/// `JSONEncoder` would shuffle keys, leave nulls out, and take longer to start than a command takes to run.
private struct JSONWriter {
    private static let step = 2
    /// Half of what a pipe holds, so that writing one seldom waits for the reader.
    static let pieceSize = 32_768

    var bytes: [UInt8] = []

    /// With no `indent`, all on one line.
    mutating func write(_ value: JSON, indent: Int?) {
        switch value {
        case .null, .unreadable: bytes.append(text: "null")
        case .bool(let flag): bytes.append(text: String(flag))
        case .number(let text): bytes.append(text: text)
        case .string(let text): write(text)
        case .array(let items): write(items, indent: indent) { _ in }
        case .object(let members): write(members, indent: indent)
        }
    }

    mutating func write(_ items: [JSON], indent: Int?, afterEach: (inout [UInt8]) throws -> Void) rethrows {
        bytes.append(UInt8(ascii: "["))
        for (index, item) in items.enumerated() {
            startMember(index, indent: indent)
            write(item, indent: nil)
            try afterEach(&bytes)
        }
        if let indent, !items.isEmpty { startLine(indent: indent) }
        bytes.append(UInt8(ascii: "]"))
    }

    private mutating func write(_ members: [(String, JSON)], indent: Int?) {
        bytes.append(UInt8(ascii: "{"))
        for (index, (key, value)) in members.enumerated() {
            startMember(index, indent: indent)
            write(key)
            bytes.append(text: ": ")
            let holdsObjects = indent != nil && value.items?.first?.members != nil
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
        var text = text
        bytes.append(UInt8(ascii: "\""))
        text.withUTF8 { write(escaping: $0) }
        bytes.append(UInt8(ascii: "\""))
    }

    /// Copies whole the stretches between the characters that may need an escape.
    private mutating func write(escaping utf8: UnsafeBufferPointer<UInt8>) {
        var rest = utf8[...]
        while let stop = rest.firstIndex(where: \.mayNeedEscape) {
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: rest[..<stop]))
            // The first byte of a longer character has a leading one for each of its bytes.
            let character = rest[stop...].prefix(max(1, (~rest[stop]).leadingZeroBitCount))
            for scalar in String(decoding: character, as: UTF8.self).unicodeScalars { write(scalar) }
            rest = rest[character.endIndex...]
        }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: rest))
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

extension UInt8 {
    fileprivate var mayNeedEscape: Bool {
        mayStartTerminalControl || self == UInt8(ascii: "\"") || self == UInt8(ascii: "\\")
    }
}
