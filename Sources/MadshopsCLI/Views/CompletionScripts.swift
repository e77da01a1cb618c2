import ShopsCore

/// Scripts that complete the commands, options and their fixed values in a shell.
struct CompletionScripts {
    let words: Words
    let commands: CommandTable

    var bash: String {
        let commandCases = commands.all.map { command in
            let names = command.names.joined(separator: "|")
            let flags = spaced(command.options.map(\.flag))
            let files = command.takesFile ? " files=-f" : ""
            return "            \(names)) words='\(spaced(command.keywords))' flags='\(flags)'\(files); break ;;"
        }
        let valueCases = Option.allCases.filter(\.takesValue).map { option in
            let files = option.takesPath ? " files=-f" : ""
            return "        \(option.flag)) words='\(suggestions(for: option))'\(files) ;;"
        }
        return """
            _madshops() {
                local current=${COMP_WORDS[COMP_CWORD]} word flags= files=
                local words='\(spaced(commands.all.map { $0.name }))'
                for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
                    case $word in
            \(commandCases.joined(separator: "\n"))
                    esac
                done
                [[ $current == -* ]] && words="$flags \(spaced(Option.global.map(\.flag)))"
                case ${COMP_WORDS[COMP_CWORD-1]} in
            \(valueCases.joined(separator: "\n"))
                esac
                [[ $files ]] && compopt -o filenames 2>/dev/null
                mapfile -t COMPREPLY < <(compgen $files -W "$words" -- "$current")
            }
            complete -F _madshops madshops

            """
    }

    var zsh: String {
        let cases = commands.all.map { command in
            let action = command.takesFile ? "_files" : "(\(spaced(command.keywords)))"
            let specifications = command.options.map(zshSpecification) + [shellQuoted("*:argument:\(action)")]
            return "    \(command.names.joined(separator: "|"))) _arguments $global \(spaced(specifications)) ;;"
        }
        let summaries = commands.all.map { shellQuoted("\($0.name):\($0.summary(words))") }
        return """
            #compdef madshops
            _madshops_sources() { _alternative 'sources:source:(\(suggestions(for: .source)))' files:file:_files }
            local context state state_descr line
            local -A opt_args
            local -a global=(\(spaced(Option.global.map(zshSpecification))))
            local -a subcommands=(\(spaced(summaries)))
            _arguments $global '1: :{_describe command subcommands}' '*:: :->rest'
            [[ $state == rest ]] && case $words[1] in
            \(cases.joined(separator: "\n"))
            esac

            """
    }

    var fish: String {
        var lines = ["complete -c madshops -f"]
        lines += Option.global.map { fishLine(for: $0, condition: "") }
        for command in commands.all {
            let summary = shellQuoted(command.summary(words))
            let condition = " -n '__fish_seen_subcommand_from \(spaced(command.names))'"
            let arguments = command.takesFile ? "-F" : "-a '\(spaced(command.keywords))'"
            lines.append("complete -c madshops -n __fish_use_subcommand -a \(command.name) -d \(summary)")
            lines.append("complete -c madshops\(condition) \(arguments)")
            lines += command.options.map { fishLine(for: $0, condition: condition) }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    private func zshSpecification(for option: Option) -> String {
        let summary = option.summary(words).filter { !"[]".contains($0) }
        let value = option.takesValue ? ":\(option.rawValue):\(zshAction(for: option))" : ""
        return shellQuoted("*\(option.flag)[\(summary)]\(value)")
    }

    private func zshAction(for option: Option) -> String {
        if option == .source { return "_madshops_sources" }
        if option.takesPath { return "_files" }
        return option.choices.isEmpty ? " " : "(\(spaced(option.choices)))"
    }

    private func fishLine(for option: Option, condition: String) -> String {
        var line = "complete -c madshops\(condition) -l \(option.rawValue)"
        if option.takesValue { line += option.takesPath ? " -r -F" : " -x" }
        let choices = suggestions(for: option)
        if !choices.isEmpty { line += " -a '\(choices)'" }
        return line + " -d \(shellQuoted(option.summary(words)))"
    }

    private func suggestions(for option: Option) -> String {
        spaced(option == .source ? Source.named.map(\.text) : option.choices)
    }

    private func spaced(_ items: [String]) -> String {
        items.joined(separator: " ")
    }
}
