/// How a command is typed and explained. Parsing, help, completions and the manual page all come from this.
protocol CommandSyntax {
    static var name: String { get }
    static var group: CommandGroup { get }
    static var aliases: [String] { get }
    /// The options that the command takes besides the global ones.
    static var options: [Option] { get }

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp
    /// Describes an option for the help. A command overrides this when the option has a special meaning there.
    static func summary(of option: Option, _ words: Words) -> String
    /// Says what a shell should offer for the argument that follows these.
    static func completions(after arguments: [String]) -> [ArgumentKind]
}

extension CommandSyntax {
    static var aliases: [String] { [] }
    static var options: [Option] { [] }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        []
    }

    static func summary(of option: Option, _ words: Words) -> String {
        option.summary(words)
    }

    static var names: [String] { [name] + aliases }

    static func summary(_ words: Words) -> String {
        help(words, ExamplePlaces()).summary
    }
}

/// What a word of the command line can be, for a shell to complete.
enum ArgumentKind: Equatable {
    case keywords([String])
    case command, option, list, category, day, file
    case place, favorite, ownPlace
    /// The rest of a place's name that was begun with these words, and no quotes.
    case restOfPlace(after: [String])
    /// A place, or a name on the map such as a station.
    case spot
    case plan, note
    /// A need or a place of the saved plan with this name.
    case goal(ofPlan: String)

    static func keywords<Value: CaseIterable & RawRepresentable>(of type: Value.Type) -> ArgumentKind
    where Value.RawValue == String {
        .keywords(type.allCases.map { $0.rawValue })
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
        case .takingAway: words(en: "Take it with you", es: "Exportación y copias")
        case .setup: words(en: "Set it up", es: "Configuración")
        }
    }
}
