import TerminalKit

/// Help for the program or one command, examples first.
struct HelpView {
    let words: Words
    let width: Int
    let commands: CommandTable

    static func tagline(_ words: Words) -> String {
        words(
            en: "an offline guide to Madrid's shops, sights and events",
            es: "una guía sin conexión de las tiendas, los lugares y los eventos de Madrid")
    }

    func lines(for command: (any CommandSyntax.Type)?) -> [Line] {
        guard let command else { return overview }
        let help = command.help(words)
        let optionsMark = command.options.isEmpty ? "" : words(en: "[options]", es: "[opciones]")
        let usage = help.arguments.map { form in
            let parts = ["  madshops", command.name, form, optionsMark]
            return Line(parts.filter { !$0.isEmpty }.joined(separator: " "))
        }
        let examples = help.examples.map { Line("  madshops \($0)", Theme.command) }
        let globalFlags = Option.global.map(\.flag).joined(separator: " ")
        let everywhere = words(en: "Everywhere: \(globalFlags)", es: "En todos los comandos: \(globalFlags)")

        var lines = Line(help.summary + ".").wrapped(to: width)
        lines += section(words(en: "Examples", es: "Ejemplos"), examples)
        lines += section(words(en: "Usage", es: "Uso"), usage)
        if let details = help.details { lines += [Line()] + Line(details).wrapped(to: width) }
        lines += section(words(en: "Options", es: "Opciones"), options(command.options, summary: command.summary))
        lines += [Line()] + Line(everywhere, Theme.muted).wrapped(to: width)
        return lines
    }

    private var overview: [Line] {
        let examples = [
            ("madshops sync", words(en: "Download the guide, once", es: "Descarga la guía, una sola vez")),
            (
                "madshops list \(words.argument(for: .list(.shops)))",
                words(en: "The shops, under a map", es: "Las tiendas, bajo un mapa")
            ),
            ("madshops show 1", words(en: "One place, and how to get there", es: "Un lugar y cómo llegar")),
            (
                "madshops search \(words(en: "shoes", es: "zapatos")) --near sol --open",
                words(en: "What is near and open now", es: "Lo que está cerca y abierto")
            ),
            ("madshops", words(en: "Browse it all, full screen", es: "Explora a pantalla completa")),
        ]
        return (Line("madshops", Theme.title) + Line(": \(Self.tagline(words)).")).wrapped(to: width)
            + section(words(en: "Examples", es: "Ejemplos"), pairs(examples, style: Theme.command))
            + section(
                words(en: "Commands", es: "Comandos"),
                pairs(commands.all.map { ($0.name, $0.help(words).summary) }, style: Theme.accent))
            + section(
                words(en: "Options, for every command", es: "Opciones de todos los comandos"), options(Option.global))
            + [
                Line(),
                Line(
                    words(
                        en: "For more on one command: madshops help COMMAND",
                        es: "Para saber más de un comando: madshops help COMANDO"), Theme.muted),
            ]
    }

    private func section(_ title: String, _ lines: [Line]) -> [Line] {
        lines.isEmpty ? [] : [Line(), Line(title, Theme.title)] + lines
    }

    private func options(_ options: [Option], summary: (Option, Words) -> String = { $0.summary($1) }) -> [Line] {
        pairs(
            options.map { ($0.flag + ($0.placeholder(words).map { " " + $0 } ?? ""), summary($0, words)) },
            style: Theme.accent)
    }

    /// Two columns, or one under the other in a narrow window.
    private func pairs(_ pairs: [(String, String)], style: Style) -> [Line] {
        let indent = (pairs.map(\.0.count).max() ?? 0) + 4
        return pairs.flatMap { term, meaning in
            let head = Line("  ") + Line(term, style)
            return width - indent >= 24
                ? Line(meaning).hanging(from: head.padded(to: indent), width: width)
                : [head] + Line(meaning).hanging(from: .spaces(6), width: width)
        }
    }
}
