import ShopsCore
import StreetMap
import TerminalKit

enum ConfigCommand: Command {
    static let name = "config"
    static let options: [Option] = [.unset]
    static let keywords = Settings.Key.allCases.map(\.rawValue)

    static func help(_ words: Words) -> CommandHelp {
        CommandHelp(
            summary: words(
                en: "See or change your language, location and map style",
                es: "Consulta o cambia tu idioma, tu ubicación y el estilo del mapa"),
            arguments: [words(en: "[lang|location|map-style [VALUE]]", es: "[lang|location|map-style [VALOR]]")],
            examples: [
                "config lang es", "config location 40.4168,-3.7038", "config location chueca",
                "config map-style braille", "config location --unset",
            ])
    }

    static func run(_ context: Context) throws {
        let isUnsetting = context.invocation.has(.unset)
        let arguments = try context.invocation.arguments(isUnsetting ? 1...1 : 0...Int.max)
        let key = try arguments.first.map { word in
            guard let key = Settings.Key(rawValue: word) else { throw UsageError.unknownWord(word, choices: keywords) }
            return key
        }
        guard let key, isUnsetting || arguments.count > 1 else { return try show(key, context) }

        let value = isUnsetting ? nil : try stored(arguments.dropFirst().joined(separator: " "), for: key, context)
        try UserStore.writable(in: context.folder()).set(key.rawValue, to: value)
        if context.wantsJSON { return try context.console.write(.object([(key.rawValue, JSON(value))])) }
        let words =
            key == .lang && !context.invocation.has(.lang)
            ? Words(language: value.flatMap(Language.init(rawValue:)) ?? Language(environment: context.environment))
            : context.words
        let name = key.rawValue
        try context.console.confirm(
            value.map { words(en: "Saved: \(name) = \($0)", es: "Guardado: \(name) = \($0)") }
                ?? words(en: "\(name) is no longer set.", es: "\(name) ya no tiene valor."))
    }

    private static func stored(_ text: String, for key: Settings.Key, _ context: Context) throws -> String {
        switch key {
        case .location:
            return try context.position(text).text
        case .lang:
            guard let language = Language(named: text) else {
                throw UsageError.unknownWord(text, choices: Option.lang.choices)
            }
            return language.rawValue
        case .mapStyle:
            guard let style = MapStyle(rawValue: text) else {
                throw UsageError.unknownWord(text, choices: Option.style.choices)
            }
            return style.rawValue
        }
    }

    private static func show(_ key: Settings.Key?, _ context: Context) throws {
        let settings = Settings(stored: try context.userStore()?.settings() ?? [:])
        let keys = key.map { [$0] } ?? Settings.Key.allCases
        let notSet = context.words(en: "not set", es: "sin definir")
        if context.wantsJSON {
            return try context.console.write(.object(keys.map { ($0.rawValue, JSON(settings[$0])) }))
        }
        if let key {
            guard let value = settings[key] else { return context.console.remark("\(key.rawValue): \(notSet)") }
            return try context.console.write([Line(value)])
        }
        if context.wantsPlain { return try context.console.write(rows: keys.map { [$0.rawValue, settings[$0]] }) }
        try context.console.write(
            FieldList(keys.map { ($0.rawValue, [settings[$0].map { Line($0) } ?? Line(notSet, Theme.muted)]) }).lines(
                width: .max))
    }
}
