import Foundation
import TestSupport
import Testing

/// The real binary on a pseudo-terminal that answers questions about pictures as it is told to.
@Suite(.enabled(if: Run.canTest(with: "python3")), .mostlyWaits)
struct PictureTerminalTests {
    private struct Session: Decodable {
        let output: String
        /// What the next program on the terminal would read.
        let leftover: String
    }

    private static let kitty = "\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;c"
    private static let sixel = "\u{1B}[6;16;8t\u{1B}[?63;4c"
    private static let hasSixel = Run.canTest(withLibrary: "libsixel.so.1")

    /// Each pair of `steps` is some output to wait for, and what to send then.
    private static let script = """
        import fcntl, json, os, pty, select, struct, subprocess, sys, termios, time, tty
        steps, command = json.loads(sys.argv[1]), sys.argv[2:]
        outer, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("HHHH", 70, 100, 0, 0))
        process = subprocess.Popen(["setsid", "--ctty", "--wait", *command], stdin=inner, stdout=inner, stderr=inner)
        output, seen, deadline = b"", 0, time.time() + 60
        while time.time() < deadline:
            if select.select([outer], [], [], 0.2)[0]:
                output += os.read(outer, 1 << 20)
            elif process.poll() is not None:
                break
            while steps and (found := output.find(steps[0][0].encode(), seen)) >= 0:
                seen = found + len(steps[0][0])
                os.write(outer, steps.pop(0)[1].encode())
        process.kill()
        tty.setraw(inner, termios.TCSANOW)
        leftover = os.read(inner, 999) if select.select([inner], [], [], 0)[0] else b""
        print(json.dumps({"output": output.decode(), "leftover": leftover.decode()}))
        """

    private let madshops: Madshops

    init() throws {
        madshops = try Madshops.withSample().with(["TERM": "xterm-256color"])
    }

    private func session(_ line: String, _ steps: [[String]]) throws -> Session {
        let json = String(decoding: try JSONEncoder().encode(steps), as: UTF8.self)
        return try madshops.under("python3", "-c", Self.script, json).prepare(line).json()
    }

    @Test(arguments: [(kitty, "\u{1B}_Ga=T"), (sixel, hasSixel ? "\u{1B}Pq" : "▀"), ("\u{1B}[?62;22c", "▀"), ("", "▀")])
    func showUsesWhatTheTerminalSaysItHas(reply: String, picture: String) throws {
        let shown = try session("show 1", [["\u{1B}[c", reply]])
        #expect(shown.output.contains(picture))
        #expect(shown.output.contains("Casa de Diego"))
        #expect(shown.leftover == "")
    }

    /// A sixel picture defines each of its colours as `#N;2;R;G;B`.
    @Test(.enabled(if: hasSixel)) func aPictureHasNoMoreColoursThanTheTerminal() throws {
        func colors(reply: String) throws -> Int? {
            let shown = try session("show 1", [["\u{1B}[?1;1;0S", reply + Self.sixel]])
            return shown.output.matches(of: /#(\d+);2;/).compactMap { Int($0.1) }.max().map { $0 + 1 }
        }
        #expect(try #require(try colors(reply: "\u{1B}[?1;0;16S")) <= 16)
        #expect(try #require(try colors(reply: "\u{1B}[?1;0;256S")) > 16)
    }

    @Test(arguments: ["blocks", "none"]) func aSettingOrAPipeMeansThatNothingIsAsked(setting: String) throws {
        #expect(try !madshops.prepare("show 1 --color always").output.contains("\u{1B}[c"))
        try madshops.prepare("config pictures", setting)
        let shown = try session("show 1", [])
        #expect(!shown.output.contains("\u{1B}[c"))
        #expect(shown.output.contains("▀") == (setting == "blocks"))
    }

    @Test func theBrowserTakesBackEachPictureThatItShows() throws {
        let steps = [["\u{1B}[c", Self.kitty + "\r\r"], ["a=T", "\u{7F}"], ["a=d,d=I,i=1", "\r"], ["a=T", "q"]]
        let shown = try session("browse", steps)
        #expect(shown.output.components(separatedBy: "a=T").count == 3)
        #expect(shown.output.components(separatedBy: "a=T").last?.contains("a=d,d=A") == true)
    }
}
