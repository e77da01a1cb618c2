import CZlib

package enum Gzip {
    package enum Fault: Error {
        case damaged, tooLarge
    }

    /// The content of a gzip file, or the bytes themselves when they are not one.
    package static func unpacked(_ bytes: [UInt8], limit: Int) throws(Fault) -> [UInt8] {
        guard bytes.count <= limit else { throw .tooLarge }
        guard bytes.starts(with: [0x1F, 0x8B]) else { return bytes }
        return try inflated(bytes[...], windowBits: 16 + MAX_WBITS, limit: limit)
    }

    /// The content of a deflate stream with no wrapper, as a ZIP file has it.
    static func inflated(bare bytes: ArraySlice<UInt8>, limit: Int) throws(Fault) -> [UInt8] {
        try inflated(bytes, windowBits: -MAX_WBITS, limit: limit)
    }

    /// A deflate stream with no wrapper, or nil if zlib has no memory to make one.
    static func deflated(bare bytes: [UInt8]) -> [UInt8]? {
        var size = compressBound(uLong(bytes.count))
        var packed = [UInt8](repeating: 0, count: Int(size))
        guard compress(&packed, &size, bytes, uLong(bytes.count)) == Z_OK else { return nil }
        // zlib's own wrapper is two bytes before the stream and four after it (RFC 1950).
        return Array(packed.prefix(Int(size)).dropFirst(2).dropLast(4))
    }

    private static func inflated(_ bytes: ArraySlice<UInt8>, windowBits: Int32, limit: Int) throws(Fault) -> [UInt8] {
        var input = bytes
        var output: [UInt8] = []
        var status = Z_OK
        var stream = z_stream()
        // zlib keeps the stream's address, so it must not move between calls.
        withUnsafeMutablePointer(to: &stream) { stream in
            status = inflateInit2_(stream, windowBits, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
            defer { inflateEnd(stream) }
            input.withUnsafeMutableBufferPointer { input in
                stream.pointee.next_in = input.baseAddress
                stream.pointee.avail_in = UInt32(clamping: input.count)
                withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 65_536) { chunk in
                    while status == Z_OK, output.count <= limit {
                        stream.pointee.next_out = chunk.baseAddress
                        stream.pointee.avail_out = UInt32(chunk.count)
                        status = inflate(stream, Z_NO_FLUSH)
                        output += chunk.prefix(chunk.count - Int(stream.pointee.avail_out))
                        // A gzip file may have several members, one after another (RFC 1952, 2.2).
                        let hasMore =
                            windowBits > 0 && bytes.suffix(Int(stream.pointee.avail_in)).starts(with: [0x1F, 0x8B])
                        if status == Z_STREAM_END, hasMore { status = inflateReset(stream) }
                    }
                }
            }
        }
        guard output.count <= limit else { throw .tooLarge }
        guard status == Z_STREAM_END else { throw .damaged }
        return output
    }
}
