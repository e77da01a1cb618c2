import TerminalKit

/// Help for the program or one command, examples first.
struct HelpView {
    let words: Words
    let width: Int
    let commands: CommandTable
    let places: ExamplePlaces

    static func tagline(_ words: Words) -> String {
        words(
            en: "an offline guide to Madrid's shops, sights and events",
            es: "la guía sin conexión de tiendas, lugares y eventos de Madrid")
    }

    func lines(for command: any CommandSyntax.Type) -> [Line] {
        let help = command.help(words, places)
        let optionsMark = command.options.isEmpty ? "" : words(en: "[options]", es: "[opciones]")
        let usage = help.arguments.map { form in
            let parts = ["  madshops", command.name, form, optionsMark]
            return Line(words.typed(parts.filter { !$0.isEmpty }.joined(separator: " ")))
        }
        let examples = help.examples.map { Line("  madshops \(words.typed($0))", Theme.command) }
        let globalFlags = Option.global.map(words.flag).joined(separator: " ")
        let everywhere = words(en: "Everywhere: \(globalFlags)", es: "En todos los comandos: \(globalFlags)")

        var lines = Line(help.summary + ".").wrapped(to: width)
        lines += section(words(en: "Examples", es: "Ejemplos"), examples)
        lines += section(words(en: "Usage", es: "Uso"), usage)
        if words.keyword(command.name) != command.name {
            lines += [Line(), Line("También se puede escribir en inglés: madshops \(command.name)", Theme.muted)]
        }
        if let details = help.details { lines += [Line()] + Line(details).wrapped(to: width) }
        lines += section(words(en: "Options", es: "Opciones"), options(command.options, summary: command.summary))
        lines += [Line()] + Line(everywhere, Theme.muted).wrapped(to: width)
        return lines
    }

    /// The short help, which fits on one screen of 80 by 24.
    var overview: [Line] {
        let groups = CommandGroup.allCases.map { group in
            (group.title(words), members(of: group).map { words.keyword($0.name) }.joined(separator: "  "))
        }
        let more = [
            (
                words(en: "madshops help COMMAND", es: "madshops ayuda COMANDO"),
                words(en: "Its examples and options", es: "Sus ejemplos y opciones")
            ),
            (
                words.typed("madshops help --all"),
                words(
                    en: "Every command, and --lang, --json and the like",
                    es: "Todos los comandos, también en inglés")
            ),
        ]
        var lines = (Line("madshops", Theme.title) + Line(": \(Self.tagline(words)).")).wrapped(to: width)
        lines += [Line()] + pairs(firstSteps.map { (words.typed($0), $1) }, style: Theme.command)
        lines += section(
            words(en: "Commands", es: "Comandos"), pairs(groups, style: .plain, meaningStyle: Theme.accent))
        lines += [Line()] + pairs(more, style: Theme.command)
        return lines
    }

    /// The text of `help --all`: a summary of each command and of each global option.
    var reference: [Line] {
        let termWidth = commands.all.map { words.names(of: $0).count }.max()
        let groups = CommandGroup.allCases.flatMap { group in
            let summaries = members(of: group).map { (words.names(of: $0), $0.summary(words)) }
            return section(group.title(words), pairs(summaries, style: Theme.accent, termWidth: termWidth))
        }
        let title = words(en: "Options, for every command", es: "Opciones de todos los comandos")
        return groups.dropFirst() + section(title, options(Option.global))
    }

    private var firstSteps: [(String, String)] {
        let shops = words.argument(for: .list(.shops))
        let search = words(en: "search where can I buy fans", es: "search dónde comprar abanicos")
        let needs = words(en: "fans, turrón", es: "abanicos, turrón")
        return [
            ("madshops sync", words(en: "Download the guide, once", es: "Descarga la guía, una sola vez")),
            ("madshops list \(shops)", words(en: "The shops, under a map", es: "Las tiendas, con su mapa")),
            ("madshops show \(places.id)", words(en: "One place, with its hours", es: "Un lugar, con su horario")),
            ("madshops \(search)", words(en: "Ask in your own words", es: "Pregunta con tus palabras")),
            ("madshops route sol \(places.sight)", words(en: "The way there", es: "Cómo llegar")),
            (
                "madshops plan --buy \"\(needs)\"",
                words(en: "A day round the shops' hours", es: "Un día de compras, con horarios")
            ),
            ("madshops", words(en: "Browse it all, full screen", es: "Explora a pantalla completa")),
        ]
    }

    private func members(of group: CommandGroup) -> [any CommandSyntax.Type] {
        commands.all.filter { $0.group == group }
    }

    private func section(_ title: String, _ lines: [Line]) -> [Line] {
        lines.isEmpty ? [] : [Line(), Line(title, Theme.title)] + lines
    }

    private func options(_ options: [Option], summary: (Option, Words) -> String = { $0.summary($1) }) -> [Line] {
        pairs(
            options.map { ($0.usage(words), summary($0, words)) },
            style: Theme.accent)
    }

    /// Lays out terms and their meanings in two columns, or one under the other in a narrow window.
    private func pairs(_ pairs: [(String, String)], style: Style, meaningStyle: Style = .plain, termWidth: Int? = nil)
        -> [Line]
    {
        let indent = (termWidth ?? pairs.map(\.0.count).max() ?? 0) + 4
        return pairs.flatMap { term, meaning in
            let head = Line("  ") + Line(term, style)
            return width - indent >= 24
                ? Line(meaning, meaningStyle).hanging(from: head.padded(to: indent), width: width)
                : [head] + Line(meaning, meaningStyle).hanging(from: .spaces(6), width: width)
        }
    }
}
