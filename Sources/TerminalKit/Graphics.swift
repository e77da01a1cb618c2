import Foundation
import Imaging

/// A way of showing a picture pixel for pixel.
package struct Graphics: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case kitty
        case sixel(colors: Int)
    }

    /// The size of one terminal cell, in pixels.
    package struct CellSize: Equatable, Sendable {
        package static let usual: CellSize = CellSize(checkedWidth: 8, height: 16)

        package let width: Int
        package let height: Int

        /// Returns nil for a size that no font has.
        package init?(width: Int, height: Int) {
            guard (2...100).contains(width), (6...200).contains(height) else { return nil }
            self.init(checkedWidth: width, height: height)
        }

        private init(checkedWidth: Int, height: Int) {
            width = checkedWidth
            self.height = height
        }
    }

    /// xterm cuts off a sixel picture beyond this many pixels each way.
    private static let longestSide = 1_000
    private static let sixelBand = 6
    /// The most bytes of payload that kitty's protocol takes in one escape sequence.
    private static let chunkLength = 4_096

    package let kind: Kind
    package var cell: CellSize

    package init(_ kind: Kind, cell: CellSize) {
        self.kind = kind
        self.cell = cell
    }

    /// The most columns and rows that a picture can be shown in.
    package var largest: (columns: Int, rows: Int) {
        kind == .kitty ? (.max, .max) : (Self.longestSide / cell.width, Self.longestSide / cell.height)
    }

    /// Returns the bytes that show a picture at the cursor. A `number` lets a kitty picture be removed later.
    package func showing(_ bitmap: Bitmap, columns: Int, rows: Int, number: Int? = nil) -> [UInt8] {
        let width = columns * cell.width
        let height = rows * cell.height
        if case .sixel(let colors) = kind {
            // Sixel draws in bands of six pixels, and a last band that is cut short would still take its whole height.
            return Sixel.encode(bitmap.filling(width, by: height - height % Self.sixelBand), colors: colors) ?? []
        }
        // The terminal enlarges a picture better than we could, and that saves bytes.
        let scale = min(1, Double(bitmap.width) / Double(width), Double(bitmap.height) / Double(height))
        let sent = bitmap.filling(Int(Double(width) * scale), by: Int(Double(height) * scale))
        let keys =
            "a=T,f=24,s=\(sent.width),v=\(sent.height),c=\(columns),r=\(rows),C=1," + (number.map { "i=\($0)," } ?? "")
        let payload = Array(Data(sent.pixels).base64EncodedData())
        return stride(from: 0, to: payload.count, by: Self.chunkLength).flatMap { start in
            let chunk = payload[start...].prefix(Self.chunkLength)
            return Self.kittyCommand((start == 0 ? keys : "") + "m=\(chunk.endIndex < payload.count ? 1 : 0)", chunk)
        }
    }

    /// `q=2` keeps the terminal from replying.
    static func kittyCommand(_ keys: String, _ payload: ArraySlice<UInt8> = []) -> [UInt8] {
        Array("\u{1B}_G\(keys),q=2;".utf8) + payload + "\u{1B}\\".utf8
    }
}

extension Area {
    /// Returns the largest part of the area, from its top left, that has a picture's proportions. When `graphics` is
    /// nil, a cell is taken to be twice as tall as it is wide.
    package func fitting(_ picture: (width: Int, height: Int), graphics: Graphics?) -> Area {
        let cell = graphics?.cell ?? .usual
        let mostColumns = min(width, graphics?.largest.columns ?? .max)
        let mostRows = min(height, graphics?.largest.rows ?? .max)
        let columnsPerRow = Double(picture.width * cell.height) / Double(max(1, picture.height) * cell.width)
        let columns = min(mostColumns, max(1, Int((Double(mostRows) * columnsPerRow).rounded())))
        let rows = min(mostRows, max(1, Int((Double(columns) / max(columnsPerRow, 0.001)).rounded())))
        return Area(column: column, row: row, width: columns, height: rows)
    }
}
