import ShopsCore

enum BackupCommand: Command {
    static let name = "backup"
    static let options: [Option] = [.force]

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Copy your favourites, notes, photos and settings to one file",
                es: "Copia tus favoritos, notas, fotos y ajustes en un solo archivo"),
            arguments: [words(en: "FILE", es: "ARCHIVO")], examples: ["backup madrid.backup"])
    }

    static func run(_ context: Context) throws {
        let (path, words) = (try context.invocation.arguments(1...1)[0], context.words)
        let counts = try Backup(folder: context.folder()).write(to: path, replacing: context.invocation.has(.force))
        if context.wantsJSON {
            return try context.console.write(
                .object([("favorites", JSON(counts.favorites)), ("notes", JSON(counts.notes))]))
        }
        let contents = words.list([words.favorites(counts.favorites), words.notes(counts.notes)])
        try context.console.confirm(
            words(en: "Backed up \(contents) to \(path).", es: "Copia guardada en \(path): \(contents)."))
    }
}
