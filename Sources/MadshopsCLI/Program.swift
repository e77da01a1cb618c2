import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// The `madshops` command: arguments in, exit status out.
package enum Program {
    package static func run(
        arguments: [String], environment: [String: String], output: any Channel = Descriptor.output,
        error: any Channel = Descriptor.error
    ) -> Int32 {
        let invocation = Invocation(arguments, commands: Commands.table)
        let context = Context(invocation: invocation, environment: environment, output: output, error: error)
        let printer = Printer(
            form: invocation.form, output: output, screen: context.screen, messages: context.messages,
            environment: environment)
        do {
            try printer.print(result(context))
            for mistake in context.maps.unnoticedMistakes() {
                context.messages.warn(errorMessage(about: mistake, context).message)
            }
            return ExitStatus.done.rawValue
        } catch {
            return report(error, context).rawValue
        }
    }

    static func result(_ context: Context) throws -> CommandResult {
        let invocation = context.invocation
        if invocation.has(.version) { return .always(.lines([Line("madshops \(Release.version)")])) }
        if invocation.has(.help), invocation.command != nil || invocation.problem == nil {
            return .always(.page(HelpCommand.lines(for: invocation.command, context)))
        }
        if let problem = invocation.problem { throw problem }
        try checkGlobalOptions(context)
        if let command = Commands.all.first(where: { $0.name == invocation.command?.name }) {
            return try command.run(context)
        }
        guard context.screen.isInteractive, invocation.form == .text else {
            return .always(.lines(HelpCommand.lines(for: nil, context)))
        }
        return try BrowseCommand.run(context)
    }

    /// Throws for a bad value of a global option, which `Context` ignored when it was made.
    private static func checkGlobalOptions(_ context: Context) throws {
        let invocation = context.invocation
        _ = try invocation.value(of: .lang, Language.init(named:))
        _ = try invocation.value(of: .at) { Moment(text: $0, now: context.now) }
        _ = try invocation.value(of: .color) { text in Option.color.choices.first { $0 == text } }
        _ = try invocation.value(of: .dataDir) { $0.isEmpty ? nil : $0 }
        try invocation.refuse(.json, with: .plain)
        for option in invocation.overridden {
            let value = context.words.quoted(invocation[option] ?? "")
            context.messages.remark(
                context.words(
                    en: "\(option.flag) was given twice: taking \(value).",
                    es: "\(option.flag) aparece dos veces: se usa \(value)."))
        }
    }

    private static func report(_ error: any Error, _ context: Context) -> ExitStatus {
        let errorMessage: ErrorMessage
        switch error {
        case let error as SystemError where error.cause == .closedPipe: return .done
        case is Interruption: return .interrupted
        default: errorMessage = self.errorMessage(about: error, context)
        }
        context.messages.complain(errorMessage.message, advice: errorMessage.advice)
        return errorMessage.status
    }

    private static func errorMessage(about error: any Error, _ context: Context) -> ErrorMessage {
        guard let error = error as? UsageError else { return context.savedData.errorMessage(about: error) }
        return context.words.errorMessage(about: error, commands: Commands.table, examples: context.examplePlaces)
    }
}
