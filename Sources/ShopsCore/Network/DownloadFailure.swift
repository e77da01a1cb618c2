/// Why a download failed.
package enum DownloadFailure: Error, Equatable, Sendable {
    case noSuchHost, refused, connectTimedOut
    case stalled, hungUp
    case badCertificate
    /// The file of trusted certificates, which the environment may name, cannot be read.
    case badCertificateFile(String?)
    case proxyUnreachable(Proxy)
    case proxyWantsPassword(Proxy?)
    case status(Int)
    case redirectLoop, badRedirect, tooLarge
    /// Anything rarer, in libcurl's own words.
    case other(String)

    /// Whether the request never got as far as its server.
    package var isUnreachable: Bool { self == .noSuchHost || self == .refused || self == .connectTimedOut || isOfProxy }

    var isOfProxy: Bool {
        switch self {
        case .proxyUnreachable, .proxyWantsPassword: true
        default: false
        }
    }

    /// Whether asking another day would get the same answer.
    var isFinal: Bool {
        switch self {
        case .status(let code): (400..<500).contains(code) && ![408, 425, 429].contains(code)
        case .badRedirect, .tooLarge: true
        default: false
        }
    }

    var isWorthRetrying: Bool {
        switch self {
        case .badCertificate, .badCertificateFile, .proxyWantsPassword, .redirectLoop: false
        default: !isFinal
        }
    }
}
