import ShopsCore
import TerminalKit

/// What a command has to show, in each form that it has. `Printer` works out only the form that was asked for.
struct CommandResult {
    static var nothing: CommandResult { CommandResult(text: { Printout(.lines([])) }) }

    var text: () throws -> Printout
    /// With none, `--json` prints the text.
    var json: (() throws -> any Encodable)?
    /// With none, `--plain` prints the text.
    var rows: (() throws -> [[String?]])?
    /// What goes with JSON or rows, which have no room for it.
    var dataAsides: () throws -> Asides = { Asides() }

    /// For a command that changes something: a sentence for each change, or JSON.
    static func confirming(_ sentences: [String], json: @escaping () throws -> any Encodable) -> CommandResult {
        CommandResult(text: { Printout(.confirmations(sentences)) }, json: json)
    }

    /// The same whatever form was asked for.
    static func always(_ body: Printout.Body, asides: Asides = Asides()) -> CommandResult {
        CommandResult(text: { Printout(body, asides: asides) })
    }
}

/// A result as a person reads it.
struct Printout {
    enum Body {
        case lines([Line])
        /// Through the pager, when the lines would scroll off a terminal.
        case page([Line])
        /// With the bytes of some pictures between, which no pager could show.
        case illustrated([Line], pictures: [UInt8], [Line])
        /// What was done, which `--quiet` leaves out.
        case confirmations([String])
        /// For another program, byte for byte.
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

    /// For when there is nothing to show but why.
    init(remarks: [String]) {
        self.init(.lines([]), asides: Asides(remarks: remarks))
    }
}

/// What is said on standard error round a result.
struct Asides: Equatable {
    /// Remarks that come before it.
    var preface: [String] = []
    var warnings: [String] = []
    var remarks: [String] = []
}
