import Foundation
import Platform
import TestSupport
import Testing

/// The real binary in tmux, started from an interactive shell.
@Suite(.enabled(if: Run.canTest(with: "tmux")), .mostlyWaits, .serialized)
final class TerminalTests {
    let server: LoopbackServer
    let madshops: Madshops

    init() throws {
        server = try LoopbackServer(Self.services())
        madshops = try Madshops(mirror: server.url)
        symlink(Madshops.binary, madshops.scratch.path + "/madshops")
        try tmux("new", "-d", "-x", "100", "-y", "30", "PS1='ready$ ' PATH=\(madshops.scratch.path):$PATH bash --norc")
        try see("ready$")
    }

    /// The city's address answers with the synthetic shops, since a feed is known by its content.
    private static func services(name: String = "Tienda") -> @Sendable (LoopbackServer.Request) -> LoopbackServer.Reply
    {
        {
            $0.path.hasSuffix("tiendas_v1_es.xml")
                ? .ok(Synthetic.shops(1...12, name: name)) : Synthetic.services(name: name)($0)
        }
    }

    deinit {
        _ = try? tmux("kill-server")
    }

    @discardableResult
    private func tmux(_ words: String...) throws -> String {
        let environment = madshops.environment.merging([
            "LANG": "C.UTF-8", "COLORTERM": "truecolor", "HISTFILE": "/dev/null",
        ]) { own, _ in own }
        return try Run(
            ["tmux", "-u", "-f", "/dev/null", "-S", madshops.scratch.path + "/tmux"] + words, environment: environment
        ).succeed().output
    }

    private func screen() throws -> String { try tmux("capture-pane", "-p") }

    private func see(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let didAppear = try eventually { try screen().contains(text) }
        try #require(didAppear, "\(text) is not in:\n\((try? screen()) ?? "")", sourceLocation: sourceLocation)
    }

    private func press(_ keys: String, see text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        for key in keys.split(separator: " ") { try tmux("send-keys", String(key)) }
        try see(text, sourceLocation: sourceLocation)
    }

    private func run(_ line: String, see text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        try tmux("send-keys", "-l", line + "\r")
        try see(text, sourceLocation: sourceLocation)
    }

