/// Why a feed could not be had.
package enum FeedProblem: Error, Equatable, Sendable {
    case download(DownloadFailure)
    case content(FeedFault)

    /// Whether another try may well do better.
    var mayPass: Bool {
        if case .download(let failure) = self { failure.isWorthRetrying } else { self == .content(.cutShort) }
    }

    /// The failure, if the request never got as far as a server.
    var unreached: DownloadFailure? {
        if case .download(let failure) = self, failure.isUnreachable { failure } else { nil }
    }

    var isGone: Bool {
        if case .download(let failure) = self { failure.isFinal && failure != .tooLarge } else { false }
    }

    /// The city answers so now and then, with a status of 200.
    var isBlank: Bool {
        [.content(.empty), .content(.webPage), .content(.noRecords)].contains(self)
    }
}
