import CPlatform

extension Unicode.Scalar {
    /// The width in terminal cells: 0 for a combining mark, 2 for most East Asian characters and emoji.
    package var cellWidth: Int {
        // Latin, punctuation, box drawing and braille are answered without loading a locale.
        switch value {
        case 0..<0x300, 0x2010...0x2027, 0x2500...0x259F, 0x2800...0x28FF:
            return 1
        default:
            let width = Int(cplatform_cell_width(value))
            return width < 0 ? 1 : width
        }
    }

    /// Whether a terminal would act on this character, or reorder the text around it, instead of showing it.
    package var isTerminalControl: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}

extension UInt8 {
    /// Whether this byte can start the UTF-8 of a character for which `isTerminalControl` is true.
    @inlinable package var mayStartTerminalControl: Bool { self < 0x20 || self == 0x7F || self == 0xC2 || self == 0xE2 }
}

extension UnsafeBufferPointer<UInt8> {
    /// Unlike `contains`, this method never stops early, so the compiler can test many bytes at once.
    fileprivate func anyByte(_ passes: (UInt8) -> Bool) -> Bool {
        reduce(0 as UInt8) { $0 | (passes($1) ? 1 : 0) } != 0
    }
}

extension String {
    /// Whether `isTerminalControl` is true for any character of the text.
    package var hasTerminalControl: Bool {
        var text = self
        return text.withUTF8 { $0.anyByte(\.mayStartTerminalControl) }
            && unicodeScalars.contains { $0.isTerminalControl }
    }

    package var cellWidth: Int {
        var text = self
        // Every character whose UTF-8 starts below 0xCC is Latin, and one cell wide.
        let latin = text.withUTF8 { bytes in
            bytes.anyByte { $0 >= 0xCC } ? nil : bytes.count { !UTF8.isContinuation($0) }
        }
        if let latin { return latin }
        var width = 0
        for scalar in unicodeScalars {
            width += scalar.cellWidth
        }
        return width
    }
}
