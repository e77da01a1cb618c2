/// One of the program's commands.
protocol Command: CommandSyntax {
    /// Does the work and returns what there is to show. It never writes to standard output itself.
    static func run(_ context: Context) throws -> CommandResult
}

enum Commands {
    /// In the order of the help.
    static var all: [any Command.Type] {
        [
            SyncCommand.self, ListCommand.self, ShowCommand.self, MapCommand.self, SearchCommand.self,
            RouteCommand.self, PlanCommand.self,
            BrowseCommand.self, FavoriteCommand.self, NoteCommand.self, ImportCommand.self, PlaceCommand.self,
            OpenCommand.self, ExportCommand.self,
            BackupCommand.self, RestoreCommand.self, StatusCommand.self, ConfigCommand.self, ResetCommand.self,
            CompletionsCommand.self, HelpCommand.self,
        ]
    }

    static var table: CommandTable {
        CommandTable(all: all.map { $0 }, unnamed: BrowseCommand.self)
    }
}
