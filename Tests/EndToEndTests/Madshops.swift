import Foundation
import Platform
import TestSupport

/// The real binary, in a home of its own, with a clean environment and never the real network.
struct Madshops {
    struct Place: Decodable {
        let id: String
        let name: String
        let address: String?
        let latitude: Double?
        let longitude: Double?
        let categories: [String]
        let description: String?
        let language: String?
        let hours: String?
        let open: Bool?
        let favorite: Bool
        let gone: Bool
    }

    struct Status: Decodable {
        let saved: Bool
        let sources: [String]
        let counts: [String: Int]
        let pictures: [String: Int]
        let favorites: Int?
        let notes: Int?
    }

    /// `MADSHOPS_BINARY`, or else the one built with the tests.
    static let binary =
        ProcessInfo.processInfo.environment["MADSHOPS_BINARY"] ?? Path.folder(
            of: (try? Files.resolve("/proc/self/exe")) ?? "")
        + "/madshops"

    /// A debug binary needs Swift's own libraries, and so cannot be packaged.
    static let isRelease = ProcessInfo.processInfo.environment["MADSHOPS_BINARY"] != nil

    let scratch: Scratch
    var environment: [String: String]
    /// What to run it under, such as `strace`.
    var wrapper: [String] = []
    var binary = Self.binary

    private static let sample = template { try $0.prepare("sync --source sample") }
    /// The first release's files, once this release has opened them.
    private static let upgraded = template {
        try Frozen.firstRelease.unpack(into: $0.scratch.folder)
        try $0.prepare("status")
    }

    init(mirror: String = LoopbackServer.closedPort) throws {
        self.init(in: try Scratch(), mirror: mirror)
    }

    private init(in scratch: Scratch, mirror: String) {
        self.scratch = scratch
        environment = [
            "MADSHOPS_HOME": scratch.folder.path, "MADSHOPS_MIRROR": mirror, "TMPDIR": scratch.path, "TZ": "Asia/Tokyo",
            "XDG_CACHE_HOME": scratch.path + "/cache",
        ]
    }

    /// What some commands leave in the data folder.
    static func template(_ fill: (Madshops) throws -> Void) -> Template {
        Template { try fill(Madshops(in: $0, mirror: LoopbackServer.closedPort)) }
    }

    static func with(_ template: Template) throws -> Madshops {
        let madshops = try Madshops()
        try template.copy(to: madshops.scratch.folder)
        return madshops
    }

    static func withSample() throws -> Madshops { try with(sample) }
    static func withUpgradedFirstRelease() throws -> Madshops { try with(upgraded) }

    static func with(_ frozen: Frozen) throws -> Madshops {
        let madshops = try Madshops()
        try frozen.unpack(into: madshops.scratch.folder)
        return madshops
    }

    /// The line is split at spaces, and each of `more` is one word.
    func start(_ line: String, _ more: [String] = [], input: String = "") throws -> Run {
        try Run(
            wrapper + [binary] + line.split(separator: " ").map(String.init) + more, environment: environment,
            input: Array(input.utf8))
    }

    /// For a command whose outcome the test looks at.
    func callAsFunction(_ line: String, _ more: String..., input: String = "") throws -> Run.Outcome {
        try start(line, more, input: input).wait()
    }

    /// For a command that must succeed for the test to mean anything.
    @discardableResult
    func prepare(_ line: String, _ more: String..., input: String = "") throws -> Run.Outcome {
        try start(line, more, input: input).succeed()
    }

    /// Runs `work` with a madshops that can read the data folder and cannot write in it.
    func withReadOnlyData(_ work: (Madshops) throws -> Void) throws {
        try Run(["chmod", "-R", "a+rX,a-w", scratch.folder.path]).succeed()
        defer { _ = try? Run(["chmod", "-R", "u+w", scratch.folder.path]).wait() }
        try work(unprivileged())
    }

    /// Root may go anywhere, so it hands over to a user who may not, with a copy of the binary in reach.
    func unprivileged() throws -> Madshops {
        guard getuid() == 0 else { return self }
        var user = under("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
        user.binary = scratch.path + "/madshops"
        try Run(["cp", Madshops.binary, user.binary]).succeed()
        try Run(["chmod", "a+rwx", scratch.path]).succeed()
        return user
    }

    func status() throws -> Status { try prepare("status --json").json() }
    func files() throws -> [String] { try Files.names(in: scratch.folder.path) }

    func under(_ words: String...) -> Madshops {
        var wrapped = self
        wrapped.wrapper = words
        return wrapped
    }

    func with(_ variables: [String: String]) -> Madshops {
        var changed = self
        changed.environment.merge(variables) { _, new in new }
        return changed
    }
}
