import Platform

/// What the steps of one sync share: the draft, the old guide, the network, and the listener.
final class SyncSession {
    let options: SyncOptions
    let draft: GuideDraft
    let previous: OldGuide?
    /// The locations of the new guide's files. Anything else that an earlier attempt left in the draft is dropped.
    var used: Set<String> = []
    var didReuseFeed = false
    private(set) var notices: [SyncNotice] = []

    private let listener: SyncListener
    private var openDownloader: Downloader?

    init(options: SyncOptions, draft: GuideDraft, previous: OldGuide?, listener: SyncListener) {
        self.options = options
        self.draft = draft
        self.previous = previous
        self.listener = listener
    }

    /// libcurl is loaded only when something is to be downloaded.
    func downloader() throws -> Downloader {
        if let openDownloader { return openDownloader }
        let mirror = try options.mirror.map { text in
            guard let address = WebAddress(text) else { throw SyncFailure(.badMirror(text)) }
            return address
        }
        guard let downloader = Downloader(mirror: mirror, policy: options.policy) else { throw SyncFailure(.noCurl) }
        openDownloader = downloader
        return downloader
    }

    /// Downloads one small file.
    func download(_ address: WebAddress, limit: Int) throws -> Downloader.Outcome {
        var outcome = Downloader.Outcome.failure(.hungUp)
        try downloader().fetch(
            [Downloader.Request(address, limit: limit)], tick: { _ in try checkpoint() }, receive: { outcome = $1 })
        return outcome
    }

    func store(_ body: [UInt8]?, at location: String, kind: DownloadDAO.Kind) throws {
        try draft.downloads.store(body, at: location, kind: kind)
        used.insert(location)
    }

    func failedDownload(_ cause: SyncFailure.Cause, canSkip: Bool, source: Source? = nil) -> SyncFailure {
        var failure = SyncFailure(cause)
        failure.canSkip = canSkip
        failure.source = source
        failure.keepsOldGuide = previous != nil
        return failure
    }

    func checkpoint() throws {
        guard !listener.isCancelled() else { throw SyncFailure(.cancelled) }
    }

    func report(_ progress: SyncProgress) throws {
        listener.progress(progress)
        try checkpoint()
    }

    func notify(_ notice: SyncNotice) {
        notices.append(notice)
        listener.notice(notice)
    }
}
