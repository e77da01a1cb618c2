import ShopsCore

enum RestoreCommand: Command {
    static let name = "restore"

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

    static func run(_ context: Context) throws {
        let words = context.words
        let counts = try Backup(folder: context.folder()).restore(from: context.invocation.arguments(1...1)[0])
        if context.wantsJSON {
            return try context.console.write(
                .object([
                    ("favorites", JSON(counts.favorites)), ("notes", JSON(counts.notes)),
                    ("updated_notes", JSON(counts.updatedNotes)),
                ]))
        }
        guard !counts.isEmpty else {
            return try context.console.confirm(
                words(en: "You already have everything in that backup.", es: "Ya tienes todo lo que hay en esa copia."))
        }
        let added = words.list([words.favorites(counts.favorites), words.notes(counts.notes)])
        let updated =
            counts.updatedNotes == 0
            ? ""
            : words(en: " Brought up to date: ", es: " Con cambios más recientes: ") + words.notes(counts.updatedNotes)
                + "."
        try context.console.confirm(words(en: "Restored \(added).", es: "Se han restaurado \(added).") + updated)
    }
}
