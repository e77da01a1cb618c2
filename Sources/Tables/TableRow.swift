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
        text.utf8.split(separator: UInt8(ascii: mark), omittingEmptySubsequences: false).map { piece in
            var trimmed = piece.drop { $0 == UInt8(ascii: " ") }
            while trimmed.last == UInt8(ascii: " ") { trimmed = trimmed.dropLast() }
            return String(Substring(trimmed))
        }
    }
}
