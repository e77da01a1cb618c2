/// Paths as text. Only `absolute` looks at the file system.
package enum Path {
    package static func name(of path: String) -> String {
        path.pieces(between: "/").last ?? path
    }

    package static func folder(of path: String) -> String {
        let parents = [String](path.pieces(between: "/").dropLast()).joined(separator: "/")
        if path.hasPrefix("/") { return "/" + parents }
        return parents.isEmpty ? "." : parents
    }

    /// What follows the last dot of the name, in lower case; empty when there is none.
    package static func suffix(of path: String) -> String {
        let parts = name(of: path).split(separator: ".")
        return parts.count > 1 ? parts[parts.count - 1].lowercased() : ""
    }

    /// Whether one absolute path lies under another.
    package static func contains(_ path: String, in folder: String) -> Bool {
        path.utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8)
    }

    /// The path from the root, with `.` and `..` worked out and links left as they are.
    package static func absolute(_ path: String) -> String {
        let whole = path.hasPrefix("/") ? path : "\((try? Files.resolve(".")) ?? "")/\(path)"
        var parts: [String] = []
        for part in whole.pieces(between: "/") where part != "." {
            if part == ".." { _ = parts.popLast() } else { parts.append(part) }
        }
        return "/" + parts.joined(separator: "/")
    }
}
