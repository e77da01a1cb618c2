import Glibc

/// A failed system call, with the file or program that it was about.
package struct SystemError: Error, Equatable {
    package enum Cause: Equatable, Sendable {
        case notFound, notAllowed, readOnly, diskFull, isFolder, notFolder, exists, tooLarge, closedPipe
        /// A link to something that is not there.
        case brokenLink
        /// A pipe, socket or device, where a file was needed.
        case notFile
        /// Any rarer failure, in the C library's own words.
        case other(String)
    }

    package let cause: Cause
    package let path: String

    package init(_ cause: Cause, path: String) {
        self.cause = cause
        self.path = path
    }

    /// Makes an error from the current `errno`, for a library that does not return the code itself.
    package static func last(path: String) -> SystemError {
        SystemError(code: errno, path: path)
    }

    package init(code: Int32, path: String) {
        let cause: Cause =
            switch code {
            case ENOENT: .notFound
            case EACCES, EPERM: .notAllowed
            case EROFS: .readOnly
            case ENOSPC, EDQUOT, EFBIG: .diskFull
            case EISDIR: .isFolder
            case ENOTDIR: .notFolder
            case EEXIST: .exists
            case EPIPE: .closedPipe
            default: .other(String(cString: strerror(code)))
            }
        self.init(cause, path: path)
    }
}

/// Runs a system call that returns -1 on failure, and retries it when a signal interrupts it.
@discardableResult
func checked<Result: SignedInteger>(_ path: String, _ call: () -> Result) throws(SystemError) -> Result {
    while true {
        let result = call()
        guard result == -1 else { return result }
        let code = errno
        guard code == EINTR else { throw SystemError(code: code, path: path) }
    }
}
