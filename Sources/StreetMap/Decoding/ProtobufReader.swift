/// A map file or tile that does not follow its format.
package struct MalformedMap: Error, Equatable {
    package init() {}
}

/// Reads the Protocol Buffers wire format, never past the end of its bytes.
struct ProtobufReader {
    enum Payload {
        case number(UInt64)
        case bytes(ArraySlice<UInt8>)
    }

    private let bytes: ArraySlice<UInt8>
    private var position: Int

    init(_ bytes: ArraySlice<UInt8>) {
        self.bytes = bytes
        position = bytes.startIndex
    }

    var isAtEnd: Bool { position == bytes.endIndex }

    mutating func nextField() throws(MalformedMap) -> (number: UInt64, payload: Payload)? {
        guard !isAtEnd else { return nil }
        let key = try varint()
        switch key & 7 {
        case 0: return (key >> 3, .number(try varint()))
        case 1: return (key >> 3, .number(try fixed(length: 8)))
        case 2: return (key >> 3, .bytes(try take(try varint())))
        case 5: return (key >> 3, .number(try fixed(length: 4)))
        default: throw MalformedMap()
        }
    }

    mutating func varint() throws(MalformedMap) -> UInt64 {
        var value: UInt64 = 0
        var shift: UInt64 = 0
        while !isAtEnd, shift < 64 {
            let byte = bytes[position]
            position += 1
            value |= UInt64(byte & 0x7F) << shift
            if byte < 0x80 { return value }
            shift += 7
        }
        throw MalformedMap()
    }

    static func signed(zigzag value: UInt64) -> Int64 {
        Int64(bitPattern: value >> 1) ^ -Int64(value & 1)
    }

    private mutating func fixed(length: UInt64) throws(MalformedMap) -> UInt64 {
        try take(length).reversed().reduce(0) { $0 << 8 | UInt64($1) }
    }

    private mutating func take(_ length: UInt64) throws(MalformedMap) -> ArraySlice<UInt8> {
        guard length <= bytes.endIndex - position else { throw MalformedMap() }
        defer { position += Int(length) }
        return bytes[position..<position + Int(length)]
    }
}
