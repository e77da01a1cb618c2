import Platform
import ShopsCore
import TerminalKit

/// The `madshops` command: arguments in, exit status out.
package enum Program {
    package static func run(arguments: [String], environment: [String: String]) -> Int32 {
        let context = Context(invocation: Invocation(arguments), environment: environment)
        do {
            try dispatch(context)
            return ExitStatus.done.rawValue
        } catch let error as SystemError where error.cause == .closedPipe {
            return ExitStatus.done.rawValue
        } catch is Interruption {
            return ExitStatus.interrupted.rawValue
        } catch {
            let complaint = context.complaint(about: error)
            context.console.complain(complaint.message, advice: complaint.advice)
            return complaint.status.rawValue
        }
    }

    private static func dispatch(_ context: Context) throws {
        let invocation = context.invocation
        if invocation.has(.version) { return try context.console.write([Line("madshops \(Release.version)")]) }
        if invocation.has(.help), invocation.command != nil || invocation.problem == nil {
            return try context.console.page(HelpView(context: context).lines(for: invocation.command))
        }
        if let problem = invocation.problem { throw problem }
        try context.checkGlobalOptions()
        if let command = invocation.command { return try command.run(context) }
        guard context.console.isInteractive, !invocation.has(.json), !invocation.has(.plain) else {
            return try context.console.write(HelpView(context: context).lines(for: nil))
        }
        try BrowseCommand.run(context)
    }
}

/// The user pressed Ctrl-C, and needs no message about it.
struct Interruption: Error {}

enum ExitStatus: Int32 {
    case done, failed, usage, noGuide, network
    case interrupted = 130
}
