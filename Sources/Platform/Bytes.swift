extension UInt8 {
    @inlinable package var isASCIIDigit: Bool { self &- UInt8(ascii: "0") < 10 }
    @inlinable package var isASCIIAlphanumeric: Bool { isASCIIDigit || (self | 0x20) &- UInt8(ascii: "a") < 26 }
}

extension String {
    /// A hash that is the same on every run and machine, unlike `hashValue` (64-bit FNV-1a).
    package var stableHash: UInt64 {
        utf8.reduce(0xCBF2_9CE4_8422_2325) { hash, byte in (hash ^ UInt64(byte)) &* 0x100_0000_01B3 }
    }

    /// Returns the text between two byte offsets, or as much of it as there is.
    package func slice(_ range: Range<Int>) -> String {
        String(decoding: utf8.prefix(range.upperBound).dropFirst(range.lowerBound), as: UTF8.self)
    }

    /// Splits at an ASCII character, and leaves out the empty pieces. It takes half as long as `split` on characters.
    package func pieces(between separator: Unicode.Scalar) -> [String] {
        utf8.split(separator: UInt8(ascii: separator)).map { String(Substring($0)) }
    }

    package func replacingBytes(_ range: Range<Int>, with text: String) -> String {
        slice(0..<range.lowerBound) + text + slice(range.upperBound..<Int.max)
    }
}
