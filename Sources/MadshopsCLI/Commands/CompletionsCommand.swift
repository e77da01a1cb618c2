enum CompletionsCommand: Command {
    static let name = "completions"
    static let group = CommandGroup.setup

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Print a script that completes commands in your shell",
                es: "Genera el script de autocompletado para tu shell"),
            arguments: ["bash|zsh|fish"], examples: ["completions fish > ~/.config/fish/completions/madshops.fish"],
            details: words(
                en: """
                    Tab then offers the commands and options, and the places, categories and plans of your own guide. \
                    For bash or zsh, add this to ~/.bashrc or ~/.zshrc: source <(madshops completions SHELL)
                    """,
                es: """
                    Una vez instalado, Tab completa comandos, opciones y los lugares, categorías y planes de tu guía. \
                    En bash o zsh, añade esto a ~/.bashrc o ~/.zshrc: source <(madshops completions SHELL)
                    """))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.keywords(of: CompletionScript.self)] : []
    }

    static func run(_ context: Context) throws -> CommandResult {
        let arguments = context.invocation.arguments
        if arguments.first == CompletionScript.request {
            let completer = Completer(words: Array(arguments.dropFirst()), commands: Commands.table, context)
            return .always(.file(completer.reply))
        }
        let script = try Keyword.required(context.invocation.arguments(1...1)[0], as: CompletionScript.self)
        return .always(.file(Array(script.source.utf8)))
    }
}
