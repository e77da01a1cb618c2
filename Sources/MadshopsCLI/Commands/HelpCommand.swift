import TerminalKit

enum HelpCommand: Command {
    static let name = "help"
    static let group = CommandGroup.setup
    static let options: [Option] = [.all, .man]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Explain a command", es: "Explica un comando"),
            arguments: [words(en: "[COMMAND]", es: "[COMANDO]")], examples: ["help search", "help --all"])
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.command] : []
    }

    static func run(_ context: Context) throws -> CommandResult {
        if context.invocation.has(.man) {
            let keys = Keymap(words: context.words).sections(of: Control.allCases)
            let page = ManualPage(words: context.words, commands: Commands.table, keys: keys)
            return .always(.file(Array(page.source.utf8)))
        }
        let command = try context.invocation.arguments.first.map { name in
            guard let command = Commands.table.named(name) else { throw UsageError.unknownCommand(name) }
            return command
        }
        if command == nil, context.invocation.has(.all) { return .always(.page(view(context).reference)) }
        return .always(.page(lines(for: command, context)))
    }

    /// Returns a command's help, or the overview when `command` is nil.
    static func lines(for command: (any CommandSyntax.Type)?, _ context: Context) -> [Line] {
        command.map(view(context).lines) ?? view(context).overview
    }

    private static func view(_ context: Context) -> HelpView {
        let width = context.screen.pageWidth
        return HelpView(words: context.words, width: width, commands: Commands.table, places: context.examplePlaces)
    }
}
