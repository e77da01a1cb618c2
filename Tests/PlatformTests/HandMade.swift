/// Pictures that our own encoder cannot write, put together from the JPEG and PNG specifications.
enum HandMade {
    /// Every sample is 128: each block is two bits, "no change" and "nothing more". With a transform, it has four inks.
    static func greyJPEG(width: Int, height: Int, adobeTransform: UInt8? = nil) -> [UInt8] {
        func segment(_ marker: UInt8, _ body: [UInt8]) -> [UInt8] {
            [0xFF, marker] + bigEndian(body.count + 2, length: 2) + body
        }
        let components = Array(1...(adobeTransform == nil ? 1 : 4) as ClosedRange<UInt8>)
        let oneCode: [UInt8] = [1] + Array(repeating: 0, count: 16)
        let size = bigEndian(height, length: 2) + bigEndian(width, length: 2)
        let blocks = components.count * (width / 8) * (height / 8)

        var file: [UInt8] = [0xFF, 0xD8]
        if let adobeTransform { file += segment(0xEE, "Adobe".utf8 + [0, 100, 0, 0, 0, 0, adobeTransform]) }
        file += segment(0xDB, [0] + Array(repeating: 1, count: 64))
        file += segment(0xC0, [8] + size + [UInt8(components.count)] + components.flatMap { [$0, 0x11, 0] })
        file += segment(0xC4, [0x00] + oneCode) + segment(0xC4, [0x10] + oneCode)
        file += segment(0xDA, [UInt8(components.count)] + components.flatMap { [$0, 0] } + [0, 63, 0])
        return file + Array(repeating: 0, count: blocks / 4) + [0xFF, 0xD9]
    }

    /// One row of grey, stored without compression.
    static func greyPNG(row: [UInt8], bits: Int, exif: [UInt8]? = nil) -> [UInt8] {
        func chunk(_ type: String, _ body: [UInt8]) -> [UInt8] {
            bigEndian(body.count, length: 4) + type.utf8 + body + bigEndian(crc(of: type.utf8 + body), length: 4)
        }
        let data = [0] + row
        let stored: [UInt8] = [0x78, 0x01, 1, UInt8(data.count), 0, ~UInt8(data.count), 0xFF]
        let size = bigEndian(row.count * 8 / bits, length: 4) + bigEndian(1, length: 4)

        var file: [UInt8] = [0x89] + "PNG\r\n\u{1A}\n".utf8
        file += chunk("IHDR", size + [UInt8(bits), 0, 0, 0, 0])
        if let exif { file += chunk("eXIf", exif) }
        file += chunk("IDAT", stored + data + bigEndian(adler(of: data), length: 4))
        return file + chunk("IEND", [])
    }

    private static func bigEndian(_ value: Int, length: Int) -> [UInt8] {
        (0..<length).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }

    private static func crc(of bytes: [UInt8]) -> Int {
        var remainder = UInt32.max
        for byte in bytes {
            remainder ^= UInt32(byte)
            for _ in 0..<8 { remainder = remainder >> 1 ^ (remainder & 1) * 0xEDB8_8320 }
        }
        return Int(~remainder)
    }

    private static func adler(of bytes: [UInt8]) -> Int {
        var low = 1
        var high = 0
        for byte in bytes {
            low += Int(byte)
            high += low
        }
        return high << 16 | low
    }
}
