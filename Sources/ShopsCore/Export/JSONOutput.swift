import Foundation
import Platform

/// Writes JSON for other programs. A property such as `distanceM` becomes the key `distance_m`.
package enum JSONOutput {
    /// Each item of an array has a line of its own. Any other value takes one line.
    package static func bytes(of value: any Encodable) throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        encoder.keyEncodingStrategy = .convertToSnakeCase
        func line(_ value: any Encodable) throws -> String {
            escapingControls(in: String(decoding: try encoder.encode(value), as: UTF8.self))
        }
        guard let items = value as? [any Encodable], !items.isEmpty else { return Array(try (line(value) + "\n").utf8) }
        return Array(try ("[\n  " + items.map(line).joined(separator: ",\n  ") + "\n]\n").utf8)
    }

    /// Escapes the control characters that a terminal obeys. `JSONEncoder` escapes only the ASCII ones.
    private static func escapingControls(in text: String) -> String {
        guard text.hasTerminalControl else { return text }
        return text.unicodeScalars.map { $0.isTerminalControl ? String(format: "\\u%04x", $0.value) : String($0) }
            .joined()
    }
}

/// An optional property that is written as `null` when it is nil, and not left out.
@propertyWrapper
package struct Nullable<Value: Encodable>: Encodable {
    package var wrappedValue: Value?

    package init(wrappedValue: Value?) {
        self.wrappedValue = wrappedValue
    }

    package func encode(to encoder: any Encoder) throws {
        try wrappedValue.encode(to: encoder)
    }
}

extension KeyedEncodingContainer {
    /// Synthesised code picks this overload. Most values are nil or text, and the generic path is slow to find that out.
    package mutating func encode(_ value: Nullable<some Encodable>, forKey key: Key) throws {
        guard let present = value.wrappedValue else { return try encodeNil(forKey: key) }
        if let text = present as? String { try encode(text, forKey: key) } else { try encode(present, forKey: key) }
    }
}

/// Encodes several values as one JSON object that has the members of them all.
package struct MergedObject: Encodable {
    private let parts: [any Encodable]

    package init(_ parts: any Encodable...) {
        self.parts = parts
    }

    package func encode(to encoder: any Encoder) throws {
        for part in parts { try part.encode(to: encoder) }
    }
}
