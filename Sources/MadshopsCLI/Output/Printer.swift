import Platform
import ShopsCore
import TerminalKit

/// Prints a command's result. Nothing else writes to standard output, except the browser.
struct Printer {
    enum Form {
        case text, json, plain
    }

    let form: Form
    let output: any Channel
    let screen: Screen
    let messages: Messages
    let environment: [String: String]

    func print(_ result: CommandResult) throws {
        let printout = try printout(of: result)
        printout.asides.preface.forEach(messages.remark)
        try write(printout.body)
        printout.asides.warnings.forEach(messages.warn)
        printout.asides.remarks.forEach(messages.remark)
    }

    private func printout(of result: CommandResult) throws -> Printout {
        if form == .json, let json = result.json {
            return try Printout(.file(JSONOutput.bytes(of: json())), asides: result.dataAsides())
        }
        if form == .plain, let rows = result.rows {
            return try Printout(.file(Self.tabSeparated(rows())), asides: result.dataAsides())
        }
        return try result.text()
    }

    private func write(_ body: Printout.Body) throws {
        switch body {
        case .lines(let lines):
            try output.write(encoded(lines))
        case .page(let lines):
            if !showInPager(lines) { try output.write(encoded(lines)) }
        case .illustrated(let before, let pictures, let after):
            try output.write(encoded(before) + pictures + encoded(after))
        case .confirmations(let sentences):
            guard !messages.isQuiet else { return }
            try output.write(encoded(sentences.flatMap { screen.wrapped(Line($0)) }))
        case .file(let bytes):
            try output.write(bytes)
        }
    }

    /// Shows the lines in the pager. Returns false when they fit on the screen, or no pager can be used.
    private func showInPager(_ lines: [Line]) -> Bool {
        guard screen.isInteractive, lines.count >= screen.size.rows else { return false }
        let pager = ChildProcess.words(in: environment["PAGER"] ?? "less")
        let variables = environment.merging(["LESS": "FRX", "LESSCHARSET": "utf-8"]) { own, _ in own }
        return (try? ChildProcess.run(pager, environment: variables, input: encoded(lines))) != nil
    }

    private func encoded(_ lines: [Line]) -> [UInt8] {
        let depth = screen.depth
        return LineEncoder(depth: depth, writesLinks: screen.isCapable && depth > .none).encode(lines)
    }

    static func tabSeparated(_ rows: [[String?]]) -> [UInt8] {
        var bytes: [UInt8] = []
        for row in rows {
            for (index, field) in row.enumerated() {
                if index > 0 { bytes.append(UInt8(ascii: "\t")) }
                bytes.appendPrintable(field ?? "")
            }
            bytes.append(UInt8(ascii: "\n"))
        }
        return bytes
    }
}
