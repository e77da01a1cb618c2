/// One of the program's commands.
protocol Command: CommandSyntax {
    /// Does the work and returns what there is to show. It never writes to standard output itself.
    static func run(_ context: Context) throws -> CommandResult
}

enum Commands {
    /// Every command, in the order of the help.
    static var all: [any Command.Type] {
        [
            SyncCommand.self, StatusCommand.self, ResetCommand.self,
            SearchCommand.self, ListCommand.self, ShowCommand.self, MapCommand.self, BrowseCommand.self,
            OpenCommand.self,
            RouteCommand.self, PlanCommand.self,
            FavoriteCommand.self, NoteCommand.self, PlaceCommand.self, ImportCommand.self,
            ExportCommand.self, BackupCommand.self, RestoreCommand.self,
            ConfigCommand.self, CompletionsCommand.self, HelpCommand.self,
        ]
    }

    static var table: CommandTable {
        CommandTable(all: all.map { $0 }, unnamed: BrowseCommand.self)
    }
}
