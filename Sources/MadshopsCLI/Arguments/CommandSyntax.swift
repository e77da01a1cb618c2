/// How a command is typed and explained. Parsing, help, completions and the manual page all come from this.
protocol CommandSyntax {
    static var name: String { get }
    static var group: CommandGroup { get }
    static var aliases: [String] { get }
    /// The options that the command takes besides the global ones.
    static var options: [Option] { get }
    /// The fixed words that may follow the command's name, such as `add` and `remove`.
    static var keywords: [String] { get }
    /// Whether a shell should offer files for its argument.
    static var takesFile: Bool { get }

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp
    /// Describes an option for the help. A command overrides this when the option has a special meaning there.
    static func summary(of option: Option, _ words: Words) -> String
}

extension CommandSyntax {
    static var aliases: [String] { [] }
    static var options: [Option] { [] }
    static var keywords: [String] { [] }
    static var takesFile: Bool { false }

    static func summary(of option: Option, _ words: Words) -> String {
        option.summary(words)
    }

    static var names: [String] { [name] + aliases }

    static func summary(_ words: Words) -> String {
        help(words, ExamplePlaces()).summary
    }
}

struct CommandHelp {
    /// One line, with no full stop.
    let summary: String
    /// What may follow the command's name, with one string for each usage line.
    var arguments: [String] = [""]
    /// Example command lines, without the leading `madshops`.
    var examples: [String] = []
    var details: String?
}

/// The commands that a command line can name.
struct CommandTable {
    /// Every command, in the order of the help.
    let all: [any CommandSyntax.Type]
    /// The command whose options are allowed when the command line names no command.
    let unnamed: any CommandSyntax.Type

    func named(_ name: String) -> (any CommandSyntax.Type)? {
        if let command = all.first(where: { $0.names.contains(name) }) { return command }
        let translated = Keyword.meant(by: name, among: all.map { $0.name })
        return all.first { $0.name == translated }
    }
}

/// The heading that the help lists a command under.
enum CommandGroup: CaseIterable {
    case guide, finding, going, keeping, takingAway, setup

    func title(_ words: Words) -> String {
        switch self {
        case .guide: words(en: "Get the guide", es: "Descargar la guía")
        case .finding: words(en: "Find places", es: "Buscar lugares")
        case .going: words(en: "Get there", es: "Rutas y planes")
        case .keeping: words(en: "Keep your own", es: "Tus datos")
        case .takingAway: words(en: "Take it with you", es: "Exportar y copiar")
        case .setup: words(en: "Set it up", es: "Configuración")
        }
    }
}
