import Platform
import ShopsCore
import TestSupport
import Testing

@testable import MadshopsCLI

/// Commands run in this process, with their output kept in memory.
struct CommandResultTests {
    final class Buffer: Channel {
        var terminalSize: (columns: Int, rows: Int)?
        private(set) var text = ""

        var isTerminal: Bool { terminalSize != nil }

        func write(_ bytes: [UInt8]) {
            text += String(decoding: bytes, as: UTF8.self)
        }
    }

    let scratch: Scratch
    let output = Buffer()
    let error = Buffer()

    init() throws {
        scratch = try Scratch()
        try scratch.sync(json: #"[{"id": 1, "name": "Guantes Luque", "address": "Calle Corta, 3", "tags": "crafts"}]"#)
    }

    private var environment: [String: String] {
        ["MADSHOPS_HOME": scratch.folder.path, "NO_COLOR": "1", "PAGER": ""]
    }

    private func result(_ words: String...) throws -> CommandResult {
        let invocation = Invocation(words, commands: Commands.table)
        return try Program.result(
            Context(invocation: invocation, environment: environment, output: output, error: error))
    }

    private func run(_ words: String...) -> Int32 {
        Program.run(arguments: words, environment: environment, output: output, error: error)
    }

    @Test func aCommandPrintsNothingAndItsResultHasEveryForm() throws {
        let result = try result("search", "guantez", "--at", "2026-10-21")
        #expect(output.text.isEmpty)
        #expect(try result.rows?() == [["1", "Guantes Luque", "Crafts", "Calle Corta, 3", nil, nil, nil, nil]])
        let json = try JSONOutput.bytes(of: result.json?() ?? "")
        #expect(String(decoding: json, as: UTF8.self).contains(#""match":"name""#))
        #expect(try result.dataAsides().preface == ["Nothing matches “guantez”; showing “guantes” instead."])
    }

    @Test func remarksGoToStandardErrorInAPipe() {
        #expect(run("search", "guantez") == 0)
        #expect(output.text.hasPrefix(" 1  Guantes Luque"))
        #expect(error.text.hasPrefix("Nothing matches"))
    }

    @Test func remarksArePartOfThePageOnATerminal() {
        output.terminalSize = (80, 24)
        #expect(run("search", "guantez") == 0)
        #expect(output.text.hasPrefix("Nothing matches"))
        #expect(error.text.isEmpty)
    }

    @Test func quietLeavesOutConfirmationsButNotJSON() {
        #expect(run("favorite", "add", "1", "--quiet") == 0)
        #expect(output.text.isEmpty)
        #expect(run("favorite", "remove", "1", "--quiet", "--json") == 0)
        #expect(output.text == "[\n  {\"favorite\":false,\"id\":\"1\"}\n]\n")
    }

    @Test(arguments: [
        ("/data/guide.sqlite", "The guide is damaged: /data/guide.sqlite", true),
        ("/data/guide.draft", "/data/guide.draft: it is damaged.", false),
        ("/elsewhere/copy", "/elsewhere/copy: it is damaged.", false),
    ])
    func aDatabaseErrorNamesItsOwnFile(path: String, message: String, advisesRefresh: Bool) {
        let error = DatabaseError(cause: .damaged, path: path)
        let errorMessage = Words(language: .english).errorMessage(about: error, folder: DataFolder(path: "/data"))
        #expect(errorMessage.message == message)
        #expect(errorMessage.advice.contains { $0.text.contains("sync --refresh") } == advisesRefresh)
    }

    @Test func anErrorOfNoKnownKindDoesNotBlameTheGuide() {
        struct Oddity: Error {}
        let errorMessage = Words(language: .english).errorMessage(about: Oddity(), folder: DataFolder(path: "/data"))
        #expect(errorMessage == ErrorMessage(.failed, "Unexpected error: Oddity()"))
    }
}
