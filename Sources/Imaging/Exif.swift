/// Phones store a photo as the sensor saw it, with an EXIF tag that says how to turn it.
enum Exif {
    private static let orientationTag = 0x0112
    private static let entryLength = 12

    /// Returns the EXIF orientation, from 1 (upright) to 8. A file without the tag counts as upright.
    static func orientation(of file: [UInt8]) -> Int {
        let block = PictureFormat(of: file) == .png ? block(inPNG: file[...]) : block(inJPEG: file[...])
        return block.flatMap(orientation(inTIFF:)) ?? 1
    }

    /// The EXIF block is in one of the application segments at the start. Each is a marker, a length and a body.
    private static func block(inJPEG file: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
        var rest = file.dropFirst(2)
        while (0xFFE0...0xFFEF).contains(number(rest.prefix(2))) {
            let body = rest.dropFirst(4)
            if body.starts(with: "Exif\0\0".utf8) { return body.dropFirst(6) }
            rest = rest.dropFirst(2 + number(rest.dropFirst(2).prefix(2)))
        }
        return nil
    }

    /// After the signature, each chunk is a length, a type, a body and a checksum.
    private static func block(inPNG file: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
        var rest = file.dropFirst(8)
        while !rest.isEmpty {
            let length = number(rest.prefix(4))
            if rest.dropFirst(4).starts(with: "eXIf".utf8) { return rest.dropFirst(8).prefix(length) }
            rest = rest.dropFirst(length + 12)
        }
        return nil
    }

    private static func orientation(inTIFF block: ArraySlice<UInt8>) -> Int? {
        let isBigEndian = block.first == UInt8(ascii: "M")
        func field(at offset: Int, length: Int) -> Int {
            let bytes = block.dropFirst(offset).prefix(length)
            return isBigEndian ? number(bytes) : number(bytes.reversed())
        }
        let table = field(at: 4, length: 4)
        let entries = (0..<field(at: table, length: 2)).lazy.map { table + 2 + entryLength * $0 }
        let entry = entries.first { field(at: $0, length: 2) == orientationTag }
        return entry.map { field(at: $0 + 8, length: 2) }
    }

    private static func number(_ bytes: some Sequence<UInt8>) -> Int {
        bytes.reduce(0) { $0 << 8 | Int($1) }
    }
}
