import Foundation
import Synchronization

/// A real HTTP/1.1 server on 127.0.0.1, with a thread for each connection. It stops with this object.
package final class LoopbackServer: Sendable {
    package struct Request: Sendable {
        /// Without its leading slash, so that on a mirror it reads `HOST/PATH`.
        package let path: String
        /// By name in lower case.
        package let headers: [String: String]
        /// Counted from 1 over all requests, and over those for this path.
        package let number: Int
        package let attempt: Int
    }

    package enum Reply: Sendable {
        case http(Int, [String: String] = [:], [UInt8] = [])
        case hangUp
        /// Promises more bytes than it sends.
        case cutShort([UInt8])
        /// Sends nothing until the client gives up.
        case stall

        package static let notFound: Reply = .http(404)
        package static func ok(_ bytes: some Sequence<UInt8>) -> Reply { .http(200, [:], Array(bytes)) }
    }

    private struct Log {
        var requests: [Request] = []
        var connections = 0
        var active = 0
        var peak = 0
    }

    private final class Shared: Sendable {
        let log = Mutex(Log())
        let handler: Mutex<@Sendable (Request) -> Reply>

        init(_ handler: @escaping @Sendable (Request) -> Reply) {
            self.handler = Mutex(handler)
        }
    }

    /// The discard port, on which nothing listens: "no connection".
    package static let closedPort: String = "http://127.0.0.1:9"

    package let url: String
    private let listener: Int32
    private let shared: Shared

    package init(_ handler: @escaping @Sendable (Request) -> Reply) throws {
        let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, length) == 0 && listen(listener, 64) == 0 && getsockname(listener, $0, &length) == 0
            }
        }
        guard isBound else { throw POSIXError(.EADDRNOTAVAIL) }
        let shared = Shared(handler)
        self.listener = listener
        self.shared = shared
        url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))"
        Thread.detachNewThread {
            while case let connection = accept(listener, nil, nil), connection >= 0 {
                _ = fcntl(connection, F_SETFD, FD_CLOEXEC)
                Thread.detachNewThread { Self.serve(connection, shared) }
            }
            close(listener)
        }
    }

    deinit {
        shutdown(listener, Int32(SHUT_RDWR))
    }

    package var requests: [Request] { shared.log.withLock { $0.requests } }
    package var paths: [String] { requests.map(\.path) }
    package var connections: Int { shared.log.withLock { $0.connections } }
    /// The most requests that were ever being answered at once.
    package var peak: Int { shared.log.withLock { $0.peak } }

    /// Forgets the requests so far, and answers differently from now on.
    package func restart(_ handler: @escaping @Sendable (Request) -> Reply) {
        shared.handler.withLock { $0 = handler }
        shared.log.withLock { $0.requests = [] }
    }

    private static func serve(_ connection: Int32, _ shared: Shared) {
        defer {
            shutdown(connection, Int32(SHUT_RDWR))
            close(connection)
        }
        shared.log.withLock { $0.connections += 1 }
        while let lines = readHead(connection), let target = lines.first?.split(separator: " ").dropFirst().first {
            let path = String(target.drop { $0 == "/" })
            let pairs = lines.dropFirst().map {
                ($0.prefix { $0 != ":" }.lowercased(), String($0.drop { $0 != " " }.dropFirst()))
            }
            let request = shared.log.withLock { log in
                let attempt = 1 + log.requests.count { $0.path == path }
                let request = Request(
                    path: path, headers: Dictionary(pairs) { first, _ in first }, number: log.requests.count + 1,
                    attempt: attempt)
                log.requests.append(request)
                log.active += 1
                log.peak = max(log.peak, log.active)
                return request
            }
            let reply = shared.handler.withLock { $0 }(request)
            shared.log.withLock { $0.active -= 1 }
            switch reply {
            case .http(let status, let headers, let body):
                send(status, headers, body, length: body.count, on: connection)
            case .cutShort(let body): return send(200, [:], body, length: body.count + 100, on: connection)
            case .hangUp: return
            case .stall: _ = readHead(connection)
            }
        }
    }

    private static func readHead(_ connection: Int32) -> [String]? {
        var bytes: [UInt8] = []
        var buffer = [UInt8](repeating: 0, count: 4_096)
        while !bytes.suffix(4).elementsEqual("\r\n\r\n".utf8) {
            let count = read(connection, &buffer, buffer.count)
            guard count > 0 else { return nil }
            bytes += buffer[..<count]
        }
        return String(decoding: bytes, as: UTF8.self).split(separator: "\r\n" as Character).map(String.init)
    }

    private static func send(
        _ status: Int, _ headers: [String: String], _ body: [UInt8], length: Int, on connection: Int32
    ) {
        let head =
            "HTTP/1.1 \(status) X\r\nContent-Length: \(length)\r\n" + headers.map { "\($0): \($1)\r\n" }.joined()
            + "\r\n"
        let bytes = Array(head.utf8) + body
        Glibc.send(connection, bytes, bytes.count, Int32(MSG_NOSIGNAL))
    }
}
