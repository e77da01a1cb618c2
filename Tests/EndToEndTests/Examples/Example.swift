import Foundation

/// A command line that the manual or the help shows, with any output that it shows for it.
struct Example {
    private static let gap = "..."

    let line: String
    /// The lines of output, where `...` stands for any that are left out.
    private(set) var shown: [String] = []

    /// What a reader would type at the question that the command asks, or to leave the browser.
    var keys: String? {
        if line.contains(/^madshops( browse| explorar)? *(#|$)/) { return "q" }
        if line.hasPrefix("madshops reset") { return "y\n" }
        return shown.contains { $0.hasPrefix("Which one?") } ? "1\n" : nil
    }

    /// Whether this is meant for someone who has no guide yet.
    var isFirstDownload: Bool {
        line.contains(/^madshops (sync|descargar)\b/) && !line.contains(/--(refresh|actualizar|undo)/)
    }

    /// Finds the examples of a Markdown page. An `sh` block has only commands, and a `console` block has output too.
    static func all(inMarkdown page: String) -> [Example] {
        let blocks = page.replacing("\\\n", with: "").matches(of: /(?s)```(sh|console)\n(.*?)\n```/)
        let examples = blocks.flatMap { block in
            let lines = block.2.components(separatedBy: "\n")
            return block.1 == "sh" ? lines.map { Example(line: $0) } : all(inTranscript: lines)
        }
        return examples.filter { $0.line.contains(/(^|\| |<\()madshops\b/) }
    }

    static func all(inHelp lines: [String]) -> [Example] {
        let indent = "  "
        let section = lines.drop { !$0.hasPrefix(indent + "madshops") }.prefix { $0.hasPrefix(indent + "madshops") }
        // In the overview, two spaces set off what each example is for.
        return section.map { Example(line: $0.components(separatedBy: indent)[1]) }
    }

    private static func all(inTranscript lines: [String]) -> [Example] {
        lines.reduce(into: []) { examples, line in
            if line.hasPrefix("$ ") {
                examples.append(Example(line: String(line.dropFirst(2))))
            } else if !examples.isEmpty {
                examples[examples.count - 1].shown.append(line)
            }
        }
    }

    /// Whether the output has each stretch of the shown lines, in order.
    func isBorneOut(by output: String) -> Bool {
        var rest = output.replacing(/[ \r]+\n/.matchingSemantics(.unicodeScalar), with: "\n")[...]
        for stretch in shown.split(separator: Self.gap) {
            guard let found = rest.firstRange(of: stretch.joined(separator: "\n")) else { return false }
            rest = rest[found.upperBound...]
        }
        return true
    }
}
