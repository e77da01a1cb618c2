import OpeningHours
import ShopsCore
import TerminalKit

enum OpenCommand: Command {
    static let name = "open"
    static let group = CommandGroup.finding

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Open a place's website, photo, document or position on the desktop",
                es: "Abre la web, la foto, el documento o la posición de un lugar"),
            arguments: [words(en: "PLACE", es: "LUGAR") + " [website|photo|document|map]"],
            examples: ["open \(places.sight)", "open \(places.id) photo", "open \(places.id) map"],
            details: words(
                en: "With no desktop, it prints the link or the file's path.",
                es: "Sin entorno gráfico, muestra el enlace o la ruta del archivo."))
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        arguments.isEmpty ? [.place] : [.keywords(of: OpenTarget.self)]
    }

    static func run(_ context: Context) throws -> CommandResult {
        let arguments = try context.invocation.arguments(1...2)
        let asked = try arguments.dropFirst().first.map { try Keyword.required($0, as: OpenTarget.self) }
        let place = try context.places.place(arguments[0])
        for target in asked.map({ [$0] }) ?? [.website, .document, .photo, .map] {
            if let subject = try context.desktop.subject(target, of: place, in: context.savedData.guide()) {
                return hand(subject, context)
            }
        }
        throw CommandError.nothingToOpen(place, asked ?? .website)
    }

    /// Opens a link or file on the desktop. When there is no desktop, the result prints the link or path instead.
    static func hand(_ subject: String, _ context: Context) -> CommandResult {
        let didOpen = context.desktop.open(subject)
        let opening = context.words(en: "Opening \(subject)", es: "Abriendo \(subject)")
        return CommandResult(
            text: { didOpen ? Printout(remarks: [opening]) : Printout(.lines([Line(subject)])) },
            json: { MergedObject(["target": subject], ["opened": didOpen]) })
    }
}
