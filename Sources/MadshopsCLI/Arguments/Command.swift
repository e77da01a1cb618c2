/// One of the program's commands.
protocol Command {
    static var name: String { get }
    static var aliases: [String] { get }
    /// Besides the global ones.
    static var options: [Option] { get }
    /// The fixed words that may follow its name, for completions.
    static var keywords: [String] { get }

    static func help(_ words: Words) -> CommandHelp
    static func run(_ context: Context) throws
}

extension Command {
    static var aliases: [String] { [] }
    static var options: [Option] { [] }
    static var keywords: [String] { [] }
}

struct CommandHelp {
    /// One line, with no full stop.
    let summary: String
    /// What may follow the command's name, one form each.
    var arguments: [String] = [""]
    /// Each without the program's name.
    var examples: [String] = []
    var details: String?
}

enum Commands {
    /// In the order of the help.
    static var all: [any Command.Type] {
        [
            SyncCommand.self, ListCommand.self, ShowCommand.self, MapCommand.self, SearchCommand.self,
            BrowseCommand.self, FavoriteCommand.self, NoteCommand.self, OpenCommand.self, ExportCommand.self,
            BackupCommand.self, RestoreCommand.self, StatusCommand.self, ConfigCommand.self, ResetCommand.self,
            CompletionsCommand.self, HelpCommand.self,
        ]
    }

    static func named(_ name: String) -> (any Command.Type)? {
        all.first { $0.name == name || $0.aliases.contains(name) }
    }
}
