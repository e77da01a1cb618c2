import Foundation
import Glibc

/// The file system, by path. Every failure is a `SystemError`, so that it can be worded in both languages.
///
/// Looking at a file and replacing one use system calls: `FileManager` does not follow links when it reads attributes,
/// and cannot create a private file or flush a folder.
package enum Files {
    package enum Kind: Sendable {
        case file, folder, other
    }

    private static let privateFile: mode_t = 0o600
    private static let privateFolder: mode_t = 0o700

    /// Returns the kind of thing at `path`, following links, or nil if nothing can be seen there.
    package static func kind(of path: String) -> Kind? {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        switch status.st_mode & S_IFMT {
        case S_IFREG: return .file
        case S_IFDIR: return .folder
        default: return .other
        }
    }

    /// Returns false only when nothing is at `path`. Throws if the path cannot be examined or is not a regular file.
    package static func isFile(_ path: String) throws(SystemError) -> Bool {
        switch kind(of: path) {
        case .file: return true
        case .folder: throw SystemError(.isFolder, path: path)
        case .other: throw SystemError(.notFile, path: path)
        case nil:
            try requireAbsence(of: path)
            return false
        }
    }

    /// Checks that `path` is really absent, and throws if a broken link or an unreadable folder may be hiding it.
    private static func requireAbsence(of path: String) throws(SystemError) {
        var status = stat()
        if lstat(path, &status) == 0 {
            // Anything but a broken link has been made by another command since the caller looked.
            guard status.st_mode & S_IFMT == S_IFLNK, kind(of: path) == nil else { return }
            throw SystemError(.brokenLink, path: path)
        }
        let code = errno
        let parent = Path.folder(of: path)
        guard code == ENOENT else { throw SystemError(code: code, path: parent) }
        if kind(of: parent) == nil, parent != path { try requireAbsence(of: parent) }
    }

    package static func size(of path: String) -> Int? {
        var status = stat()
        return stat(path, &status) == 0 ? Int(status.st_size) : nil
    }

    /// Returns a string of the file's size and modification time, for noticing that it was changed or replaced.
    package static func stamp(of path: String) -> String? {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        return "\(status.st_size)-\(status.st_mtim.tv_sec)-\(status.st_mtim.tv_nsec)"
    }

    package static func read(_ path: String, limit: Int) throws(SystemError) -> [UInt8] {
        let file = try Descriptor.open(path, O_RDONLY)
        defer { file.close() }
        return try file.readToEnd(limit: limit)
    }

    /// Writes the whole file or, on any failure, leaves what was there. A file that is replaced keeps its mode,
    /// unless the new bytes are private.
    package static func write(
        _ bytes: [UInt8], to path: String, replacing: Bool = true, isPrivate: Bool = false
    ) throws(SystemError) {
        let existing = kind(of: path)
        guard existing != .folder else { throw SystemError(.isFolder, path: path) }
        guard existing != .file || replacing else { throw SystemError(.exists, path: path) }
        if existing == .other {
            // Renaming over a device or a pipe would replace it.
            let file = try Descriptor.open(path, O_WRONLY)
            defer { file.close() }
            return try file.write(bytes)
        }
        let target = (try? resolve(path)) ?? path
        let draft = "\(target).\(getpid()).tmp"
        do {
            let mode = isPrivate || existing != nil ? privateFile : 0o666
            let file = try Descriptor.open(draft, O_WRONLY | O_CREAT | O_EXCL, mode: mode)
            defer { file.close() }
            try file.write(bytes)
            try isPrivate ? move(draft, to: target) : publish(draft, as: target)
        } catch {
            unlink(draft)
            throw SystemError(error.cause, path: path)
        }
    }

    /// Removes the temporary files that a killed `write` left beside a file. A `write` still under way will fail.
    package static func removeDrafts(of path: String) {
        let folder = Path.folder(of: path)
        let start = Path.name(of: path) + "."
        for name in (try? names(in: folder)) ?? [] where name.hasPrefix(start) && name.hasSuffix(".tmp") {
            unlink("\(folder)/\(name)")
        }
    }

    /// Puts a finished file in place so that, even after a power cut, the name holds the old file or the new one.
    /// It takes the old file's mode, and its owner where that is allowed.
    package static func publish(_ draft: String, as path: String) throws(SystemError) {
        var old = stat()
        if stat(path, &old) == 0 {
            _ = chown(draft, old.st_uid, old.st_gid)
            chmod(draft, old.st_mode & 0o777)
        }
        try move(draft, to: path)
    }

    /// Works like `publish`, but the file keeps its own mode.
    package static func move(_ file: String, to path: String) throws(SystemError) {
        try flush(file)
        try checked(path) { rename(file, path) }
        // Some file systems cannot flush a folder, and the file is in place by now.
        try? flush(Path.folder(of: path))
    }

    /// Makes an empty file that only this user can read, unless there is a file already.
    package static func createPrivate(_ path: String) throws(SystemError) {
        guard try !isFile(path) else { return }
        try Descriptor.open(path, O_WRONLY | O_CREAT, mode: privateFile).close()
    }

    package static func makePrivate(_ path: String) throws(SystemError) {
        try checked(path) { chmod(path, privateFile) }
    }

    /// Gives a file a second name or, where the file system has no hard links, a copy.
    package static func duplicate(_ path: String, as other: String) throws(SystemError) {
        try remove(other)
        let original = try resolve(path)
        guard (try? FileManager.default.linkItem(atPath: original, toPath: other)) == nil else { return }
        try withFileManager(other) { try $0.copyItem(atPath: original, toPath: other) }
    }

    /// Removes a file, or a link without touching its target. A missing file is not an error.
    package static func remove(_ path: String) throws(SystemError) {
        var status = stat()
        guard lstat(path, &status) == 0 || errno == EACCES else { return }
        try checked(path) { unlink(path) }
    }

    /// Removes a folder and everything in it, ignoring any failure.
    package static func removeTree(_ path: String) {
        try? FileManager.default.removeItem(atPath: path)
    }

    /// Makes a folder and any missing parents, which only this user can enter.
    package static func makeFolder(_ path: String) throws(SystemError) {
        guard [nil, .folder].contains(kind(of: path)) else { throw SystemError(.notFolder, path: path) }
        try withFileManager(path) {
            try $0.createDirectory(
                atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: privateFolder])
        }
    }

    /// Makes a new folder that only this user can enter.
    package static func makePrivateFolder(in parent: String) throws(SystemError) -> String {
        var template = Array("\(parent)/madshops-XXXXXX".utf8CString)
        guard mkdtemp(&template) != nil else { throw SystemError(code: errno, path: parent) }
        return String(decoding: template.dropLast().map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self)
    }

    /// Returns the names in a folder, sorted.
    package static func names(in folder: String) throws(SystemError) -> [String] {
        try withFileManager(folder) { try $0.contentsOfDirectory(atPath: folder) }.sorted()
    }

    /// Returns the absolute path of an existing file, with no link or `..` left in it.
    package static func resolve(_ path: String) throws(SystemError) -> String {
        guard let resolved = realpath(path, nil) else { throw SystemError(code: errno, path: path) }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    private static func withFileManager<Value>(_ path: String, _ work: (FileManager) throws -> Value)
        throws(SystemError)
        -> Value
    {
        do {
            return try work(.default)
        } catch {
            let cause = (error as? CocoaError)?.underlying as? POSIXError
            throw SystemError(code: cause?.code.rawValue ?? EIO, path: path)
        }
    }

    private static func flush(_ path: String) throws(SystemError) {
        let file = try Descriptor.open(path, O_RDONLY)
        defer { file.close() }
        try checked(path) { fsync(file.number) }
    }
}

/// An exclusive lock on a file or folder. It is released with this object, or when the process ends in any way.
package final class FileLock {
    private let file: Descriptor

    /// Returns nil when the lock is already held, unless `waiting` is true, in which case it waits.
    package init?(_ path: String, waiting: Bool = false) throws(SystemError) {
        let opened = try Descriptor.open(path, O_RDONLY)
        var result: Int32
        repeat {
            result = flock(opened.number, waiting ? LOCK_EX : LOCK_EX | LOCK_NB)
        } while result != 0 && errno == EINTR
        guard result == 0 else {
            let code = errno
            opened.close()
            guard code == EWOULDBLOCK else { throw SystemError(code: code, path: path) }
            return nil
        }
        file = opened
    }

    deinit {
        // Closing without unlocking would leave the lock held by a child process that another thread is just starting.
        flock(file.number, LOCK_UN)
        file.close()
    }
}
