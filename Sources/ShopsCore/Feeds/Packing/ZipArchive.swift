import CZlib

/// Reads and writes ZIP files whose members are stored or deflated. The offsets are those of PKWARE's APPNOTE, 4.3.
struct ZipArchive {
    struct Member {
        let name: String
        /// Whether it has a password, or is packed in a way that zlib does not know.
        let isLocked: Bool
        let packedSize: Int
        fileprivate let method: Int
        fileprivate let checksum: Int
        fileprivate let headerStart: Int
    }

    private static let memberSignature: [UInt8] = [0x50, 0x4B, 3, 4]
    private static let entrySignature: [UInt8] = [0x50, 0x4B, 1, 2]
    private static let endSignature: [UInt8] = [0x50, 0x4B, 5, 6]
    private static let zip64LocatorSignature: [UInt8] = [0x50, 0x4B, 6, 7]
    /// The size of the end record plus the longest comment that can follow it.
    private static let longestEnding = 22 + 65_535
    /// A field with this value has its real one in the entry's zip64 block.
    private static let overflowed = 0xFFFF_FFFF
    private static let stored = 0
    private static let deflated = 8

    private(set) var members: [Member] = []
    private var positions: [String: Int] = [:]
    private let bytes: [UInt8]

    static func recognises(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: memberSignature) || bytes.starts(with: endSignature)
    }

    init(_ bytes: [UInt8]) throws(Gzip.Fault) {
        self.bytes = bytes
        let (start, count) = try directory()
        var entry = start
        while members.count < count {
            let (member, end) = try member(at: entry)
            positions[member.name] = members.count
            members.append(member)
            entry = end
        }
    }

    func member(named name: String) -> Member? {
        positions[name].map { members[$0] }
    }

    func content(of member: Member, limit: Int) throws(Gzip.Fault) -> [UInt8] {
        let nameSize = try number(at: member.headerStart + 26, size: 2)
        let extraSize = try number(at: member.headerStart + 28, size: 2)
        let packed = try slice(at: member.headerStart + 30 + nameSize + extraSize, size: member.packedSize)
        let content = member.method == Self.stored ? Array(packed) : try Gzip.inflated(bare: packed, limit: limit)
        guard content.count <= limit else { throw .tooLarge }
        guard Self.checksum(of: content) == member.checksum else { throw .damaged }
        return content
    }

    /// Returns where the first entry is, and how many there are.
    private func directory() throws(Gzip.Fault) -> (start: Int, count: Int) {
        let ending = bytes.indices.suffix(Self.longestEnding)
        guard let end = ending.last(where: { bytes[$0...].starts(with: Self.endSignature) }) else { throw .damaged }
        let locator = end - 20
        guard locator >= 0, bytes[locator...].starts(with: Self.zip64LocatorSignature) else {
            return try (number(at: end + 16, size: 4), number(at: end + 10, size: 2))
        }
        let zip64End = try number(at: locator + 8, size: 8)
        return try (number(at: zip64End + 48, size: 8), number(at: zip64End + 32, size: 8))
    }

    private func member(at entry: Int) throws(Gzip.Fault) -> (member: Member, end: Int) {
        guard try slice(at: entry, size: 4).elementsEqual(Self.entrySignature) else { throw .damaged }
        let name = try slice(at: entry + 46, size: number(at: entry + 28, size: 2))
        let extra = try slice(at: name.endIndex, size: number(at: entry + 30, size: 2))
        var wide = try zip64Block(in: extra.indices)
        func field(at offset: Int) throws(Gzip.Fault) -> Int {
            let narrow = try number(at: entry + offset, size: 4)
            guard narrow == Self.overflowed, let start = wide else { return narrow }
            wide = start + 8
            return try number(at: start, size: 8)
        }
        // The zip64 block has the unpacked size, the packed size and the header's place, in that order.
        let (_, packedSize, headerStart) = try (field(at: 24), field(at: 20), field(at: 42))
        let method = try number(at: entry + 10, size: 2)
        let hasPassword = try number(at: entry + 8, size: 2) & 1 == 1
        let member = Member(
            name: String(decoding: name, as: UTF8.self),
            isLocked: hasPassword || ![Self.stored, Self.deflated].contains(method), packedSize: packedSize,
            method: method, checksum: try number(at: entry + 16, size: 4), headerStart: headerStart)
        return (member, try extra.endIndex + number(at: entry + 32, size: 2))
    }

    /// Returns where the values of the zip64 block start, among an entry's extra blocks.
    private func zip64Block(in extra: Range<Int>) throws(Gzip.Fault) -> Int? {
        var block = extra.lowerBound
        while block + 4 <= extra.upperBound {
            if try number(at: block, size: 2) == 1 { return block + 4 }
            block += try 4 + number(at: block + 2, size: 2)
        }
        return nil
    }

    private func slice(at start: Int, size: Int) throws(Gzip.Fault) -> ArraySlice<UInt8> {
        guard start + size <= bytes.count else { throw .damaged }
        return bytes[start..<start + size]
    }

    /// Reads a little-endian number. One that no file could need is refused, so that sums cannot overflow.
    private func number(at start: Int, size: Int) throws(Gzip.Fault) -> Int {
        let value = try slice(at: start, size: size).reversed().reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
        guard value < 1 << 48 else { throw .damaged }
        return Int(value)
    }

    private static func checksum(of content: [UInt8]) -> Int {
        Int(crc32(0, content, UInt32(clamping: content.count)))
    }
}

extension ZipArchive {
    /// Writes a ZIP file. Every member is dated 1 January 1980, so the same files always give the same bytes.
    static func bytes(of files: [(name: String, content: [UInt8])]) -> [UInt8] {
        func short(_ values: Int...) -> [UInt8] { values.flatMap { littleEndian($0, size: 2) } }
        func long(_ values: Int...) -> [UInt8] { values.flatMap { littleEndian($0, size: 4) } }
        let (version, date) = (20, 33)
        var body: [UInt8] = []
        var directory: [UInt8] = []
        for (name, content) in files {
            let packed = Gzip.deflated(bare: content)
            var header = short(version, 0, packed == nil ? stored : deflated, 0, date)
            header += long(checksum(of: content), (packed ?? content).count, content.count)
            header += short(name.utf8.count, 0)
            directory += [entrySignature, short(version), header, short(0, 0, 0), long(0, body.count)].joined()
            directory += name.utf8
            body += [memberSignature, header, Array(name.utf8), packed ?? content].joined()
        }
        let ending = [endSignature, short(0, 0, files.count, files.count), long(directory.count, body.count), short(0)]
        return body + directory + ending.joined()
    }

    private static func littleEndian(_ value: Int, size: Int) -> [UInt8] {
        (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}
