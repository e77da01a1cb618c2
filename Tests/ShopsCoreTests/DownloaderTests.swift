import Foundation
import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct DownloaderTests {
    private func fetch(
        _ urls: [String], mirror: String = LoopbackServer.closedPort, limit: Int = 1_000,
        environment: [String: String] = [:]
    ) throws
        -> [Downloader.Outcome?]
    {
        var policy = Downloader.Policy()
        policy.backOff = .milliseconds(1)
        policy.stallSeconds = 1
        policy.settings = NetworkSettings(environment: environment)
        let downloader = try #require(Downloader(mirror: WebAddress(mirror), policy: policy))
        var outcomes = [Downloader.Outcome?](repeating: nil, count: urls.count)
        try downloader.fetch(
            urls.compactMap(WebAddress.init).map { Downloader.Request($0, limit: limit) },
            receive: { outcomes[$0] = $1 })
        return outcomes
    }

    @Test func sixAtATimeOverReusedConnectionsWithOurOwnName() throws {
        let server = try LoopbackServer { request in
            usleep(20_000)
            return .ok(request.path.utf8)
        }
        #expect(try fetch((0..<40).map { "\(server.url)/\($0)" }) == (0..<40).map { .success(Array(String($0).utf8)) })
        #expect((2...6).contains(server.peak))
        #expect(server.connections <= 6)
        #expect(server.requests[0].headers["user-agent"]?.hasPrefix("madshops/") == true)
    }

    @Test func gzipIsUnpackedAndCountedAfterwards() throws {
        let (small, bomb) = (try gzipped("hola".utf8), try gzipped(repeatElement(0, count: 100_000)))
        let server = try LoopbackServer { .http(200, ["Content-Encoding": "gzip"], $0.path == "small" ? small : bomb) }
        #expect(
            try fetch([server.url + "/small", server.url + "/bomb"]) == [
                .success(Array("hola".utf8)), .failure(.tooLarge),
            ])
        #expect(server.requests[0].headers["accept-encoding"] == "gzip")
    }

    @Test(arguments: [
        (LoopbackServer.Reply.http(500), DownloadFailure.status(500), 3), (.http(429), .status(429), 3),
        (.notFound, .status(404), 1),
        (.cutShort([1, 2]), .hungUp, 3), (.hangUp, .hungUp, 3), (.stall, .stalled, 3),
        (.http(302, ["Location": "/a"]), .redirectLoop, 11),
        (.http(302, ["Location": "file:///etc/hostname"]), .badRedirect, 1),
        (.http(503, ["Retry-After": "9999"]), .status(503), 1),
    ])
    func eachFailureIsNamedAndTriedAsOftenAsIsWorthIt(reply: LoopbackServer.Reply, failure: DownloadFailure, tries: Int)
        throws
    {
        let server = try LoopbackServer { _ in reply }
        #expect(try fetch([server.url + "/a"]) == [.failure(failure)])
        #expect(server.requests.count == tries)
    }

    @Test func retryAfterIsWaitedFor() throws {
        let start = ContinuousClock.now
        let server = try LoopbackServer { _ in
            start.duration(to: .now) < .seconds(1) ? .http(429, ["Retry-After": "1"]) : .ok([7])
        }
        #expect(try fetch([server.url + "/a"]) == [.success([7])])
        #expect(server.requests.count <= 2)
    }

    @Test func theMirrorGetsEveryRequestRedirectsIncluded() throws {
        let server = try LoopbackServer { request in
            switch request.path {
            case "m/a.example/x?q=1": .http(301, ["Location": "https://b.example/y"])
            case "m/b.example/y": .http(302, ["Location": "/z"])
            default: .ok(request.path.utf8)
            }
        }
        #expect(
            try fetch(["https://a.example/x?q=1"], mirror: server.url + "/m") == [.success(Array("m/b.example/z".utf8))]
        )
    }

    @Test(arguments: ["http://127.0.0.1@a.example/", "http://127.0.0.1.a.example/", "http://localhost.example/"])
    func onlyRealLoopbackHostsSkipTheMirror(url: String) {
        #expect(WebAddress(url)?.through(WebAddress("http://127.0.0.1:1")).host == "127.0.0.1:1")
    }

    @Test func aClosedPortIsUnreachable() throws {
        #expect(try fetch(["https://a.example/"]) == [.failure(.refused)])
    }

    @Test(.enabled(if: Run.canTest(with: "openssl")))
    func aSelfSignedCertificateIsRefusedUnlessTheEnvironmentTrustsIt() throws {
        let scratch = try Scratch()
        let key = scratch.path + "/key"
        let certificate = scratch.path + "/certificate.pem"
        try Run([
            "openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost", "-addext",
            "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate,
        ]).succeed()
        try Run(["openssl", "rehash", scratch.path]).succeed()
        let address = try LoopbackServer { _ in .notFound }.url.dropFirst("http://".count)
        let server = try Run([
            "openssl", "s_server", "-www", "-accept", String(address), "-key", key, "-cert", certificate,
        ])
        defer {
            server.send(signal: SIGKILL)
            _ = try? server.wait()
        }
        let urls = ["https://\(address)/"]
        #expect(try eventually { try fetch(urls) == [.failure(.badCertificate)] })
        for trust in [["SSL_CERT_FILE": certificate], ["CURL_CA_BUNDLE": certificate], ["SSL_CERT_DIR": scratch.path]] {
            let page = try fetch(urls, limit: 100_000, environment: trust)[0]?.get()
            #expect(page?.starts(with: "<HTML>".utf8) == true)
        }
        let absent = scratch.path + "/absent"
        #expect(try fetch(urls, environment: ["SSL_CERT_FILE": absent]) == [.failure(.badCertificateFile(absent))])
    }

    @Test(arguments: [
        (["https_proxy": "http://a:b@p.example:8080/", "ALL_PROXY": "q"], "p.example:8080"),
        (["ALL_PROXY": "q:1"], "q:1"),
        (["http_proxy": "p"], nil), (["HTTPS_PROXY": "p", "no_proxy": "x, .a.example"], nil),
        (["HTTPS_PROXY": "p", "NO_PROXY": "*"], nil), (["HTTPS_PROXY": "p", "no_proxy": "ww.a.example"], "p"),
    ])
    func theProxyToBlameIsTheOneThatCurlUses(environment: [String: String], host: String?) throws {
        let address = try #require(WebAddress("https://www.a.example/"))
        #expect(NetworkSettings(environment: environment).proxy(for: address)?.host == host)
    }
}
