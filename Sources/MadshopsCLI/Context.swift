import Platform
import ShopsCore
import StreetMap

/// All that a command works with: its arguments, the data folder, the language, the clock and the output.
final class Context {
    let invocation: Invocation
    let environment: [String: String]
    let console: Console
    let now: Moment

    private let chosenFolder: DataFolder?
    private var openGuide: Guide?
    private var loadedNotebook: Notebook?
    private var didWarnOfUserData = false
    private lazy var store = Result { try chosenFolder.flatMap { try UserStore.existing(at: $0.userPath) } }

    /// The defaults when they cannot be read, which `notebook` reports.
    private(set) lazy var settings = Settings(stored: (try? store.get()?.settings()) ?? [:])

    private(set) lazy var words = Words(
        language: invocation[.lang].flatMap(Language.init(named:)) ?? settings.language
            ?? Language(environment: environment))

    init(invocation: Invocation, environment: [String: String]) {
        self.invocation = invocation
        self.environment = environment
        console = Console(
            environment: environment, isQuiet: invocation.has(.quiet), colorChoice: invocation[.color] ?? "auto")
        chosenFolder = invocation[.dataDir].map(DataFolder.init(path:)) ?? DataFolder(environment: environment)
        now = invocation[.at].flatMap { Moment(text: $0, now: .now) } ?? .now
    }

    var language: Language { words.language }
    var mirror: String? { (invocation[.mirror] ?? environment["MADSHOPS_MIRROR"]).flatMap { $0.isEmpty ? nil : $0 } }
    var wantsJSON: Bool { invocation.has(.json) }
    var wantsPlain: Bool { invocation.has(.plain) }

    /// The options that `init` reads forgivingly, so that there is a context to complain in.
    func checkGlobalOptions() throws {
        _ = try invocation.value(of: .lang, Language.init(named:))
        _ = try invocation.value(of: .at) { Moment(text: $0, now: now) }
        _ = try invocation.value(of: .color) { text in Option.color.choices.first { $0 == text } }
        _ = try invocation.value(of: .dataDir) { $0.isEmpty ? nil : $0 }
        try invocation.refuse(.json, with: .plain)
    }

    func folder() throws -> DataFolder {
        guard let chosenFolder else { throw CommandError.noDataFolder }
        return chosenFolder
    }

    func guide() throws -> Guide {
        let guide = try openGuide ?? Guide(in: folder())
        openGuide = guide
        return guide
    }

    /// Nil when none is saved. One that cannot be read is still an error.
    func guideIfSaved() throws -> Guide? {
        do {
            return try guide()
        } catch GuideError.notSaved {
            return nil
        }
    }

    /// For the user's own data, which outlasts the guide: with none that opens, every saved place is gone.
    func guideOrEmpty() throws -> Guide {
        do {
            return try guide()
        } catch let error as GuideError {
            let empty = try Guide.empty()
            guard let store = try store.get(), try !Notebook(store: store, guide: empty).gone.isEmpty else {
                throw error
            }
            console.remark(words.noGuideForSavedPlaces)
            openGuide = empty
            return empty
        }
    }

    /// The favourites and notes. Unless they are `required`, a file that cannot be read only earns a warning.
    func notebook(required: Bool = false) throws -> Notebook {
        if let loadedNotebook { return loadedNotebook }
        let guide = try required ? guideOrEmpty() : guide()
        do {
            let notebook = try store.get().map { try Notebook(store: $0, guide: guide) } ?? Notebook()
            loadedNotebook = notebook
            return notebook
        } catch  where !required {
            warnOfUserData(error)
            return Notebook()
        }
    }

    /// Nil when nothing has been saved.
    func userStore() throws -> UserStore? {
        try store.get()
    }

    func warnOfUserData(_ error: any Error) {
        if !didWarnOfUserData { console.warn(complaint(about: error).message) }
        didWarnOfUserData = true
    }

    func mapStyle() throws -> MapStyle {
        try invocation.value(of: .style, MapStyle.init(rawValue:)) ?? settings.mapStyle ?? .ascii
    }

    func complaint(about error: any Error) -> Complaint {
        words.complaint(about: error, folder: chosenFolder)
    }
}
