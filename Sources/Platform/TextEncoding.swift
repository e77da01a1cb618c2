import Glibc

/// Text files as people save them.
package enum TextEncoding {
    /// Converts UTF-16 or UTF-32, with or without a byte-order mark, to UTF-8. Any other input is taken for UTF-8, in
    /// which each byte that does not fit is Windows-1252 (and so Latin-1), so that a mixed file is read right too.
    package static func utf8(from bytes: [UInt8]) -> [UInt8] {
        var text = wideEncoding(of: bytes).flatMap { convert(bytes, from: $0) } ?? bytes
        if text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
        if (try? UTF8Span(validating: text.span)) != nil { return text }
        return repairing(text)
    }

    private static func wideEncoding(of bytes: [UInt8]) -> String? {
        guard bytes.count >= 4 else { return nil }
        switch (bytes[0], bytes[1], bytes[2], bytes[3]) {
        case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): return "UTF-32LE"
        case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): return "UTF-32BE"
        case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): return "UTF-16LE"
        case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): return "UTF-16BE"
        default: return nil
        }
    }

    private static let windows1252: [[UInt8]] = (0x80...0xFF).map { convert([$0], from: "WINDOWS-1252") ?? [] }

    private static func repairing(_ bytes: [UInt8]) -> [UInt8] {
        var text: [UInt8] = []
        text.reserveCapacity(bytes.count)
        var index = 0
        while index < bytes.count {
            let length = max(1, (~bytes[index]).leadingZeroBitCount)
            let sequence = bytes[index..<min(index + length, bytes.count)]
            if bytes[index] < 0x80 || String(validating: sequence, as: UTF8.self) != nil {
                text += sequence
                index += length
            } else {
                text += windows1252[Int(bytes[index]) - 0x80]
                index += 1
            }
        }
        return text
    }

    private static func convert(_ bytes: [UInt8], from encoding: String) -> [UInt8]? {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }
        var input = bytes
        var output = [UInt8](repeating: 0, count: bytes.count * 3 / 2 + 4)
        var unread = input.count
        var room = output.count
        let result = input.withUnsafeMutableBytes { source in
            output.withUnsafeMutableBytes { target in
                var from = source.baseAddress?.assumingMemoryBound(to: CChar.self)
                var into = target.baseAddress?.assumingMemoryBound(to: CChar.self)
                return iconv(converter, &from, &unread, &into, &room)
            }
        }
        // EINVAL is a last character cut short, which the reader of the text reports better than we could.
        guard result != -1 || errno == EINVAL else { return nil }
        output.removeLast(room)
        return output
    }
}
