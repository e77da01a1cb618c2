import Routing
import ShopsCore
import StreetMap
import TerminalKit

enum ConfigCommand: Command {
    static let name = "config"
    static let group = CommandGroup.setup
    static let options: [Option] = [.unset]

    static func help(_ words: Words, _ places: ExamplePlaces) -> CommandHelp {
        let keys = Settings.Key.allCases.map(\.rawValue).joined(separator: "|")
        return CommandHelp(
            summary: words(
                en: "See or change your language, location, pace and other settings",
                es: "Consulta o cambia tu idioma, tu ubicación, tu ritmo y otros ajustes"),
            arguments: [words(en: "[\(keys) [VALUE]]", es: "[\(keys) [VALOR]]")],
            examples: [
                "config lang es", "config location 40.4168,-3.7038", "config location chueca",
                "config pace slow", "config step-free on", "config map-style braille", "config pictures blocks",
                "config location --unset",
            ])
    }

    static func completions(after arguments: [String]) -> [ArgumentKind] {
        guard let name = arguments.first else { return [.keywords(of: Settings.Key.self)] }
        return switch Keyword.meant(by: name, as: Settings.Key.self) {
        case _ where arguments.count > 1: []
        case .location: [.spot]
        case .lang: Option.lang.completions
        case .mapStyle: [.keywords(of: MapStyle.self)]
        case .listStyle: [.keywords(of: Settings.ListStyle.self)]
        case .pictures: [.keywords(of: Settings.Pictures.self)]
        case .pace: [.keywords(of: Pace.self)]
        case .stepFree: [.keywords(of: Settings.Switch.self)]
        case nil: []
        }
    }

    static func run(_ context: Context) throws -> CommandResult {
        let isUnsetting = context.invocation.has(.unset)
        let arguments = try context.invocation.arguments(isUnsetting ? 1...1 : 0...Int.max)
        guard let name = arguments.first else { return try showAll(context) }
        let key = try Keyword.required(name, as: Settings.Key.self)
        if isUnsetting { return try set(key, to: nil, context) }
        guard arguments.count > 1 else { return try show(key, context) }
        let typed = arguments.dropFirst().joined(separator: " ")
        return try set(key, to: stored(typed, for: key, context), context)
    }

    private static func set(_ key: Settings.Key, to value: String?, _ context: Context) throws -> CommandResult {
        let name = key.rawValue
        try UserStore.writable(in: context.savedData.folder()).set(name, to: value)
        var words = context.words
        // A new language is confirmed in that language.
        if key == .lang, !context.invocation.has(.lang) {
            let chosen = value.flatMap(Language.init(rawValue:))
            words = Words(language: chosen ?? Language(environment: context.environment))
        }
        let settings = Settings(stored: value.map { [name: $0] } ?? [:])
        let title = settings.savedLocation?.title.map { " (\($0))" } ?? ""
        let saved = settings[key].map { words(en: "Saved: \(name) = \($0)", es: "Guardado: \(name) = \($0)") + title }
        let sentence = saved ?? words(en: "\(name) is no longer set.", es: "\(name) queda sin definir.")
        return .confirming([sentence]) { [name: settings[key]] }
    }

    private static func stored(_ text: String, for key: Settings.Key, _ context: Context) throws -> String {
        switch key {
        case .location:
            let spot = try context.places.spot(text)
            let saved = context.settings.savedLocation.flatMap { Spot($0.coordinate) == spot ? $0 : nil }
            return (saved ?? context.words.location(at: spot)).stored
        case .lang:
            guard let language = Language(named: text) else {
                throw UsageError.unknownWord(text, choices: Option.lang.choices)
            }
            return language.rawValue
        case .mapStyle: return try Keyword.required(text, as: MapStyle.self).rawValue
        case .listStyle: return try Keyword.required(text, as: Settings.ListStyle.self).rawValue
        case .pictures: return try Keyword.required(text, as: Settings.Pictures.self).rawValue
        case .pace: return try Keyword.required(text, as: Pace.self).rawValue
        case .stepFree:
            guard let value = Settings.Switch(named: text) else {
                throw UsageError.unknownWord(text, choices: Settings.Switch.allCases.map(\.rawValue))
            }
            return value.rawValue
        }
    }

    private static func show(_ key: Settings.Key, _ context: Context) throws -> CommandResult {
        let value = try settings(context)[key]
        let absence = Printout(remarks: ["\(key.rawValue): \(notSet(context.words))"])
        return CommandResult(
            text: { value.map { Printout(.lines([Line($0)])) } ?? absence },
            json: { [key.rawValue: value] })
    }

    private static func showAll(_ context: Context) throws -> CommandResult {
        let settings = try settings(context)
        let keys = Settings.Key.allCases
        let absence = Line(notSet(context.words), Theme.muted)
        let fields = keys.map { key in (key.rawValue, [settings[key].map { Line($0) } ?? absence]) }
        return CommandResult(
            text: { Printout(.lines(FieldList(fields).lines(width: .max))) },
            json: { Dictionary(uniqueKeysWithValues: keys.map { ($0.rawValue, settings[$0]) }) },
            rows: { keys.map { [$0.rawValue, settings[$0]] } })
    }

    /// Reads the settings, and throws if the user's file cannot be read. Other commands go on with the defaults.
    private static func settings(_ context: Context) throws -> Settings {
        Settings(stored: try context.savedData.userFile.store()?.settings() ?? [:])
    }

    private static func notSet(_ words: Words) -> String {
        words(en: "not set", es: "sin definir")
    }
}
