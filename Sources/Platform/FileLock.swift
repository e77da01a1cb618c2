import Glibc

/// An exclusive lock on a file or folder, which ends with this object or with the process, however that ends.
package final class FileLock {
    private let file: Descriptor

    /// Returns nil when another holds the lock, unless `waiting`.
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
        // Closing alone would leave it held by a child that another thread is just starting.
        flock(file.number, LOCK_UN)
        file.close()
    }
}
