/// Why a guide cannot be read.
@nonexhaustive
public enum GuideError: Error, Equatable, Sendable {
    /// No sync has finished in this folder.
    case notSaved
    /// A sync with `refresh` replaces it.
    case damaged(path: String)
    /// A later release of madshops wrote it.
    case tooNew(path: String)
}
