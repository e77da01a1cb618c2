import Platform
import ShopsCore

/// Reads the places that a `-` stands for from standard input.
enum PipedPlaces {
    /// Returns the first field of each line, so that a piped list or `--plain` rows will do.
    static func all() throws -> [String] {
        let bytes = Array(try TextSource.piped(limit: Limits.feedBytes).utf8)
        return bytes.split { $0 == 0x0A || $0 == 0x0D }.flatMap { line in
            let cell = line.drop { $0 == UInt8(ascii: " ") }.prefix { $0 != UInt8(ascii: "\t") }
            let end = cell.indices.first { cell[$0...].starts(with: "  ".utf8) } ?? cell.endIndex
            let text = CleanText.line(String(decoding: cell[..<end], as: UTF8.self))
            // `echo 1 2 3` gives three ids, where `Casa Mira` is one name.
            let parts = text.split(separator: " ").map(String.init)
            return parts.allSatisfy { $0.contains(where: \.isNumber) } ? parts : [text]
        }
    }

    /// Works like `all`, but throws for an empty pipe, which is what a cancelled picker gives.
    static func required() throws -> [String] {
        let texts = try all()
        guard !texts.isEmpty else { throw UsageError.noPipedPlaces }
        return texts
    }
}
