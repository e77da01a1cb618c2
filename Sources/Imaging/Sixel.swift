import CSixel

/// Pictures in DEC's sixel format, through libsixel.
package enum Sixel {
    package static let isAvailable: Bool = csixel_load()
    /// libsixel uses no more colours than these, and with fewer a photo would look worse than in blocks.
    package static let colors: ClosedRange<Int> = 16...256

    /// Returns the whole escape sequence for a picture, or nil if libsixel is missing or fails.
    package static func encode(_ bitmap: Bitmap, colors: Int) -> [UInt8]? {
        guard isAvailable else { return nil }
        var pixels = bitmap.pixels
        var sequence: [UInt8] = []
        let append: csixel_writer = { bytes, count, context in
            context?.assumingMemoryBound(to: [UInt8].self).pointee += UnsafeRawBufferPointer(
                start: bytes, count: Int(count))
            return count
        }
        let isDone = withUnsafeMutablePointer(to: &sequence) {
            csixel_encode(
                &pixels, Int32(clamping: bitmap.width), Int32(clamping: bitmap.height), Int32(clamping: colors), append,
                $0)
        }
        return isDone ? sequence : nil
    }
}
