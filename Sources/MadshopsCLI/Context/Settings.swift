import Platform
import Routing
import ShopsCore
import StreetMap

/// The user's settings. A stored value that this release cannot read counts as unset.
struct Settings: Equatable {
    enum Key: String, CaseIterable {
        case lang, location
        case mapStyle = "map-style"
        case listStyle = "list-style"
        case pictures, pace
        case stepFree = "step-free"
    }

    /// How the browser shows each place of a list.
    enum ListStyle: String, CaseIterable {
        case rows, cards
    }

    enum Pictures: String, CaseIterable {
        /// Sharp pictures where the terminal can show them, and otherwise blocks.
        case auto
        case blocks
        case hidden = "none"
    }

    enum Switch: String, CaseIterable {
        case on, off

        init?(named text: String) {
            switch text.folded {
            case "on", "yes", "true", "si": self = .on
            case "off", "no", "false": self = .off
            default: return nil
            }
        }
    }

    var language: Language?
    var savedLocation: SavedLocation?
    var mapStyle: MapStyle?
    var listStyle: ListStyle?
    var pictures: Pictures?
    var pace: Pace?
    var stepFree: Switch?

    var location: Coordinate? { savedLocation?.coordinate }
    var mobility: Mobility { Mobility(pace: pace ?? .normal, isStepFree: stepFree == .on) }

    init(stored: [String: String] = [:]) {
        language = stored[Key.lang.rawValue].flatMap(Language.init(rawValue:))
        savedLocation = stored[Key.location.rawValue].flatMap(SavedLocation.init(stored:))
        mapStyle = stored[Key.mapStyle.rawValue].flatMap(MapStyle.init(rawValue:))
        listStyle = stored[Key.listStyle.rawValue].flatMap(ListStyle.init(rawValue:))
        pictures = stored[Key.pictures.rawValue].flatMap(Pictures.init(rawValue:))
        pace = stored[Key.pace.rawValue].flatMap(Pace.init(rawValue:))
        stepFree = stored[Key.stepFree.rawValue].flatMap(Switch.init(rawValue:))
    }

    subscript(key: Key) -> String? {
        switch key {
        case .lang: language?.rawValue
        case .location: location?.text
        case .mapStyle: mapStyle?.rawValue
        case .listStyle: listStyle?.rawValue
        case .pictures: pictures?.rawValue
        case .pace: pace?.rawValue
        case .stepFree: stepFree?.rawValue
        }
    }
}

extension Language {
    /// Reads a language code (`es`), a locale's name (`es_ES.UTF-8`), or the language's name in either language.
    init?(named text: String) {
        switch text.foldedWords.first {
        case "es", "espanol", "castellano", "spanish": self = .spanish
        case "en", "ingles", "english": self = .english
        default: return nil
        }
    }

    /// Chooses the language as gettext does, except that the locale need not be installed.
    init(environment: [String: String]) {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].lazy.compactMap { environment[$0] }.first { !$0.isEmpty } ?? "C"
        let preferred =
            locale == "C" || locale == "POSIX" ? [] : environment["LANGUAGE", default: ""].split(separator: ":")
        self =
            (preferred.isEmpty ? [locale[...]] : preferred).lazy.compactMap { Language(named: String($0)) }.first
            ?? .english
    }
}
