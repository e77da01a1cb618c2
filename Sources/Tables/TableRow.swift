/// A line of a data file: fields between bars, each of them a list with commas between its items.
package struct TableRow: Sendable {
    /// The last `[heading]` above it.
    package let section: String
    package let text: String
    private let fields: [String]

    /// Those of a whole file, less its comments and empty lines.
    package static func rows(in text: String) -> [TableRow] {
        var section = ""
        return pieces(of: text, between: "\n").compactMap { line in
            guard !line.isEmpty, !line.hasPrefix("#") else { return nil }
            guard line.hasPrefix("[") else {
                return TableRow(section: section, text: line, fields: pieces(of: line, between: "|"))
            }
            section = String(line.dropFirst().dropLast())
            return nil
        }
    }

    package var count: Int { fields.count }

    /// Empty for a field that the line leaves off.
    package subscript(field: Int) -> String {
        fields.indices.contains(field) ? fields[field] : ""
    }

    package func items(_ field: Int) -> [String] {
        Self.pieces(of: self[field], between: ",").filter { !$0.isEmpty }
    }

    private static func pieces(of text: String, between mark: Unicode.Scalar) -> [String] {
        let separator = UInt8(ascii: mark)
        let space = UInt8(ascii: " ")
        var text = text
        return text.withUTF8 { bytes in
            var pieces: [String] = []
            var start = 0
            for end in 0...bytes.count where end == bytes.count || bytes[end] == separator {
                var last = end
                while start < last, bytes[start] == space { start += 1 }
                while start < last, bytes[last - 1] == space { last -= 1 }
                pieces.append(String(decoding: bytes.extracting(start..<last), as: UTF8.self))
                start = end + 1
            }
            return pieces
        }
    }
}
