import CZlib

/// Reads as much of the ZIP format as a KMZ file needs: stored and deflated members, with no encryption.
struct ZipArchive {
    struct Member {
        let name: String
        fileprivate let method: Int
        fileprivate let checksum: Int
        let packedSize: Int
        fileprivate let headerStart: Int
    }

    private static let memberSignature: [UInt8] = [0x50, 0x4B, 3, 4]
    private static let entrySignature: [UInt8] = [0x50, 0x4B, 1, 2]
    private static let endSignature: [UInt8] = [0x50, 0x4B, 5, 6]
    /// The size of the end record plus the longest comment that can follow it.
    private static let longestEnding = 22 + 65_535
    private static let stored = 0

    private(set) var members: [Member] = []
    private let bytes: [UInt8]

    static func recognises(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: memberSignature)
    }

    /// The offsets are those of PKWARE's APPNOTE, sections 4.3.7, 4.3.12 and 4.3.16.
    init(_ bytes: [UInt8]) throws(Gzip.Fault) {
        self.bytes = bytes
        let ending = bytes.indices.suffix(Self.longestEnding)
        guard let end = ending.last(where: { bytes[$0...].starts(with: Self.endSignature) }) else { throw .damaged }
        var entry = try number(at: end + 16, size: 4)
        for _ in 0..<(try number(at: end + 10, size: 2)) {
            guard try slice(at: entry, size: 4).elementsEqual(Self.entrySignature) else { throw .damaged }
            let name = try slice(at: entry + 46, size: number(at: entry + 28, size: 2))
            members.append(
                Member(
                    name: String(decoding: name, as: UTF8.self), method: try number(at: entry + 10, size: 2),
                    checksum: try number(at: entry + 16, size: 4), packedSize: try number(at: entry + 20, size: 4),
                    headerStart: try number(at: entry + 42, size: 4)))
            let extraSize = try number(at: entry + 30, size: 2)
            let commentSize = try number(at: entry + 32, size: 2)
            entry = name.endIndex + extraSize + commentSize
        }
    }

    func content(of member: Member, limit: Int) throws(Gzip.Fault) -> [UInt8] {
        let nameSize = try number(at: member.headerStart + 26, size: 2)
        let extraSize = try number(at: member.headerStart + 28, size: 2)
        let packed = try slice(at: member.headerStart + 30 + nameSize + extraSize, size: member.packedSize)
        let content = member.method == Self.stored ? Array(packed) : try Gzip.inflated(bare: packed, limit: limit)
        guard content.count <= limit else { throw .tooLarge }
        guard crc32(0, content, UInt32(clamping: content.count)) == member.checksum else { throw .damaged }
        return content
    }

    private func slice(at start: Int, size: Int) throws(Gzip.Fault) -> ArraySlice<UInt8> {
        guard start + size <= bytes.count else { throw .damaged }
        return bytes[start..<start + size]
    }

    /// Reads a little-endian number.
    private func number(at start: Int, size: Int) throws(Gzip.Fault) -> Int {
        try slice(at: start, size: size).reversed().reduce(0) { $0 << 8 | Int($1) }
    }
}
