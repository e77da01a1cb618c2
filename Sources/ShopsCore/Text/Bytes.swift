extension UInt8 {
    var isASCIIDigit: Bool { self &- UInt8(ascii: "0") < 10 }
    var isASCIIAlphanumeric: Bool { isASCIIDigit || (self | 0x20) &- UInt8(ascii: "a") < 26 }
}

extension Collection<UInt8> {
    /// The standard library's `contains` would bring in the regular expression engine.
    func containsRun(_ run: some Collection<UInt8>) -> Bool {
        indices.contains { self[$0...].starts(with: run) }
    }
}
