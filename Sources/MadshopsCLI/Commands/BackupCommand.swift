import Platform
import ShopsCore

enum BackupCommand: Command {
    static let name = "backup"
    static let group = CommandGroup.takingAway
    static let options: [Option] = [.force]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Copy your favourites, notes, places, plans and settings to one file",
                es: "Guarda una copia de tus favoritos, notas, lugares, planes y ajustes"),
            arguments: [words(en: "FILE", es: "ARCHIVO")], examples: ["backup madrid.backup"],
            details: words(
                en: "With - as FILE, it goes to standard output.", es: "Si ARCHIVO es -, se envía a la salida estándar."
            ))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        [.file]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let words = context.words
        let folder = try context.savedData.folder()
        let destination = try Destination(context.invocation.arguments(1...1)[0], outside: folder)
        guard let path = destination.path else { return try stream(Backup(folder: folder), to: destination, context) }

        let counts = try Backup(folder: folder).write(to: path, replacing: context.invocation.has(.force))
        let contents = words.contents(of: counts)
        let sentence = words(en: "Backed up \(contents) to \(path).", es: "Copia guardada en \(path): \(contents).")
        return .confirming([sentence]) {
            [
                "favorites": counts.favorites, "notes": counts.notes, "plans": counts.plans,
                "own_places": counts.ownPlaces,
            ]
        }
    }

    private static func stream(_ backup: Backup, to destination: Destination, _ context: Context) throws
        -> CommandResult
    {
        if case .standardOutput = destination, context.screen.isTerminal { throw UsageError.binaryToTerminal }
        let scratch = try context.desktop.temporaryFolder()
        defer { Files.removeTree(scratch) }
        let path = scratch + "/backup"
        let contents = context.words.contents(of: try backup.write(to: path, replacing: false))
        let remark = context.words(en: "Backed up \(contents).", es: "Copia hecha: \(contents).")
        return try destination.deliver(
            Files.read(path, limit: .max), replacing: false, asides: Asides(remarks: [remark]))
    }
}
