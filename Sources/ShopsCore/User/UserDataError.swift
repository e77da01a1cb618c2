/// Why the user's data could not be read or changed.
package enum UserDataError: Error, Equatable {
    case damaged(path: String)
    /// A later release of madshops wrote it.
    case tooNew(path: String)
    case notABackup(path: String)
    case noSuchNote(Int)
    case noSuchPlan(String)
    case planExists(String)
    case badPlanName(longest: Int)
    case nothingToBackUp(folder: String, path: String)
    /// Output was aimed at one of the data folder's own files.
    case ownFile(path: String)
    case notOwnPlace(String)
    case noSuchImport(String, known: [String])
    /// A name that several imported files have, with their paths.
    case severalImports(String, [String])
    case tooManyPlaces
    /// A name, address, category or hours that is blank where it may not be, or too long.
    case badPlaceText
    case unreadableList(path: String, FeedFault)
    case noListsInFolder(String, [PassedOver])
    case emptyNote
    case noteTooLong
    case notAPicture(path: String)
}
