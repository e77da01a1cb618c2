import CQRCode
import Foundation

/// The square of dark and light modules that spells a text.
package struct QRCode: Sendable {
    package let side: Int
    private let modules: [UInt8]

    /// Returns nil when the text is too long, or libqrencode is not installed.
    package init?(_ text: String) {
        var width: Int32 = 0
        guard let bytes = cqrcode_encode(text, &width) else { return nil }
        defer { free(bytes) }
        side = Int(width)
        modules = Array(UnsafeBufferPointer(start: bytes, count: side * side))
    }

    /// Any position outside the square is light, which gives the code its margin.
    package func isDark(column: Int, row: Int) -> Bool {
        (0..<side).contains(column) && (0..<side).contains(row) && modules[row * side + column] == 1
    }
}
