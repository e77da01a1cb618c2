import Platform

/// Why a sync saved nothing. The old guide, if any, is as it was, and the finished downloads are kept for next time.
@nonexhaustive
public enum SyncError: Error, Equatable, Sendable {
    /// No server could be reached.
    case noConnection
    /// The guide is saved from other sources, and `refresh` was not set.
    case savedFromOtherSources([Source])
    /// Another sync is at work in the same folder.
    case alreadyRunning
    case cancelled
    /// A feed or map is not what it should be.
    case unusableSource(location: String)
    /// A server failed, and may not next time.
    case downloadFailed(location: String)
    /// A file could not be read or written.
    case fileFailed(path: String)
}

/// The kinds of `SyncError` that have more to say, with the details that their messages need.
package enum SyncFailure: Error, Equatable, Sendable {
    case feed(location: String, FeedProblem)
    case noFeedsInFolder(String)
    /// Some files failed in a way that may pass.
    case incomplete(count: Int, example: String, DownloadFailure)
    case notAMap(String)
    case badMirror(String)
    case noCurl
    /// No server could be reached, and a proxy is why.
    case proxy(DownloadFailure)
    case nothingToUndo
}

/// A failed download, with the ways round it.
package struct SyncSetback: Error {
    package let cause: any Error
    /// Whether `--skip-missing` would get past it.
    package var canSkip: Bool = false
    /// Whether it is madrid-shops.com that failed, where a first sync would have turned to the city.
    package var suggestsCity: Bool = false
    package var keepsOldGuide: Bool = false
}

extension SyncError {
    /// Nil for an error that is public already.
    init?(summarising error: any Error) {
        switch error {
        case let setback as SyncSetback:
            guard let summary = setback.cause as? SyncError ?? SyncError(summarising: setback.cause) else { return nil }
            self = summary
        case SyncFailure.proxy: self = .noConnection
        case SyncFailure.feed(let location, .download), SyncFailure.incomplete(_, let location, _),
            SyncFailure.badMirror(let location):
            self = .downloadFailed(location: location)
        case SyncFailure.feed(let location, _), SyncFailure.noFeedsInFolder(let location),
            SyncFailure.notAMap(let location):
            self = .unusableSource(location: location)
        case SyncFailure.noCurl: self = .fileFailed(path: "libcurl.so.4")
        case let error as SystemError: self = .fileFailed(path: error.path)
        case let error as DatabaseError: self = .fileFailed(path: error.path)
        default: return nil
        }
    }
}

extension DownloadFailure {
    /// The error of a sync in which every request ended like this one.
    var asOutage: any Error { isOfProxy ? SyncFailure.proxy(self) : SyncError.noConnection }
}
