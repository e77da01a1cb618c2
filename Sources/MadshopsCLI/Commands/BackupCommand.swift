import ShopsCore

enum BackupCommand: Command {
    static let name = "backup"
    static let options: [Option] = [.force]
    static let takesFile = true

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Copy your favourites, notes, photos and settings to one file",
                es: "Copia tus favoritos, notas, fotos y ajustes en un solo archivo"),
            arguments: [words(en: "FILE", es: "ARCHIVO")], examples: ["backup madrid.backup"])
    }

    static func run(_ context: Context) throws -> CommandResult {
        let path = try context.invocation.arguments(1...1)[0]
        let words = context.words
        let backup = try Backup(folder: context.library.folder())
        let counts = try backup.write(to: path, replacing: context.invocation.has(.force))
        let contents = words.list([words.favorites(counts.favorites), words.notes(counts.notes)])
        let sentence = words(en: "Backed up \(contents) to \(path).", es: "Copia guardada en \(path): \(contents).")
        return .confirming([sentence]) {
            .object([("favorites", JSON(counts.favorites)), ("notes", JSON(counts.notes))])
        }
    }
}
