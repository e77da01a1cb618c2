import Platform

enum HelpCommand: Command {
    static let name = "help"
    static let options: [Option] = [.man]
    static var keywords: [String] { Commands.all.map { $0.name } }

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(en: "Explain a command", es: "Explica un comando"),
            arguments: [words(en: "[COMMAND]", es: "[COMANDO]")], examples: ["help search"])
    }

    static func run(_ context: Context) throws {
        if context.invocation.has(.man) { return try Descriptor.output.write(ManualPage(words: context.words).source) }
        let command = try context.invocation.arguments.first.map { name in
            guard let command = Commands.named(name) else { throw UsageError.unknownCommand(name) }
            return command
        }
        try context.console.page(HelpView(context: context).lines(for: command))
    }
}
