import Platform
import TerminalKit

/// Describes what an output stream can show: its size, colours and pictures. Commands need know no more about it.
struct Screen {
    private let channel: any Channel
    private let environment: [String: String]
    /// `auto`, `always` or `never`.
    private let colorChoice: String
    let isTerminal: Bool

    init(_ channel: any Channel, environment: [String: String], colorChoice: String) {
        self.channel = channel
        self.environment = environment
        self.colorChoice = colorChoice
        isTerminal = channel.isTerminal
    }

    /// Whether the stream is a terminal on which the cursor can be moved.
    var isCapable: Bool { isTerminal && environment["TERM"] != "dumb" }

    /// Whether there is someone at a terminal that can show the browser.
    var isInteractive: Bool { isCapable && Descriptor.input.isTerminal }

    var size: (columns: Int, rows: Int) {
        let columns = environment["COLUMNS"].flatMap { Int($0) }.map { max(20, min(1_000, $0)) }
        return channel.terminalSize ?? (columns ?? 80, 24)
    }

    /// The width of a page, which is kept short enough to read on a wide terminal.
    var pageWidth: Int { min(100, size.columns) }

    /// Where to wrap prose. In a pipe, lines stay whole.
    var textWidth: Int { isTerminal ? size.columns : .max }

    var depth: ColorDepth {
        let isUsual = isCapable && environment["NO_COLOR", default: ""].isEmpty
        let hasColor = colorChoice == "always" || (colorChoice != "never" && isUsual)
        return hasColor ? ColorDepth(environment: environment) : .none
    }

    /// Whether this is the Linux console, whose font has no braille and few symbols.
    var isConsole: Bool { environment["TERM"]?.hasPrefix("linux") == true }

    /// Whether the terminal is worth asking about sharp pictures. A pipe is never asked.
    var mayHaveGraphics: Bool { isInteractive && depth > .none && GraphicsInquiry.isWorthMaking(in: environment) }

    var cellSize: Graphics.CellSize? {
        guard let pixels = Descriptor.output.terminalPixels, let cells = channel.terminalSize else { return nil }
        return Graphics.CellSize(width: pixels.width / cells.columns, height: pixels.height / cells.rows)
    }

    /// Asks the terminal whether it shows sharp pictures, and waits for its reply.
    func graphics() -> Graphics? {
        guard mayHaveGraphics else { return nil }
        var inquiry = GraphicsInquiry()
        var decoder = InputDecoder()
        TerminalQuestion.ask(GraphicsInquiry.question, within: GraphicsInquiry.patience) { bytes in
            for case .reply(let reply) in decoder.decode(bytes) { inquiry.take(reply) }
            return inquiry.isAnswered
        }
        return inquiry.graphics(windowCell: cellSize)
    }

    /// Wraps a line to the terminal's width. A suggested command stays on one line, so that it can be copied.
    func wrapped(_ line: Line) -> [Line] {
        guard line.spans.first?.style != Theme.command else { return [line] }
        return line.wrapped(to: channel.terminalSize?.columns ?? .max)
    }
}

/// Where output goes: a standard stream or, in a test, memory.
package protocol Channel {
    var isTerminal: Bool { get }
    var terminalSize: (columns: Int, rows: Int)? { get }

    func write(_ bytes: [UInt8]) throws(SystemError)
}

extension Descriptor: Channel {}
