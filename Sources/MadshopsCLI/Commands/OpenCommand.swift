import ShopsCore
import TerminalKit

enum OpenCommand: Command {
    static let name = "open"
    static let keywords = OpenTarget.allCases.map(\.rawValue)

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "Open a place's website, photo, document or position on the desktop",
                es: "Abre en el escritorio la web, la foto, el documento o la posición de un lugar"),
            arguments: [words(en: "PLACE", es: "LUGAR") + " [website|photo|document|map]"],
            examples: ["open 2", "open 1 photo", "open 1 map"],
            details: words(
                en: "With no desktop, it prints the link or the file's path.",
                es: "Si no hay escritorio, escribe el enlace o la ruta del archivo."))
    }

    static func run(_ context: Context) throws {
        let arguments = try context.invocation.arguments(1...2)
        let asked = try arguments.dropFirst().first.map { word in
            guard let target = OpenTarget(rawValue: word) else { throw UsageError.unknownWord(word, choices: keywords) }
            return target
        }
        let place = try context.place(arguments[0])
        let desktop = Desktop(environment: context.environment)
        for target in asked.map({ [$0] }) ?? [.website, .document, .photo, .map] {
            if let subject = try desktop.subject(target, of: place, in: context.guide()) {
                return try hand(subject, to: desktop, context)
            }
        }
        throw CommandError.nothingToOpen(place, asked ?? .website)
    }

    static func hand(_ subject: String, to desktop: Desktop, _ context: Context) throws {
        let didOpen = desktop.open(subject)
        if context.wantsJSON {
            return try context.console.write(.object([("target", JSON(subject)), ("opened", JSON(didOpen))]))
        }
        guard didOpen else { return try context.console.write([Line(subject)]) }
        context.console.remark(context.words(en: "Opening \(subject)", es: "Abriendo \(subject)"))
    }
}
