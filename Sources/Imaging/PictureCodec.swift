import CImaging
import Glibc

/// Reads JPEG and PNG files, and writes JPEG.
package enum PictureCodec {
    /// Decoding more would take hundreds of megabytes.
    package static let pixelLimit: Int = 50_000_000

    /// The size that a file declares, without decoding it.
    package static func size(of file: [UInt8]) -> (width: Int, height: Int)? {
        let header = read(file, wantedSide: 0)
        return header.width > 0 && header.height > 0 ? (Int(header.width), Int(header.height)) : nil
    }

    /// The picture upright, with neither side over `side`. Nil if it is damaged, too large or of another type.
    package static func decode(_ file: [UInt8], side: Int) -> Bitmap? {
        guard let size = size(of: file), size.width * size.height <= pixelLimit else { return nil }
        let decoded = read(file, wantedSide: Int32(clamping: max(1, side)))
        guard let pixels = decoded.pixels else { return nil }
        defer { free(pixels) }
        let width = Int(decoded.width)
        let height = Int(decoded.height)
        let copy = Array(UnsafeBufferPointer(start: pixels, count: width * height * 3))
        guard let bitmap = Bitmap(width: width, height: height, pixels: copy) else { return nil }
        return (max(width, height) > side ? bitmap.fitting(side, by: side) : bitmap).oriented(orientation(of: file))
    }

    package static func jpeg(from bitmap: Bitmap) -> [UInt8]? {
        var length: UInt = 0
        let width = Int32(clamping: bitmap.width)
        let height = Int32(clamping: bitmap.height)
        guard let file = cimaging_write_jpeg(bitmap.pixels, width, height, 82, &length) else { return nil }
        defer { free(file) }
        return Array(UnsafeBufferPointer(start: file, count: Int(length)))
    }

    private static func read(_ file: [UInt8], wantedSide: Int32) -> cimaging_bitmap {
        switch PictureFormat(of: file) {
        case .jpeg: cimaging_read_jpeg(file, file.count, wantedSide)
        case .png: cimaging_read_png(file, file.count, wantedSide)
        default: cimaging_bitmap()
        }
    }

    /// Phones store a photo as the sensor saw it, with an EXIF tag that says how to turn it.
    private static func orientation(of file: [UInt8]) -> Int {
        func number(at offset: Int, length: Int, bigEndian: Bool = true) -> Int {
            let bytes = Array(file.dropFirst(offset).prefix(length))
            return (bigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
        }
        var segment = 2
        while (0xFFE0...0xFFEF).contains(number(at: segment, length: 2)) {
            if file.dropFirst(segment + 4).starts(with: "Exif".utf8) {
                let header = segment + 10
                let bigEndian = number(at: header, length: 1) == UInt8(ascii: "M")
                let table = header + number(at: header + 4, length: 4, bigEndian: bigEndian)
                let entry = (0..<number(at: table, length: 2, bigEndian: bigEndian)).lazy
                    .map { table + 2 + 12 * $0 }
                    .first { number(at: $0, length: 2, bigEndian: bigEndian) == 0x0112 }
                return entry.map { number(at: $0 + 8, length: 2, bigEndian: bigEndian) } ?? 1
            }
            segment += 2 + number(at: segment + 2, length: 2)
        }
        return 1
    }
}
