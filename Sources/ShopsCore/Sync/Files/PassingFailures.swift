/// The downloads that failed in a way that may pass, and whether a guide may be saved without them.
struct PassingFailures {
    private(set) var all: [(file: FileFetcher.Wanted, cause: DownloadFailure)] = []
    private var latest = ContinuousClock.now

    mutating func add(_ file: FileFetcher.Wanted, _ cause: DownloadFailure) {
        all.append((file, cause))
        latest = .now
    }

    /// Throws unless the user said to skip them, or they are on hosts that have vanished while others answer, or all
    /// feeds are local (there is no `remoteFeed`) and we are offline.
    func check(in session: SyncSession, remoteFeed: WebAddress?) throws {
        guard !all.isEmpty, !session.options.skipsMissing else { return }
        let downloader = try session.downloader()
        let blocking = all.first { file, cause in
            !cause.isUnreachable || (remoteFeed != nil && WebAddress(file.location).map(downloader.didAnswer) == true)
        }
        if let blocking {
            let failure = SyncFailure.Cause.incomplete(
                count: all.count, example: blocking.file.location, blocking.cause)
            throw session.failedDownload(failure, canSkip: true)
        }
        // With no answer from anyone since, it may be our own connection that has gone.
        guard let remoteFeed, downloader.lastAnswer.map({ $0 < latest }) ?? true else { return }
        if case .failure(let cause) = try session.download(remoteFeed, limit: 1), cause.isUnreachable {
            throw session.failedDownload(cause.asOutage, canSkip: true)
        }
    }
}