    private func click(on text: String) throws {
        let lines = try screen().split(separator: "\n", omittingEmptySubsequences: false)
        let row = try #require(lines.firstIndex { $0.contains(text) })
        let column = try lines[row][..<#require(lines[row].firstRange(of: text)).lowerBound].count
        try tmux("send-keys", "-l", "\u{1B}[<0;\(column + 1);\(row + 1)M\u{1B}[<0;\(column + 1);\(row + 1)m")
    }

    @Test func everyScreenWorksByKeyAndMouse() throws {
        server.restart { $0.path.hasSuffix("a5.jpg") ? .http(500) : Self.services()($0) }
        try run("madshops", see: "Use the sample")
        server.restart(Self.services())
        try press("Enter", see: "Favourites")
        try press("Up Enter", see: "De Madrid al cielo")
        try click(on: "Shops")
        try see("1/12")
        try press("/ 7 Enter", see: "1/1 ")
        try click(on: "●")
        try see("│ Tienda 7 │")
        try click(on: " Tienda 7 │")
        try press("G", see: "Text 7.")
        try press("f n", see: "New note")
        try tmux("set-buffer", "año 東京")
        try tmux("paste-buffer", "-p")
        try press("Enter", see: "Note saved.")
        try press("BSpace", see: "★ Tienda 7")
        try press("Escape", see: "/12")
        try press("p", see: "←↑↓→ choose")
        try press("BSpace BSpace End Enter", see: "Download again")
        try press("Enter", see: "Idioma")
        server.restart(Self.services(name: "Nueva"))
        try click(on: "Descargar de nuevo")
        try see("Guía guardada")
        try press("Enter", see: "Nueva 1")
        try tmux("resize-window", "-x", "30", "-y", "8")
        try see("demasiado")
        try press("q", see: "ready$")
        #expect(try madshops("note list --plain").output.hasSuffix("\taño 東京\n"))
    }

    @Test func oneOfSeveralOwnPlacesIsAskedFor() throws {
        try madshops.prepare("sync --source sample")
        try madshops.prepare("place add Zzyx Uno --location sol")
        try madshops.prepare("place add Zzyx Dos --location goya")
        try run("madshops place remove zzyx", see: "Which one? [1-2]")
        try run("1", see: "Removed")
        #expect(try madshops("list mine --plain").ids.count == 1)
    }

    @Test func aDoubtfulWhereIsAskedAbout() throws {
        try madshops.prepare("sync --source sample")
        try run("madshops config location fuencarral", see: "Which one? [1-2]")
        try run("2", see: "40.42")
        try run("clear; madshops config location 40.4168,3.7038", see: "[Y/n]")
        try run("y", see: "location = 40.4168,-3.7038")
        #expect(try madshops("config location").output == "40.4168,-3.7038\n")
    }

    @Test func aDayIsPlannedAndWalkedByKeyAndMouse() throws {
        try madshops.prepare("sync --source sample")
        try madshops.prepare("place add Posada --location 40.4140,-3.7030")
        try run("madshops --at 2026-10-21T11:00", see: "My places")
        try press("U p o s Enter", see: "Your location is now Posada")
        try press("/ h e r n a n z Enter i", see: "Added Casa Hernanz")
        try press("r", see: "Posada → Casa Hernanz")
        try click(on: " 2. ")
        try see("▌ 2. ")
        try press("BSpace P b", see: "What do you want")
        try click(on: "turrón")
        try see("2 stops")
        try press("s 4 5 Enter m", see: "Scan to open")
        try press("BSpace BSpace v t", see: "Category")
        try press("Escape", see: "i unplan")
        try press("q", see: "ready$")
        #expect(try madshops("plan show --at 2026-10-21T11:00", "my day").output.contains("For turrón"))
        #expect(try madshops("config list-style").output == "cards\n")
    }

    @Test func theLinuxConsoleGetsNoCharacterThatItsFontLacks() throws {
        try madshops.prepare("sync --source sample")
        try run("TERM=linux madshops", see: "Favourites")
        try press("Enter", see: "* ABC Serrano")
        #expect(try screen().unicodeScalars.allSatisfy { !(0x2800...0x28FF).contains($0.value) && $0 != "●" })
    }

    @Test(arguments: ["q", "C-c", "C-z", "TERM", "SEGV"]) func theTerminalIsAlwaysGivenBack(ending: String) throws {
        try madshops.prepare("sync --source sample")
        let pidFile = madshops.scratch.path + "/pid"
        try run("ulimit -c 0; before=$(stty -g); sh -c 'echo $$ > \(pidFile); exec madshops'", see: "Favourites")
        #expect(try tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}") == "110\n")
        if ending.count == 4 {
            try Run(["sh", "-c", "kill -\(ending) $(cat \(pidFile))"]).succeed()
        } else {
            try tmux("send-keys", ending)
        }
        #expect(
            try eventually {
                try tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}") == "001\n"
                    && screen().split(separator: "ready$").count > 1
            })
        try run(#"[ "$before" = "$(stty -g)" ] && echo same-$((1 + 1))"#, see: "same-2")
        if ending == "C-z" { try run("fg", see: "Favourites") }
    }

    @Test func holidayQuestionMarksAreExplainedOnlyUnderATable() throws {
        try madshops.prepare("sync --source sample")
        let options = "--at 2026-10-12T12:00 --near 1 --limit 3"
        try run("PAGER=cat madshops list --no-map \(options)", see: "A question mark")
        try run("clear; PAGER=cat madshops map --size 60x12 \(options); echo end-$((1 + 1))", see: "end-2")
        #expect(try screen().contains("Casa de Diego"))
        #expect(try !screen().contains("A question mark"))
    }

    @Test func withNoConnectionSyncOffersTheSampleAndAListHasItsMapFirst() throws {
        try run("madshops sync --mirror \(LoopbackServer.closedPort)", see: "[Y/n]")
        try press("Enter", see: "Saved 106 shops")
        try run("clear; PAGER='head -n 22' madshops list --at 2026-10-21", see: "ABC Serrano")
        let lines = try screen().split(separator: "\n")
        #expect(lines[0].hasPrefix("+---"))
        #expect(lines[15].hasPrefix("+---"))
        #expect(lines.allSatisfy { $0.count <= 100 })
        #expect(try tmux("capture-pane", "-p", "-e").contains("\u{1B}[38;2;"))
        try run("clear; NO_COLOR=1 PAGER=cat madshops show 1", see: "Sketch map")
        #expect(try !tmux("capture-pane", "-p", "-e").contains("\u{1B}["))
    }

    @Test func theBrowserEditsANoteAsItNowIsAndKeepsBothWhenEditsClash() throws {
        try madshops.prepare("sync --source sample")
        try madshops.prepare("note add 64 uno")
        try run("madshops", see: "Favourites")
        try press("Enter Enter G", see: "Your notes")
        try madshops.prepare("note edit 1 dos")
        try press("e", see: "Note 1")
        try madshops.prepare("note edit 1 tres")
        try press("X Enter", see: "saved as note 2")
        let notes: [NotebookTests.Note] = try madshops.prepare("note list --json").json()
        #expect(notes.map(\.text) == ["tres", "dosX"])
    }
}
