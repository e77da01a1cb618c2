import Platform
import TerminalKit

/// Writes remarks, warnings, errors, progress and questions to standard error.
struct Messages {
    let screen: Screen
    let isQuiet: Bool
    private let channel: any Channel

    init(_ channel: any Channel, screen: Screen, isQuiet: Bool) {
        self.channel = channel
        self.screen = screen
        self.isQuiet = isQuiet
    }

    var canAsk: Bool { screen.isTerminal && Descriptor.input.isTerminal }

    /// Whether a line can be redrawn.
    var canAnimate: Bool { screen.isCapable && !isQuiet }

    func remark(_ text: String) {
        if !isQuiet { write([Line(text, Theme.muted)]) }
    }

    func warn(_ text: String) {
        write([Line(text, Theme.warning)])
    }

    func complain(_ message: String, advice: [Line]) {
        write([Line("madshops: ", Theme.brand) + Line(message)] + advice)
    }

    /// Replaces the current line.
    func redraw(_ line: Line) {
        let shown = line.truncated(to: screen.size.columns - 1)
        let bytes = LineEncoder(depth: screen.depth).encode([shown]).dropLast()
        try? channel.write(Array("\r".utf8) + bytes + "\u{1B}[K".utf8)
    }

    /// Asks a yes-or-no question, and accepts an answer in either language. The end of input counts as no.
    func ask(_ question: String, byDefault: Bool) throws -> Bool {
        try channel.write(Array((question + " ").utf8))
        let typed = try Descriptor.input.readSome()
        guard !typed.isEmpty else { return false }
        let answer = String(decoding: typed, as: UTF8.self).folded
        return answer.isEmpty ? byDefault : ["y", "yes", "s", "si"].contains(answer)
    }

    /// Asks for one of some numbered rows, and returns its index. Returns nil for any answer but a row's number.
    func choose(_ question: String, among rows: [[Line]], prompt: String) throws -> Int? {
        let numbered = rows.enumerated().map { [Line("\($0 + 1))", Theme.command)] + $1 }
        write([Line(question)] + Table.untitledLines(numbered).map { Line("  ") + $0 })
        try channel.write(Array((prompt + " ").utf8))
        let answer = Int(String(decoding: try Descriptor.input.readSome(), as: UTF8.self).folded)
        return answer.flatMap { rows.indices.contains($0 - 1) ? $0 - 1 : nil }
    }

    private func write(_ lines: [Line]) {
        try? channel.write(LineEncoder(depth: screen.depth).encode(lines.flatMap(screen.wrapped)))
    }
}
