extension UInt8 {
    @inlinable package var isASCIIDigit: Bool { self &- UInt8(ascii: "0") < 10 }
    @inlinable package var isASCIIAlphanumeric: Bool { isASCIIDigit || (self | 0x20) &- UInt8(ascii: "a") < 26 }
}

extension Collection<UInt8> {
    /// The standard library's `contains` would bring in the regular expression engine.
    @inlinable package func containsRun(_ run: some Collection<UInt8>) -> Bool {
        indices.contains { self[$0...].starts(with: run) }
    }
}

extension [UInt8] {
    /// As `+= text.utf8`, in one copy.
    @inlinable package mutating func append(text: String) {
        var text = text
        text.withUTF8 { append(contentsOf: $0) }
    }
}

extension String {
    /// The same on every run and machine, unlike `hashValue` (64-bit FNV-1a).
    package var stableHash: UInt64 {
        utf8.reduce(0xCBF2_9CE4_8422_2325) { hash, byte in (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
    }

    /// The text between two byte offsets, as far as there is any.
    package func slice(_ range: Range<Int>) -> String {
        var text = self
        return text.withUTF8 { String(decoding: $0.extracting(range.clamped(to: $0.indices)), as: UTF8.self) }
    }

    /// The pieces between an ASCII character, less the empty ones. `split` would work out each grapheme on the way.
    package func pieces(between separator: Unicode.Scalar) -> [String] {
        let mark = UInt8(ascii: separator)
        var text = self
        return text.withUTF8 { bytes in
            var pieces: [String] = []
            var start = 0
            while start < bytes.count {
                let end = bytes[start...].firstIndex(of: mark) ?? bytes.count
                if end > start { pieces.append(String(decoding: bytes.extracting(start..<end), as: UTF8.self)) }
                start = end + 1
            }
            return pieces
        }
    }

    package func replacingBytes(_ range: Range<Int>, with text: String) -> String {
        slice(0..<range.lowerBound) + text + slice(range.upperBound..<Int.max)
    }
}
