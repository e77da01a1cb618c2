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
