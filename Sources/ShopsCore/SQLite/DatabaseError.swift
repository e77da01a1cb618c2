/// A failed SQLite call, with the file that it was about.
package struct DatabaseError: Error, Equatable {
    package enum Cause: Equatable, Sendable {
        case damaged, busy, diskFull, readOnly, cannotOpen
        /// Anything rarer, in SQLite's own words.
        case other(String)
    }

    package let cause: Cause
    package let path: String

    package init(cause: Cause, path: String) {
        self.cause = cause
        self.path = path
    }
}
