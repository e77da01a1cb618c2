import Foundation
import Platform
import ShopsCore
import TestSupport
import Testing

/// Whole outputs of the real binary on today's sample, with a few favourites and notes, against `Tests/Golden`. `make golden` rewrites those.
struct GoldenTests {
    private static let clock = "2027-01-13T12:00"
    private static let guide = Madshops.template { madshops in
        try madshops.prepare("sync --source sample")
        try madshops.prepare("restore", Frozen.firstRelease.backupPath)
        let savedAt = madrid("2027-01-04 09:00").seconds
        try Database(path: madshops.scratch.folder.guidePath, access: .existing)
            .execute("UPDATE meta SET value = \(savedAt) WHERE key = 'saved_at'")
    }

    @Test(arguments: GoldenScript.all) func outputsAreAsRecorded(script: GoldenScript) throws {
        let transcript = try script.runs.map(transcript).joined(separator: "\n")
        let path = "\(testsFolder)/Golden/\(script.name).txt"
        if isRecording {
            try Files.write(Array(transcript.utf8), to: path)
        }
        let recorded = String(decoding: try Files.read(path, limit: .max), as: UTF8.self)
        let difference = try difference(from: path, to: transcript)
        let isAsRecorded = transcript == recorded
        #expect(isAsRecorded, "\(difference)")
    }

    private func difference(from path: String, to transcript: String) throws -> String {
        try Run(["diff", "-u", path, "-"], input: Array(transcript.utf8)).wait().output
    }

    /// Each run has a data folder of its own, so one that changes something affects no other.
    private func transcript(of run: GoldenScript.Step) throws -> String {
        let madshops = try Madshops.with(Self.guide)
        let home = madshops.scratch.path
        try copyFiles(["sample.backup"], from: Frozen.firstRelease.path(of: ""), to: home)
        try madshops.scratch.write("mine.json", GoldenScript.ownFeed.utf8)

        let command = "cd \(home) && \"$MADSHOPS\" --at \(Self.clock) \(run.line)"
        let onTerminal = ["script", "--quiet", "--return", "-c", "stty cols 90 rows 36; \(command)", "/dev/null"]
        let variables = ["MADSHOPS": Madshops.binary, "NO_COLOR": "1", "PAGER": "", "SHELL": "/bin/sh"]
        let outcome = try Run(
            run.isOnTerminal ? onTerminal : ["sh", "-c", command], environment: madshops.with(variables).environment
        ).wait()

        var text = "\(run.isOnTerminal ? "terminal " : "")$ madshops \(run.line)\n"
        text += run.isOnTerminal ? outcome.output.replacing("\r\n", with: "\n") : outcome.output
        if !outcome.error.isEmpty {
            text += "[standard error]\n\(outcome.error)"
        }
        return masked(text, home: home) + "[exit \(outcome.status)]\n"
    }

    /// Hides what differs from run to run, or with the version of SQLite.
    private func masked(_ text: String, home: String) -> String {
        text.replacing(home, with: "HOME")
            .replacing(/madshops-\w{6}\//, with: "madshops-XXXXXX/")
            .replacing(/"size_bytes":\d+/, with: "\"size_bytes\":SIZE")
            .replacing(/(Size|Tamaño)([ \t]+)[\d.,]+ [kM]B/) { "\($0.1)\($0.2)SIZE" }
            .replacing(/"saved_at":"[^"]+"(,"size_bytes":SIZE,"sources":\["HOME)/) { "\"saved_at\":NOW\($0.1)" }
    }
}
