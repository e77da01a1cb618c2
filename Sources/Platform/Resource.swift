import Resources

/// The data files that are compiled into the program: `lexicon/…`, `tables/…` and `sample/…`.
package enum Resource {
    private static var files: UnsafeBufferPointer<resource_file> {
        UnsafeBufferPointer(start: resource_files(), count: resource_count())
    }

    /// The names of the files in a folder and its subfolders, relative to it.
    package static func names(in folder: String) -> [String] {
        let names = files.map { String(cString: $0.name) }
        return names.filter { $0.hasPrefix(folder + "/") }.map { String($0.dropFirst(folder.count + 1)) }
    }

    package static func bytes(_ name: String) -> [UInt8]? {
        files.first { String(cString: $0.name) == name }.map {
            Array(UnsafeBufferPointer(start: $0.bytes, count: $0.length))
        }
    }

    package static func text(_ name: String) -> String {
        String(decoding: bytes(name) ?? [], as: UTF8.self)
    }

    /// Returns the rows of `tables/NAME.txt`. The first lines of each such file say what its fields are.
    package static func table(_ name: String) -> [TableRow] {
        TableRow.rows(in: text("tables/\(name).txt"))
    }
}

/// A line of a data file. Bars separate its fields, and commas separate the items of a field.
package struct TableRow: Sendable {
    /// The last `[heading]` above this row in its file.
    package let section: String
    package let text: String
    private let fields: [String]

    /// Returns the rows of a whole file, without its comments and empty lines.
    package static func rows(in text: String) -> [TableRow] {
        var section = ""
        return split(text, at: "\n").compactMap { line in
            guard !line.isEmpty, !line.hasPrefix("#") else { return nil }
            guard line.hasPrefix("[") else {
                return TableRow(section: section, text: line, fields: split(line, at: "|"))
            }
            section = String(line.dropFirst().dropLast())
            return nil
        }
    }

    package var count: Int { fields.count }

    /// A field that the line leaves off is empty.
    package subscript(field: Int) -> String {
        fields.indices.contains(field) ? fields[field] : ""
    }

    package func items(_ field: Int) -> [String] {
        Self.split(self[field], at: ",").filter { !$0.isEmpty }
    }

    private static func split(_ text: String, at separator: Unicode.Scalar) -> [String] {
        text.utf8.split(separator: UInt8(ascii: separator), omittingEmptySubsequences: false).map { piece in
            // `trimmingCharacters` is slow: it would take a fifth of the time needed to sync the sample.
            let end = piece.lastIndex { $0 != UInt8(ascii: " ") }.map(piece.index(after:)) ?? piece.startIndex
            return String(Substring(piece[..<end].drop { $0 == UInt8(ascii: " ") }))
        }
    }
}
