enum CompletionsCommand: Command {
    static let name = "completions"
    static let group = CommandGroup.setup
    static let keywords = ["bash", "zsh", "fish"]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Print a script that completes commands in your shell",
                es: "Genera el script de autocompletado para tu shell"),
            arguments: ["bash|zsh|fish"], examples: ["completions fish > ~/.config/fish/completions/madshops.fish"])
    }

    static func run(_ context: Context) throws -> CommandResult {
        let scripts = CompletionScripts(words: context.words, commands: Commands.table)
        let script =
            switch try context.invocation.arguments(1...1)[0] {
            case "bash": scripts.bash
            case "zsh": scripts.zsh
            case "fish": scripts.fish
            case let other: throw UsageError.unknownWord(other, choices: keywords)
            }
        return .always(.file(Array(script.utf8)))
    }
}
