import Platform

/// A JSON value, as it was read from a feed.
enum JSON: Sendable {
    case null
    case bool(Bool)
    /// The number is kept as it was written, so that no digit of a long id is lost.
    case number(String)
    case string(String)
    case array([JSON])
    /// The members are in the order of the text.
    case object([(String, JSON)])
    /// A number or string that breaks the rules, such as half of a surrogate pair. The rest of the text is still read.
    case unreadable

    init(_ text: String?) { self = text.map(JSON.string) ?? .null }

    var members: [(key: String, value: JSON)]? {
        if case .object(let members) = self { members } else { nil }
    }

    var items: [JSON]? {
        if case .array(let items) = self { items } else { nil }
    }

    var text: String? {
        if case .string(let text) = self { text } else { nil }
    }

    var double: Double? {
        if case .number(let text) = self { Double(text) } else { nil }
    }

    var int: Int? { double.flatMap { Int(exactly: $0) } }

    /// An object's first member with this key.
    subscript(key: String) -> JSON? {
        members?.first { $0.key == key }?.value
    }
}

/// Decodes string and number tokens as RFC 8259 defines them. Each function returns nil for an invalid token.
enum JSONScalar {
    private static let backslash = UInt8(ascii: "\\")

    static func string(from token: ArraySlice<UInt8>) -> String? {
        var rest = token.dropFirst().dropLast()
        guard rest.contains(backslash) else { return String(decoding: rest, as: UTF8.self) }
        var text: [UInt8] = []
        text.reserveCapacity(rest.count)
        while let byte = rest.popFirst() {
            guard byte == backslash else {
                text.append(byte)
                continue
            }
            guard let scalar = escape(takenFrom: &rest) else { return nil }
            UTF8.encode(scalar) { text.append($0) }
        }
        return String(decoding: text, as: UTF8.self)
    }

    static func number(from token: ArraySlice<UInt8>) -> String? {
        // `Double.init` alone would also accept `-inf`, hexadecimal and leading zeros.
        guard token.allSatisfy({ $0.isASCIIDigit || "+-.eE".utf8.contains($0) }) else { return nil }
        let whole = token.drop { $0 == UInt8(ascii: "-") }.prefix(while: \.isASCIIDigit)
        guard whole.count == 1 || whole.first.map({ $0 != UInt8(ascii: "0") }) == true else { return nil }
        let text = String(decoding: token, as: UTF8.self)
        return Double(text)?.isFinite == true ? text : nil
    }

    /// Decodes the escape that follows a backslash.
    private static func escape(takenFrom rest: inout ArraySlice<UInt8>) -> Unicode.Scalar? {
        guard let letter = rest.popFirst().map(Unicode.Scalar.init) else { return nil }
        return switch letter {
        case "\"", "\\", "/": letter
        case "n": "\n"
        case "r": "\r"
        case "t": "\t"
        case "b": "\u{8}"
        case "f": "\u{C}"
        case "u": scalar(takenFrom: &rest)
        default: nil
        }
    }

    /// Decodes one UTF-16 code unit, or the two of a surrogate pair.
    private static func scalar(takenFrom rest: inout ArraySlice<UInt8>) -> Unicode.Scalar? {
        guard let lead = codeUnit(takenFrom: &rest) else { return nil }
        guard UTF16.isLeadSurrogate(lead) else { return Unicode.Scalar(lead) }
        guard rest.starts(with: #"\u"#.utf8) else { return nil }
        rest.removeFirst(2)
        guard let trail = codeUnit(takenFrom: &rest) else { return nil }
        return String(validating: [lead, trail], as: UTF16.self)?.unicodeScalars.first
    }

    private static func codeUnit(takenFrom rest: inout ArraySlice<UInt8>) -> UInt16? {
        let digits = rest.prefix(4)
        rest.removeFirst(digits.count)
        guard digits.count == 4, digits.allSatisfy(\.isASCIIAlphanumeric) else { return nil }
        return UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
    }
}
