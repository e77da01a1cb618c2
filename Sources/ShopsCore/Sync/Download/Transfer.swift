import CCurl
import Foundation

/// libcurl's functions. They never change once loaded.
struct Curl: @unchecked Sendable {
    /// The loaded library, or nil when libcurl is not installed.
    static let shared: Curl? = ccurl_load().map { Curl(call: $0.pointee) }

    let call: ccurl_functions
}

/// One HTTP request and its reply. Redirects are reported, not followed.
final class Transfer {
    enum Reply {
        case body([UInt8])
        case redirect(String)
        case failure(DownloadFailure)
    }

    let handle: UnsafeMutableRawPointer
    private(set) var body: [UInt8] = []
    /// The `charset` of the reply's Content-Type.
    private(set) var charset: String?
    private(set) var ranOutOfTime = false
    private let curl: Curl
    private let limit: Int
    private let proxy: Proxy?
    private let certificateFile: String?
    private var location: String?
    private var isTooLarge = false

    init?(_ address: WebAddress, request: Downloader.Request, policy: Downloader.Policy, curl: Curl) {
        guard let handle = curl.call.easy_init() else { return nil }
        self.handle = handle
        self.curl = curl
        limit = request.limit
        proxy = policy.settings.proxy(for: address)
        certificateFile = policy.settings.certificateFile
        ccurl_set_text(handle, CURLOPT_URL, address.text)
        ccurl_set_text(handle, CURLOPT_USERAGENT, "madshops/\(Release.version) (offline guide to Madrid)")
        ccurl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "gzip")
        ccurl_set_number(handle, CURLOPT_HTTP_CONTENT_DECODING, request.staysPacked ? 0 : 1)
        ccurl_set_number(handle, CURLOPT_NOSIGNAL, 1)
        ccurl_set_number(handle, CURLOPT_CONNECTTIMEOUT, policy.connectSeconds)
        ccurl_set_number(handle, CURLOPT_LOW_SPEED_LIMIT, 100)
        ccurl_set_number(handle, CURLOPT_LOW_SPEED_TIME, policy.stallSeconds)
        ccurl_set_number(handle, CURLOPT_TIMEOUT, 900)
        ccurl_set_number(handle, CURLOPT_MAXFILESIZE, limit)
        if let certificateFile {
            ccurl_set_text(handle, CURLOPT_CAINFO, certificateFile)
            ccurl_set_text(handle, CURLOPT_PROXY_CAINFO, certificateFile)
        }
        if let folder = policy.settings.certificateFolder {
            ccurl_set_text(handle, CURLOPT_CAPATH, folder)
            ccurl_set_text(handle, CURLOPT_PROXY_CAPATH, folder)
        }

        let context = Unmanaged.passUnretained(self).toOpaque()
        ccurl_set_pointer(handle, CURLOPT_WRITEDATA, context)
        ccurl_set_callback(handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
            Transfer.from(context)?.receive(UnsafeRawBufferPointer(start: bytes, count: count)) == true ? count : 0
        }
        ccurl_set_pointer(handle, CURLOPT_HEADERDATA, context)
        ccurl_set_callback(handle, CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
            Transfer.from(context)?.receiveHeader(UnsafeRawBufferPointer(start: bytes, count: count))
            return count
        }
    }

    deinit {
        curl.call.easy_cleanup(handle)
    }

    var didAnswer: Bool { ![0, 407].contains(ccurl_status(handle)) }

    /// The seconds that the server asked us to wait, or 0.
    var retryAfter: Int { ccurl_retry_after(handle) }

    func reply(after result: CURLcode) -> Reply {
        ranOutOfTime = result == CURLE_OPERATION_TIMEDOUT
        let status = ccurl_status(handle)
        if [301, 302, 303, 307, 308].contains(status) { return location.map(Reply.redirect) ?? .failure(.badRedirect) }
        if status == 407 || ccurl_proxy_status(handle) == 407 { return .failure(.proxyWantsPassword(proxy)) }
        if status >= 300 { return .failure(.status(status)) }
        switch result {
        case CURLE_OK: return .body(body)
        case _ where isTooLarge, CURLE_FILESIZE_EXCEEDED: return .failure(.tooLarge)
        case CURLE_COULDNT_RESOLVE_HOST, CURLE_URL_MALFORMAT: return .failure(.noSuchHost)
        case CURLE_COULDNT_RESOLVE_PROXY: return .failure(blamingProxy(else: .noSuchHost))
        case CURLE_COULDNT_CONNECT: return .failure(blamingProxy(else: .refused))
        case CURLE_OPERATION_TIMEDOUT where ccurl_did_send(handle): return .failure(.stalled)
        case CURLE_OPERATION_TIMEDOUT: return .failure(blamingProxy(else: .connectTimedOut))
        case CURLE_SSL_CACERT_BADFILE: return .failure(.badCertificateFile(certificateFile))
        case CURLE_PEER_FAILED_VERIFICATION: return .failure(.badCertificate)
        case CURLE_GOT_NOTHING, CURLE_PARTIAL_FILE, CURLE_RECV_ERROR, CURLE_SEND_ERROR: return .failure(.hungUp)
        default: return .failure(.other(curl.call.easy_strerror(result).map { String(cString: $0) } ?? ""))
        }
    }

    /// When a proxy is set, it is the only host that we connect to, so a failure to connect is the proxy's.
    private func blamingProxy(else failure: DownloadFailure) -> DownloadFailure {
        proxy.map(DownloadFailure.proxyUnreachable) ?? failure
    }

    private static func from(_ context: UnsafeMutableRawPointer?) -> Transfer? {
        context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
    }

    /// `CURLOPT_MAXFILESIZE` bounds neither chunked nor decompressed bodies, so they are counted here.
    private func receive(_ bytes: UnsafeRawBufferPointer) -> Bool {
        isTooLarge = body.count + bytes.count > limit
        if !isTooLarge { body += bytes }
        return !isTooLarge
    }

    private func receiveHeader(_ line: UnsafeRawBufferPointer) {
        let header = String(decoding: line, as: UTF8.self)
        let name = header.prefix { $0 != ":" }.lowercased()
        let value = CleanText.line(String(header.drop { $0 != ":" }.dropFirst()))
        if name == "location" { location = value }
        if name == "content-type", let start = value.range(of: "charset=", options: .caseInsensitive)?.upperBound {
            charset = value[start...].prefix { $0 != ";" }.trimmingCharacters(in: ["\"", " "])
        }
    }
}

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
    /// Any rarer failure, with libcurl's own message.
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
