import ShopsCore

enum RestoreCommand: Command {
    static let name = "restore"
    static let takesFile = true

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Merge a backup into your favourites and notes",
                es: "Añade a tus favoritos y notas los de una copia de seguridad"),
            arguments: [words(en: "FILE", es: "ARCHIVO")], examples: ["restore madrid.backup"],
            details: words(
                en: "Nothing that you have is removed, and restoring twice adds nothing.",
                es: "No se borra nada de lo que tienes, y restaurar dos veces no duplica nada."))
    }

    static func run(_ context: Context) throws -> CommandResult {
        let backup = try Backup(folder: context.library.folder())
        let counts = try backup.restore(from: context.invocation.arguments(1...1)[0])
        return .confirming([sentence(for: counts, context.words)]) {
            .object([
                ("favorites", JSON(counts.favorites)),
                ("notes", JSON(counts.notes)),
                ("updated_notes", JSON(counts.updatedNotes)),
            ])
        }
    }

    private static func sentence(for counts: Backup.Counts, _ words: Words) -> String {
        guard !counts.isEmpty else {
            return words(
                en: "You already have everything in that backup.", es: "Ya tienes todo lo que hay en esa copia.")
        }
        let added = words.list([words.favorites(counts.favorites), words.notes(counts.notes)])
        let restored = words(en: "Restored \(added).", es: "Se han restaurado \(added).")
        guard counts.updatedNotes > 0 else { return restored }
        let updated = words.notes(counts.updatedNotes)
        return restored + words(en: " Brought up to date: \(updated).", es: " Con cambios más recientes: \(updated).")
    }
}
