import Platform
import ShopsCore

enum CompletionsCommand: Command {
    static let name = "completions"
    static let keywords = ["bash", "zsh", "fish"]
    /// The commands whose argument is a file.
    private static let takingFiles = [BackupCommand.name, RestoreCommand.name]

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Print a script that completes commands in your shell",
                es: "Escribe un script que autocompleta los comandos en tu shell"),
            arguments: ["bash|zsh|fish"], examples: ["completions fish > ~/.config/fish/completions/madshops.fish"])
    }

    static func run(_ context: Context) throws {
        switch try context.invocation.arguments(1...1)[0] {
        case "bash": try Descriptor.output.write(bash)
        case "zsh": try Descriptor.output.write(zsh(context.words))
        case "fish": try Descriptor.output.write(fish(context.words))
        case let other: throw UsageError.unknownWord(other, choices: keywords)
        }
    }

    private static func suggestions(for option: Option) -> [String] {
        option == .source ? Source.named.map(\.text) : option.choices
    }

    private static func names(of command: any Command.Type, separator: String) -> String {
        ([command.name] + command.aliases).joined(separator: separator)
    }

    private static var bash: String {
        let values = Option.allCases.filter(\.takesValue).map { option in
            "        \(option.flag)) words='\(suggestions(for: option).joined(separator: " "))'\(option.takesPath ? " files=-f" : "") ;;"
        }
        let commands = Commands.all.map { command in
            let (words, flags) = (
                command.keywords.joined(separator: " "), command.options.map(\.flag).joined(separator: " ")
            )
            return
                "            \(names(of: command, separator: "|"))) words='\(words)' flags='\(flags)'\(takingFiles.contains(command.name) ? " files=-f" : ""); break ;;"
        }
        return """
            _madshops() {
                local current=${COMP_WORDS[COMP_CWORD]} word flags= files=
                local words='\(HelpCommand.keywords.joined(separator: " "))'
                for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                    case $word in
            \(commands.joined(separator: "\n"))
                    esac
                done
                [[ $current == -* ]] && words="$flags \(Option.global.map(\.flag).joined(separator: " "))"
                case ${COMP_WORDS[COMP_CWORD-1]} in
            \(values.joined(separator: "\n"))
                esac
                [[ $files ]] && compopt -o filenames 2>/dev/null
                mapfile -t COMPREPLY < <(compgen $files -W "$words" -- "$current")
            }
            complete -F _madshops madshops

            """
    }

    private static func zsh(_ words: Words) -> String {
        func specification(_ option: Option) -> String {
            let summary = option.summary(words).filter { !"[]".contains($0) }
            let action =
                option.takesPath
                ? "_files" : option.choices.isEmpty ? " " : "(\(option.choices.joined(separator: " ")))"
            return shellQuoted(
                "*\(option.flag)[\(summary)]"
                    + (option.takesValue
                        ? ":\(option.rawValue):\(option == .source ? "_madshops_sources" : action)" : ""))
        }
        let cases = Commands.all.map { command in
            let action = takingFiles.contains(command.name) ? "_files" : "(\(command.keywords.joined(separator: " ")))"
            let specifications = command.options.map(specification) + [shellQuoted("*:argument:\(action)")]
            return
                "    \(names(of: command, separator: "|"))) _arguments $global \(specifications.joined(separator: " ")) ;;"
        }
        return """
            #compdef madshops
            _madshops_sources() { _alternative 'sources:source:(\(suggestions(for: .source).joined(separator: " ")))' files:file:_files }
            local context state state_descr line
            local -A opt_args
            local -a global=(\(Option.global.map(specification).joined(separator: " ")))
            local -a subcommands=(\(Commands.all.map { shellQuoted("\($0.name):\($0.help(words).summary)") }.joined(separator: " ")))
            _arguments $global '1: :{_describe command subcommands}' '*:: :->rest'
            [[ $state == rest ]] && case $words[1] in
            \(cases.joined(separator: "\n"))
            esac

            """
    }

    private static func fish(_ words: Words) -> String {
        func line(_ option: Option, condition: String) -> String {
            let value = option.takesPath ? " -r -F" : option.takesValue ? " -x" : ""
            let choices =
                suggestions(for: option).isEmpty ? "" : " -a '\(suggestions(for: option).joined(separator: " "))'"
            return
                "complete -c madshops\(condition) -l \(option.rawValue)\(value)\(choices) -d \(shellQuoted(option.summary(words)))"
        }
        let commands = Commands.all.flatMap { command in
            let condition = " -n '__fish_seen_subcommand_from \(names(of: command, separator: " "))'"
            let arguments =
                takingFiles.contains(command.name) ? "-F" : "-a '\(command.keywords.joined(separator: " "))'"
            return [
                "complete -c madshops -n __fish_use_subcommand -a \(command.name) -d \(shellQuoted(command.help(words).summary))",
                "complete -c madshops\(condition) \(arguments)",
            ] + command.options.map { line($0, condition: condition) }
        }
        return (["complete -c madshops -f"] + Option.global.map { line($0, condition: "") } + commands).joined(
            separator: "\n") + "\n"
    }
}
