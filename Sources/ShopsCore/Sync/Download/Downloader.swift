import CCurl
import Foundation
import Platform

/// Downloads many files at once through libcurl's multi interface, which keeps connections open between them.
package final class Downloader {
    package struct Request: Sendable {
        package var address: WebAddress
        /// The most bytes to accept.
        package var limit: Int
        /// The request starts only when its host has fewer than this many requests under way.
        package var concurrency: Int
        /// Whether a gzipped reply is handed over as it came.
        package var staysPacked: Bool

        package init(_ address: WebAddress, limit: Int, concurrency: Int = 6, staysPacked: Bool = false) {
            self.address = address
            self.limit = limit
            self.concurrency = concurrency
            self.staysPacked = staysPacked
        }
    }

    package struct Policy: Sendable {
        package var tries: Int = 3
        /// The wait before the second try. It triples for the third.
        package var backOff: Duration = .milliseconds(250)
        /// This time includes the DNS lookup, in which each dead name server costs five seconds.
        package var connectSeconds: Int = 12
        package var stallSeconds: Int = 15
        /// When a server's `Retry-After` is more seconds than this, its requests fail instead of waiting.
        package var longestRetryAfter: Int = 120
        package var redirects: Int = 10
        package var settings: NetworkSettings = NetworkSettings(environment: ProcessInfo.processInfo.environment)

        package init() {}
    }

    package typealias Outcome = Result<[UInt8], DownloadFailure>

    private struct Job {
        let index: Int
        /// The address that was asked for, before any redirect.
        let original: String
        var request: Request
        var tries = 0
        var redirects = 0
        var notBefore: ContinuousClock.Instant?
    }

    private final class Host {
        /// The next job is first. Retries join at the end.
        var waiting: ArraySlice<Job> = []
        var active = 0
        var pausedUntil: ContinuousClock.Instant?
        var didAnswer = false
        /// The number of consecutive tries that timed out.
        var timeouts = 0
        /// This is set once waiting for the host is hopeless. Its other requests then fail at once with this failure.
        var verdict: DownloadFailure?

        func isReady(for job: Job, at now: ContinuousClock.Instant) -> Bool {
            let isDue = (job.notBefore ?? now) <= now
            let isPaused = (pausedUntil ?? now) > now
            return isDue && !isPaused && active < job.request.concurrency
        }
    }

    private static let perConnectedHost = 6
    private static let overall = 24
    /// The size limits of the transfers under way may add up to this many bytes at most.
    private static let memory = 400_000_000

    /// When any server last answered.
    private(set) var lastAnswer: ContinuousClock.Instant?
    private let curl: Curl
    private let multi: UnsafeMutableRawPointer
    private let mirror: WebAddress?
    private let policy: Policy
    private var hosts: [String: Host] = [:]
    private var finalHosts: [String: String] = [:]
    private var charsets: [String: String] = [:]
    private var queued: [Host] = []
    private var active: [UnsafeMutableRawPointer: (job: Job, transfer: Transfer, peer: String)] = [:]

    /// Fails when libcurl is not installed.
    package init?(mirror: WebAddress?, policy: Policy = Policy()) {
        guard let curl = Curl.shared, let multi = curl.call.multi_init() else { return nil }
        self.curl = curl
        self.multi = multi
        self.mirror = mirror
        self.policy = policy
    }

    deinit {
        _ = curl.call.multi_cleanup(multi)
    }

    /// Whether the host that an address leads to, after any redirects, has ever answered.
    func didAnswer(for address: WebAddress) -> Bool {
        hosts[finalHosts[address.text] ?? address.host]?.didAnswer ?? false
    }

    /// The encoding that the server declared for a reply.
    func charset(of address: WebAddress) -> String? {
        charsets[address.text]
    }

    /// Runs the requests, each host's in order, and returns when all have ended or a closure throws.
    ///
    /// - Parameters:
    ///   - isWanted: Called with a request's index just before it starts. False skips it, and it has no outcome.
    ///   - tick: Called at least ten times a second, with the bytes of the transfers under way.
    ///   - receive: Called with each request's index and outcome.
    package func fetch(
        _ requests: [Request], isWanted: (Int) -> Bool = { _ in true }, tick: (Int) throws -> Void = { _ in },
        receive: (Int, Outcome) throws -> Void
    ) throws {
        defer { abandon() }
        for (index, request) in requests.enumerated() {
            enqueue(Job(index: index, original: request.address.text, request: request))
        }
        var ended: [(index: Int, outcome: Outcome)] = []
        while !queued.isEmpty || !active.isEmpty || !ended.isEmpty {
            // The next requests go out before the last replies are handled, so that the two overlap.
            ended += startJobs(isWanted: isWanted)
            var running: Int32 = 0
            _ = curl.call.multi_perform(multi, &running)
            for (index, outcome) in ended { try receive(index, outcome) }
            try tick(active.values.reduce(0) { $0 + $1.transfer.body.count })
            let before = active.count
            ended = collectReplies()
            if active.count == before, !queued.isEmpty || !active.isEmpty {
                _ = curl.call.multi_poll(multi, nil, 0, 50, nil)
            }
        }
    }

    private func host(of job: Job) -> Host {
        let host = hosts[job.request.address.host] ?? Host()
        hosts[job.request.address.host] = host
        return host
    }

    private func enqueue(_ job: Job) {
        let host = host(of: job)
        if host.waiting.isEmpty { queued.append(host) }
        host.waiting.append(job)
    }

    /// Starts every job that is ready, and returns the outcomes of the jobs that failed without starting.
    private func startJobs(isWanted: (Int) -> Bool) -> [(index: Int, outcome: Outcome)] {
        var failed: [(index: Int, outcome: Outcome)] = []
        let now = ContinuousClock.now
        var peers = Dictionary(active.values.map { ($0.peer, 1) }, uniquingKeysWith: +)
        var reserved = active.values.reduce(0) { $0 + $1.job.request.limit }
        for host in queued where active.count < Self.overall {
            while let job = host.waiting.first {
                if let verdict = host.verdict {
                    failed.append((host.waiting.removeFirst().index, .failure(verdict)))
                    continue
                }
                // Requests through a mirror all share its limit on connections, whatever hosts they are for.
                let peer = job.request.address.goesThrough(mirror) ? mirror?.host ?? "" : job.request.address.host
                let hasConnection = peers[peer, default: 0] < Self.perConnectedHost
                let hasMemory = reserved == 0 || reserved + job.request.limit <= Self.memory
                guard host.isReady(for: job, at: now), hasConnection, hasMemory else { break }
                host.waiting.removeFirst()
                guard isWanted(job.index) else { continue }
                let address = job.request.address.through(mirror)
                guard let transfer = Transfer(address, request: job.request, policy: policy, curl: curl) else {
                    failed.append((job.index, .failure(.other("curl_easy_init"))))
                    continue
                }
                host.active += 1
                peers[peer, default: 0] += 1
                reserved += job.request.limit
                active[transfer.handle] = (job, transfer, peer)
                _ = curl.call.multi_add_handle(multi, transfer.handle)
            }
        }
        queued.removeAll { $0.waiting.isEmpty }
        return failed
    }

    private func collectReplies() -> [(index: Int, outcome: Outcome)] {
        var ended: [(index: Int, outcome: Outcome)] = []
        var remaining: Int32 = 0
        while let message = curl.call.multi_info_read(multi, &remaining)?.pointee {
            guard let (job, transfer, _) = active.removeValue(forKey: message.easy_handle) else { continue }
            _ = curl.call.multi_remove_handle(multi, transfer.handle)
            if let outcome = settle(job, transfer: transfer, reply: transfer.reply(after: message.data.result)) {
                ended.append((job.index, outcome))
            }
        }
        return ended
    }

    /// The job's outcome, or nil when it goes back in the queue.
    private func settle(_ finished: Job, transfer: Transfer, reply: Transfer.Reply) -> Outcome? {
        var job = finished
        let host = host(of: job)
        host.active -= 1
        if transfer.didAnswer {
            host.didAnswer = true
            lastAnswer = .now
        }
        switch reply {
        case .body(let bytes):
            host.timeouts = 0
            charsets[job.original] = transfer.charset
            return .success(bytes)
        case .redirect(let location):
            guard let next = redirect(job.request.address, to: location) else { return .failure(.badRedirect) }
            guard job.redirects < policy.redirects else { return .failure(.redirectLoop) }
            job.request.address = next
            finalHosts[job.original] = next.host
            job.redirects += 1
        case .failure(let failure):
            job.tries += 1
            if transfer.ranOutOfTime { host.timeouts += 1 }
            let isLastTry = job.tries >= policy.tries || !failure.isWorthRetrying
            let isSilent = !host.didAnswer && failure.isUnreachable && (transfer.ranOutOfTime || isLastTry)
            let keepsTimingOut = host.timeouts >= policy.tries * Self.perConnectedHost
            let asksTooLongAWait = transfer.retryAfter > policy.longestRetryAfter
            if isSilent || keepsTimingOut || asksTooLongAWait { host.verdict = failure }
            guard !isLastTry, host.verdict == nil else { return .failure(failure) }
            job.notBefore = .now + policy.backOff * (2 * job.tries - 1)
            if transfer.retryAfter > 0 { host.pausedUntil = .now + .seconds(transfer.retryAfter) }
        }
        enqueue(job)
        return nil
    }

    /// Returns the address that a `Location` header leads to, or nil if that is not on the web.
    private func redirect(_ address: WebAddress, to location: String) -> WebAddress? {
        let isPath = location.hasPrefix("/") && !location.hasPrefix("//")
        // A mirror that redirects within itself has put the host in the path already.
        let isWithinMirror = isPath && location.split(separator: "/").contains(address.host[...])
        let base = isWithinMirror ? address.through(mirror) : address
        return base.resolving(location)
    }

    private func abandon() {
        for handle in active.keys { _ = curl.call.multi_remove_handle(multi, handle) }
        active = [:]
        queued = []
        for host in hosts.values {
            host.waiting = []
            host.active = 0
            host.verdict = nil
        }
    }
}
