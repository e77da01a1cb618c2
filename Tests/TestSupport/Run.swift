import Foundation
import Platform

/// A program that has been started, with its output going to files.
package final class Run: Sendable {
    package struct Outcome: Sendable {
        /// 128 plus the signal, if it was killed.
        package let status: Int32
        package let bytes: [UInt8]
        package let error: String

        package var output: String { String(decoding: bytes, as: UTF8.self) }
        package var lines: [String] { output.split(separator: "\n").map(String.init) }
        /// The first field of each line of `--plain`.
        package var ids: [String] { lines.map { String($0.prefix { $0 != "\t" }) } }

        package func json<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
            let decoder = JSONDecoder()
            decoder.keyDecodingStrategy = .convertFromSnakeCase
            return try decoder.decode(type, from: Data(bytes))
        }
    }

    private struct Failure: Error {
        let words: [String]
        let status: Int32
        let error: String
    }

    private let words: [String]
    private let id: pid_t
    private let scratch: Scratch

    /// The program gets only `PATH` and the given variables.
    package init(_ words: [String], environment: [String: String] = [:], input: [UInt8] = []) throws {
        self.words = words
        scratch = try Scratch()
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, 0, try scratch.write("in", input), O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, 1, scratch.path + "/out", O_WRONLY | O_CREAT, 0o600)
        posix_spawn_file_actions_addopen(&actions, 2, scratch.path + "/err", O_WRONLY | O_CREAT, 0o600)
        // The test runner's threads block most signals, and a child would inherit that.
        var attributes = posix_spawnattr_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        var signals = sigset_t()
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

        let variables =
            environment.merging(["PATH": "/usr/bin:/bin"]) { own, _ in own }.map { strdup("\($0)=\($1)") } + [nil]
        let arguments = words.map { strdup($0) } + [nil]
        defer { for copy in arguments + variables { free(copy) } }
        var id: pid_t = 0
        let code = posix_spawnp(&id, words[0], &actions, &attributes, arguments, variables)
        guard code == 0 else { throw SystemError(code: code, path: words[0]) }
        self.id = id
    }

    /// Whether to run a test that needs a program. In CI it is always run, so that a missing program fails it.
    package static func canTest(with program: String) -> Bool {
        ProcessInfo.processInfo.environment["CI"] != nil || Files.kind(of: "/usr/bin/\(program)") == .file
    }

    /// The same, for a library that madshops loads only if it is installed.
    package static func canTest(withLibrary name: String) -> Bool {
        ProcessInfo.processInfo.environment["CI"] != nil || dlopen(name, RTLD_LAZY) != nil
    }

    package func send(signal: Int32) {
        kill(id, signal)
    }

    /// Waits, and throws unless the program exits with 0.
    @discardableResult
    package func succeed() throws -> Outcome {
        let outcome = try wait()
        guard outcome.status == 0 else { throw Failure(words: words, status: outcome.status, error: outcome.error) }
        return outcome
    }

    package func wait() throws -> Outcome {
        var status: Int32 = 0
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        return Outcome(
            status: status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F,
            bytes: try Files.read(scratch.path + "/out", limit: .max),
            error: String(decoding: try Files.read(scratch.path + "/err", limit: .max), as: UTF8.self))
    }
}

/// Waits for something that another process is doing. False if it has not happened in half a minute.
@discardableResult
package func eventually(_ isDone: () throws -> Bool) rethrows -> Bool {
    for _ in 0..<3_000 {
        if try isDone() { return true }
        usleep(10_000)
    }
    return false
}

package func gzipped(_ bytes: some Sequence<UInt8>) throws -> [UInt8] {
    try Run(["gzip", "-c"], input: Array(bytes)).succeed().bytes
}

/// A file's permissions in octal, as `600`.
package func mode(of path: String) throws -> String {
    try Run(["stat", "--format=%a", path]).succeed().lines[0]
}
