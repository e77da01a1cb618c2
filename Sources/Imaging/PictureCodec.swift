import CImaging
import Foundation

/// Reads JPEG and PNG files, and writes JPEG.
package enum PictureCodec {
    /// The most pixels that a file may have, since decoding more would take hundreds of megabytes. A JPEG is scaled
    /// down as it is decoded, so its limit is far higher: phones take photos of 200 million pixels.
    private static let pixelLimits: [PictureFormat: Int] = [.jpeg: 256_000_000, .png: 64_000_000]

    /// Returns the size that a file declares, once turned upright, without decoding its pixels.
    package static func size(of file: [UInt8]) -> (width: Int, height: Int)? {
        let header = read(file, wantedSide: 0)
        guard header.width > 0, header.height > 0 else { return nil }
        let isTurned = (5...8).contains(Exif.orientation(of: file))
        return isTurned ? (Int(header.height), Int(header.width)) : (Int(header.width), Int(header.height))
    }

    /// Returns the picture upright, with neither side over `side` pixels. Returns nil if the file is damaged, too
    /// large, or neither JPEG nor PNG.
    package static func decode(_ file: [UInt8], side: Int) -> Bitmap? {
        let limit = PictureFormat(of: file).flatMap { pixelLimits[$0] } ?? 0
        guard let size = size(of: file), size.width * size.height <= limit else { return nil }
        let decoded = read(file, wantedSide: Int32(clamping: max(1, side)))
        guard let pixels = decoded.pixels else { return nil }
        defer { free(pixels) }
        let width = Int(decoded.width)
        let height = Int(decoded.height)
        let copy = Array(UnsafeBufferPointer(start: pixels, count: width * height * 3))
        guard let bitmap = Bitmap(width: width, height: height, pixels: copy) else { return nil }
        return (max(width, height) > side ? bitmap.fitting(side, by: side) : bitmap).oriented(
            Exif.orientation(of: file))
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
}

/// The type of a picture file, known from its first bytes. Only JPEG and PNG can be decoded.
package enum PictureFormat: String, Sendable {
    case jpeg = "jpg"
    case png, gif, webp, heic, avif, svg

    package init?(of bytes: [UInt8]) {
        func has(_ mark: String, at offset: Int = 0) -> Bool { bytes.dropFirst(offset).starts(with: mark.utf8) }
        if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if bytes.first == 0x89, has("PNG\r\n", at: 1) {
            self = .png
        } else if has("GIF87a") || has("GIF89a") {
            self = .gif
        } else if has("RIFF"), has("WEBP", at: 8) {
            self = .webp
        } else if has("ftypavif", at: 4) {
            self = .avif
        } else if has("ftyphei", at: 4) || has("ftypmif1", at: 4) {
            self = .heic
        } else if has("<svg") || (has("<?xml") && (0..<200).contains { has("<svg", at: $0) }) {
            self = .svg
        } else {
            return nil
        }
    }
}
