import Platform
import ShopsCore
import TerminalKit

/// Standard output, for results, and standard error, for all else.
struct Console {
    let environment: [String: String]
    let isTerminal = Descriptor.output.isTerminal
    let isQuiet: Bool
    /// `auto`, `always` or `never`.
    let colorChoice: String

    private var isDumb: Bool { environment["TERM"] == "dumb" }

    /// Whether there is someone at a terminal that can show the browser.
    var isInteractive: Bool { isTerminal && Descriptor.input.isTerminal && !isDumb }

    var canAsk: Bool { Descriptor.input.isTerminal && Descriptor.error.isTerminal }

    /// Whether standard error can show a line that is redrawn.
    var canAnimate: Bool { Descriptor.error.isTerminal && !isDumb && !isQuiet }

    var size: (columns: Int, rows: Int) {
        let columns = environment["COLUMNS"].flatMap { Int($0) }.map { max(20, min(1_000, $0)) }
        return Descriptor.output.terminalSize ?? (columns ?? 80, 24)
    }

    var depth: ColorDepth { depth(for: .output) }

    private func depth(for stream: Descriptor) -> ColorDepth {
        let isWanted = stream.isTerminal && !isDumb && environment["NO_COLOR", default: ""].isEmpty
        return colorChoice == "always" || (colorChoice != "never" && isWanted)
            ? ColorDepth(environment: environment) : .none
    }

    func write(_ lines: [Line]) throws {
        try Descriptor.output.write(encoded(lines))
    }

    func write(_ json: JSON) throws {
        try Descriptor.output.write(json.bytes)
    }

    /// Tab-separated fields, a row a line.
    func write(rows: [[String?]]) throws {
        var bytes: [UInt8] = []
        for row in rows {
            for (index, field) in row.enumerated() {
                bytes.appendPrintable(field ?? "")
                bytes.append(index == row.count - 1 ? 0x0A : 0x09)
            }
        }
        try Descriptor.output.write(bytes)
    }

    /// Writes through the pager when the lines would scroll off a terminal.
    func page(_ lines: [Line]) throws {
        let pager = ChildProcess.words(in: environment["PAGER"] ?? "less")
        guard isInteractive, lines.count >= size.rows, !pager.isEmpty else { return try write(lines) }
        let variables = environment.merging(["LESS": "FRX", "LESSCHARSET": "utf-8"]) { own, _ in own }
        if (try? ChildProcess.run(pager, environment: variables, input: encoded(lines))) == nil { try write(lines) }
    }

    /// Says that something was done, unless asked to be quiet.
    func confirm(_ text: String) throws {
        if !isQuiet { try write(wrapped(Line(text), for: .output)) }
    }

    func remark(_ text: String) {
        if !isQuiet { writeError(wrapped(Line(text, Theme.muted), for: .error)) }
    }

    func warn(_ text: String) {
        writeError(wrapped(Line(text, Theme.warning), for: .error))
    }

    func complain(_ message: String, advice: [Line]) {
        writeError(
            wrapped(Line("madshops: ", Theme.error) + Line(message), for: .error)
                + advice.flatMap { wrapped($0, for: .error) })
    }

    /// Replaces the current line of standard error.
    func redraw(_ line: Line) {
        let width = (Descriptor.error.terminalSize?.columns ?? 80) - 1
        let bytes = LineEncoder(depth: depth(for: .error)).encode([line.truncated(to: width)]).dropLast()
        try? Descriptor.error.write(Array("\r".utf8) + bytes + "\u{1B}[K".utf8)
    }

    /// Asks a yes-or-no question, in either language. The end of input is a no.
    func ask(_ question: String, byDefault: Bool) throws -> Bool {
        try Descriptor.error.write(question + " ")
        let typed = try Descriptor.input.readSome()
        let answer = String(decoding: typed, as: UTF8.self).folded
        return answer.isEmpty ? byDefault && !typed.isEmpty : ["y", "yes", "s", "si"].contains(answer)
    }

    private func encoded(_ lines: [Line]) -> [UInt8] {
        LineEncoder(depth: depth, writesLinks: isTerminal && !isDumb && depth > .none).encode(lines)
    }

    /// A command stays on one line, so that it can be copied.
    private func wrapped(_ line: Line, for stream: Descriptor) -> [Line] {
        guard line.spans.first?.style != Theme.command else { return [line] }
        return line.wrapped(to: stream.terminalSize?.columns ?? .max)
    }

    private func writeError(_ lines: [Line]) {
        try? Descriptor.error.write(LineEncoder(depth: depth(for: .error)).encode(lines))
    }
}
