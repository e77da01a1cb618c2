import Foundation

/// Works on paths as text. Nothing here follows a link.
package enum Path {
    package static func name(of path: String) -> String {
        NSString(string: path).lastPathComponent
    }

    package static func folder(of path: String) -> String {
        let folder = NSString(string: path).deletingLastPathComponent
        return folder.isEmpty ? "." : folder
    }

    /// Returns the extension in lower case, or an empty string.
    package static func suffix(of path: String) -> String {
        NSString(string: path).pathExtension.lowercased()
    }

    /// Whether one absolute path lies under another.
    package static func contains(_ path: String, in folder: String) -> Bool {
        path.utf8.starts(with: (folder == "/" ? folder : folder + "/").utf8)
    }

    /// Returns the path from the root, with `.` and `..` worked out.
    package static func absolute(_ path: String) -> String {
        let whole = path.hasPrefix("/") ? path : "\(FileManager.default.currentDirectoryPath)/\(path)"
        return URL(filePath: "/" + whole.pieces(between: "/").joined(separator: "/")).standardized.path
    }
}
