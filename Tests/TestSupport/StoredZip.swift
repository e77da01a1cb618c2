/// Writes a ZIP file with no compression.
package enum StoredZip {
    package static func bytes(of members: [(name: String, content: [UInt8])]) -> [UInt8] {
        var body: [UInt8] = []
        var directory: [UInt8] = []
        for (name, content) in members {
            let sizes = [checksum(of: content), content.count, content.count].flatMap { number($0, size: 4) }
            let common = zeros(10) + sizes + number(name.utf8.count, size: 2) + zeros(2)
            directory += [[0x50, 0x4B, 1, 2], zeros(2), common, zeros(10), number(body.count, size: 4)].joined()
            directory += name.utf8
            body += [[0x50, 0x4B, 3, 4], common, Array(name.utf8), content].joined()
        }
        let count = number(members.count, size: 2)
        let ending = [
            [0x50, 0x4B, 5, 6], zeros(4), count, count, number(directory.count, size: 4), number(body.count, size: 4),
        ]
        return body + directory + ending.joined() + zeros(2)
    }

    private static func checksum(of bytes: [UInt8]) -> Int {
        let sum = bytes.reduce(UInt32.max) { sum, byte in
            (0..<8).reduce(sum ^ UInt32(byte)) { value, _ in value >> 1 ^ (value & 1 == 1 ? 0xEDB8_8320 : 0) }
        }
        return Int(~sum)
    }

    private static func zeros(_ count: Int) -> [UInt8] {
        Array(repeating: 0, count: count)
    }

    private static func number(_ value: Int, size: Int) -> [UInt8] {
        (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}
