/// Why the user's data could not be read or changed.
package enum UserDataError: Error, Equatable {
    case damaged(path: String)
    /// A later release of madshops wrote it.
    case tooNew(path: String)
    case notABackup(path: String)
    case noSuchNote(Int)
    case nothingToBackUp
    case emptyNote
    case noteTooLong
    case notAPicture(path: String)
}
