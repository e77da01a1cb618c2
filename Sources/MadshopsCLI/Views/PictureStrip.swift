import Imaging
import ShopsCore
import TerminalKit

/// A place's logo and first photo, side by side above its text.
struct PictureStrip {
    static let rows = 12
    private static let logoRows = 10
    private static let gap = 2

    private let logo: [UInt8]?
    private let photo: [UInt8]?
    private let width: Int

    /// Returns nil when the place has neither a logo nor a photo saved.
    init?(_ details: PlaceDetails, guide: Guide, width: Int) throws {
        logo = try details.logo.flatMap(guide.file)
        photo = try guide.storedPictures(of: details).first.flatMap(guide.file)
        self.width = width
        if logo == nil, photo == nil { return nil }
    }

    var halfBlocks: [Line] {
        let logo = logo.flatMap { PictureCodec.decode($0, side: 64) }?.fitting(width / 4, by: 2 * Self.logoRows)
        let indent = logo.map { $0.width + Self.gap } ?? 0
        let photo = photo.flatMap { PictureCodec.decode($0, side: 128) }?.fitting(width - indent, by: 2 * Self.rows)
        let left = logo?.halfBlocks ?? []
        let right = photo?.halfBlocks ?? []
        let lines = (0..<max(left.count, right.count)).map { row in
            let start = row < left.count ? left[row] : Line()
            let end = row < right.count ? right[row] : Line()
            return start.padded(to: indent) + end
        }
        return lines.isEmpty ? [] : lines + [Line()]
    }

    /// Returns the bytes that draw sharp pictures. They make room first, so that nothing scrolls under a picture, and
    /// leave the cursor below the pictures and one empty line.
    func bytes(with graphics: Graphics) -> [UInt8] {
        var pictures: [UInt8] = []
        var column = 0
        var height = 0
        for (file, columns, rows) in [(logo, width / 4, Self.logoRows), (photo, width, Self.rows)] {
            guard let bitmap = file.flatMap({ PictureCodec.decode($0, side: Limits.pictureSide) }) else { continue }
            let room = Area(width: min(columns, width - column), height: rows)
            let area = room.fitting((bitmap.width, bitmap.height), graphics: graphics)
            pictures += "\u{1B}7\u{1B}[\(column + 1)G".utf8
            pictures += graphics.showing(bitmap, columns: area.width, rows: area.height) + "\u{1B}8".utf8
            column += area.width + Self.gap
            height = max(height, area.height + 1)
        }
        guard height > 0 else { return [] }
        let room = String(repeating: "\n", count: height) + "\u{1B}[\(height)A"
        return Array(room.utf8) + pictures + "\u{1B}[\(height)B".utf8
    }
}
