import ShopsCore

enum RestoreCommand: Command {
    static let name = "restore"
    static let group = CommandGroup.takingAway
    static let takesFile = true

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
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
        let settings = counts.settings.sorted { $0.key < $1.key }
        return .confirming(sentences(for: counts, settings: settings, context.words)) {
            .object([
                ("favorites", JSON(counts.favorites)),
                ("notes", JSON(counts.notes)),
                ("plans", JSON(counts.plans)),
                ("own_places", JSON(counts.ownPlaces)),
                ("updated_notes", JSON(counts.updatedNotes)),
                ("settings", .object(settings.map { ($0.key, JSON($0.value)) })),
            ])
        }
    }

    private static func sentences(
        for counts: Backup.Counts, settings: [(key: String, value: String)], _ words: Words
    ) -> [String] {
        guard !counts.isEmpty else {
            return [
                words(en: "You already have everything in that backup.", es: "Ya tienes todo lo que hay en esa copia.")
            ]
        }
        let added = words.contents(of: counts)
        var restored = words(en: "Restored \(added).", es: "Has recuperado \(added).")
        if counts.updatedNotes > 0 {
            let updated = words.notes(counts.updatedNotes)
            restored += words(en: " Brought up to date: \(updated).", es: " También has actualizado \(updated).")
        }
        guard !settings.isEmpty else { return [restored] }
        let pairs = settings.map { "\($0.key) = \($0.value)" }.joined(separator: "; ")
        let taken = words(en: "Settings taken from the backup: \(pairs)", es: "Ajustes recuperados: \(pairs)")
        return counts.hasNoPlaces ? [taken] : [restored, taken]
    }
}
