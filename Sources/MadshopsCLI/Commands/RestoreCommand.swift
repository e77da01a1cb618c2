import ShopsCore

enum RestoreCommand: Command {
    static let name = "restore"
    static let group = CommandGroup.takingAway

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Merge a backup into your favourites, notes, places and plans",
                es: "Combina una copia de seguridad con tus datos"),
            arguments: [words(en: "FILE", es: "ARCHIVO")], examples: ["restore madrid.backup"],
            details: words(
                en:
                    "Later edits replace earlier ones. Where both copies changed the same thing, both versions are kept.",
                es:
                    "Los cambios más recientes sustituyen a los anteriores. Si las dos copias cambiaron lo mismo, se conservan las dos versiones."
            ))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        [.file]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let backup = try Backup(folder: context.savedData.folder())
        let counts = try backup.restore(
            from: context.invocation.arguments(1...1)[0], wording: context.words.note(keeping:))
        // A saved location is stored with its name, after a tab.
        let values = counts.settings.mapValues { String($0.prefix { $0 != "\t" }) }
        let settings = values.sorted { $0.key < $1.key }
        return .confirming(sentences(for: counts, settings: settings, context.words)) {
            let numbers = [
                "favorites": counts.favorites, "notes": counts.notes, "plans": counts.plans,
                "own_places": counts.ownPlaces, "updated_notes": counts.updatedNotes,
                "updated_places": counts.updatedPlaces, "updated_plans": counts.updatedPlans, "rivals": counts.rivals,
            ]
            return MergedObject(numbers, ["settings": values])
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
        let changed = [
            (counts.updatedNotes, words.notes(counts.updatedNotes)),
            (counts.updatedPlaces, words.places(counts.updatedPlaces)),
            (counts.updatedPlans, words.count(counts.updatedPlans, en: ("plan", "plans"), es: ("plan", "planes"))),
        ]
        let updated = words.list(changed.filter { $0.0 > 0 }.map(\.1))
        let rivals = words.count(
            counts.rivals, en: ("thing was changed in both copies", "things were changed in both copies"),
            es: ("dato se cambió en las dos copias", "datos se cambiaron en las dos copias"))
        let pairs = settings.map { "\($0.key) = \($0.value)" }.joined(separator: "; ")
        let sentences: [(isDue: Bool, text: String)] = [
            (counts.added > 0, words(en: "Restored \(added).", es: "Has recuperado \(added).")),
            (!updated.isEmpty, words(en: "Brought up to date: \(updated).", es: "Has actualizado \(updated).")),
            (
                counts.rivals > 0,
                words(
                    en: "\(rivals), and both versions are kept. See note list and plan list.",
                    es: "\(rivals). Tienes las dos versiones en note list o en plan list.")
            ),
            (
                !settings.isEmpty,
                words(en: "Settings taken from the backup: \(pairs)", es: "Ajustes recuperados: \(pairs)")
            ),
        ]
        return sentences.filter(\.isDue).map(\.text)
    }
}
