import ShopsCore
import TerminalKit

/// A command's output as text, JSON and plain rows. `Printer` computes only the form that was asked for.
struct CommandResult {
    static var nothing: CommandResult { CommandResult(text: { Printout(.lines([])) }) }

    var text: () throws -> Printout
    /// The value for `--json`. When this is nil, `--json` prints the text.
    var json: (() throws -> any Encodable)?
    /// The rows for `--plain`. When this is nil, `--plain` prints the text.
    var rows: (() throws -> [[String?]])?
    /// The remarks and warnings to print on standard error along with JSON or plain rows.
    var dataAsides: () throws -> Asides = { Asides() }

    /// Returns the result of a command that changes something: a sentence for each change, or JSON.
    static func confirming(_ sentences: [String], json: @escaping () throws -> any Encodable) -> CommandResult {
        CommandResult(text: { Printout(.confirmations(sentences)) }, json: json)
    }

    /// Returns a result that prints the same with or without `--json` and `--plain`.
    static func always(_ body: Printout.Body, asides: Asides = Asides()) -> CommandResult {
        CommandResult(text: { Printout(body, asides: asides) })
    }
}

/// A result as a person reads it.
struct Printout {
    enum Body {
        case lines([Line])
        /// Lines that go through the pager when they would scroll off a terminal.
        case page([Line])
        /// Two runs of lines with pictures between them. They are never paged, since a pager cannot show pictures.
        case illustrated([Line], pictures: [UInt8], [Line])
        /// Sentences that say what was done. `--quiet` leaves them out.
        case confirmations([String])
        /// Bytes for another program, written unchanged.
        case file([UInt8])

        var lines: [Line] {
            switch self {
            case .lines(let lines), .page(let lines): lines
            case .illustrated(let before, _, let after): before + after
            case .confirmations, .file: []
            }
        }
    }

    let body: Body
    let asides: Asides

    init(_ body: Body, asides: Asides = Asides()) {
        self.body = body
        self.asides = asides
    }

    /// Makes a printout with no body, only remarks that say why there is nothing to show.
    init(remarks: [String]) {
        self.init(.lines([]), asides: Asides(remarks: remarks))
    }
}

/// The messages that go to standard error before and after a result.
struct Asides: Equatable {
    /// Remarks that come before the result. The warnings and other remarks come after it.
    var preface: [String] = []
    var warnings: [String] = []
    var remarks: [String] = []
}
