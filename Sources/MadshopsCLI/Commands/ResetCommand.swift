import Platform
import ShopsCore

enum ResetCommand: Command {
    static let name = "reset"
    static let group = CommandGroup.guide
    static let options: [Option] = [.force]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Delete the guide, keeping all that is your own",
                es: "Borra la guía, pero conserva tus datos"),
            examples: ["reset"],
            details: words(
                en: "On a terminal it asks first, unless you add --force.",
                es: "En un terminal pregunta antes, salvo que añadas --forzar."))
    }

    static func run(_ context: Context) throws -> CommandResult {
        try context.invocation.arguments(0...0)
        let words = context.words
        let folder = try context.savedData.folder()
        let question = words(
            en: "Delete the guide? Getting it back takes a new sync. [y/N]",
            es: "¿Borrar la guía? Para recuperarla tendrás que descargarla de nuevo. [s/N]")
        guard try Files.kind(of: folder.guidePath) == nil || context.confirmsDeleting(question) else {
            return .nothingDeleted(words)
        }
        let deleted = words(
            en: "The guide is deleted. Your favourites, notes, places, plans and settings are kept.",
            es: "Se ha borrado la guía. Tus favoritos, notas, lugares, planes y ajustes se conservan.")
        let absent = words(en: "There was no guide to delete.", es: "No había ninguna guía que borrar.")
        let didExist = try folder.removeGuide()
        return .confirming([didExist ? deleted : absent]) { try StatusCommand.view(context).json }
    }
}
