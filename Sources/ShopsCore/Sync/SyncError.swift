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
    /// A feed or map cannot be read as one.
    case unusableSource(location: String)
    /// A download failed, and may succeed next time.
    case downloadFailed(location: String)
    /// A file could not be read or written.
    case fileFailed(path: String)
}

/// Why a sync stopped, with all that its message needs. `GuideSync.run` turns it into a `SyncError` for the library.
package struct SyncFailure: Error, Equatable {
    package enum Cause: Equatable, Sendable {
        case noConnection, alreadyRunning, cancelled, noCurl
        case savedFromOtherSources([Source])
        case feed(location: String, FeedProblem)
        case noFeedsInFolder(String)
        /// Some files failed to download, and may succeed next time.
        case incomplete(count: Int, example: String, DownloadFailure)
        case notAMap(String)
        case badMirror(String)
        /// No server could be reached, because of a proxy.
        case proxy(DownloadFailure)
    }

    package let cause: Cause
    /// Whether `--skip-missing` would get past this failure.
    package var canSkip: Bool = false
    /// The source whose feed failed.
    package var source: Source?
    /// Whether a download failed and there is a saved guide to go on using.
    package var keepsOldGuide: Bool = false

    package init(_ cause: Cause) {
        self.cause = cause
    }

    var publicError: SyncError {
        switch cause {
        case .noConnection, .proxy: .noConnection
        case .alreadyRunning: .alreadyRunning
        case .cancelled: .cancelled
        case .savedFromOtherSources(let sources): .savedFromOtherSources(sources)
        case .feed(let location, .download), .incomplete(_, let location, _), .badMirror(let location):
            .downloadFailed(location: location)
        case .feed(let location, .content), .noFeedsInFolder(let location), .notAMap(let location):
            .unusableSource(location: location)
        case .noCurl: .fileFailed(path: "libcurl.so.4")
        }
    }
}

extension DownloadFailure {
    /// The cause to report when every request of a sync failed in this way.
    var asOutage: SyncFailure.Cause { isOfProxy ? .proxy(self) : .noConnection }
}
