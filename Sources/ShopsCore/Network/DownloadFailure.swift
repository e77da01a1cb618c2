/// Why a download failed.
package enum DownloadFailure: Error, Equatable, Sendable {
    case noSuchHost, refused, connectTimedOut
    case stalled, hungUp
    case badCertificate
    case status(Int)
    case redirectLoop, badRedirect, tooLarge
    /// Anything rarer, in libcurl's own words.
    case other(String)

    /// Whether nothing answered at all.
    package var isUnreachable: Bool { self == .noSuchHost || self == .refused || self == .connectTimedOut }

    /// Whether asking another day would get the same answer.
    var isFinal: Bool {
        switch self {
        case .status(let code): (400..<500).contains(code) && ![407, 408, 425, 429].contains(code)
        case .badRedirect, .tooLarge: true
        default: false
        }
    }

    var isWorthRetrying: Bool { !isFinal && self != .badCertificate && self != .redirectLoop }
}
