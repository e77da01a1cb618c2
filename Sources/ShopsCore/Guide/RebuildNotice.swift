import Platform

/// What a user should hear while an older guide is rebuilt.
package enum RebuildNotice: Equatable, Sendable {
    /// Why a rebuilt guide could not be kept somewhere.
    package enum Obstacle: Error, Equatable, Sendable {
        case syncRunning
        case noCacheFolder
        case system(SystemError)
        case database(DatabaseError)
    }

    case started
    case lost(location: String)
    case damagedTiles(Int)
    case keptInCache(path: String, Obstacle)
    /// It is in memory only, so the next command will rebuild it again.
    case notKept(inFolder: Obstacle, inCache: Obstacle)
}
