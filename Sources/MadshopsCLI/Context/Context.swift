import OpeningHours
import Platform
import ShopsCore

/// What a command is given to work with.
final class Context {
    let invocation: Invocation
    let environment: [String: String]
    let now: Moment
    /// What standard output can show, for laying out a result.
    let screen: Screen
    let messages: Messages

    private let userFile: UserFile
    private let channels: (output: any Channel, error: any Channel)

    private(set) lazy var words = Words(
        language: invocation[.lang].flatMap(Language.init(named:)) ?? settings.language
            ?? Language(environment: environment))

    private(set) lazy var savedData = SavedData(userFile: userFile, words: words, messages: messages)
    private(set) lazy var maps = MapArguments(invocation: invocation, places: places)

    /// Ignores bad values of the global options, since reporting them needs a context. `Program` checks them later.
    init(invocation: Invocation, environment: [String: String], output: any Channel, error: any Channel) {
        self.invocation = invocation
        self.environment = environment
        channels = (output, error)
        now = invocation[.at].flatMap { Moment(text: $0, now: .now) } ?? .now

        let colorChoice = invocation[.color] ?? "auto"
        screen = Screen(output, environment: environment, colorChoice: colorChoice)
        let errorScreen = Screen(error, environment: environment, colorChoice: colorChoice)
        messages = Messages(error, screen: errorScreen, isQuiet: invocation.has(.quiet))

        let chosenFolder = invocation[.dataDir].map { DataFolder(path: $0, environment: environment) }
        userFile = UserFile(folder: chosenFolder ?? DataFolder(environment: environment))
    }

    /// Returns the context that another command line would have.
    func with(_ other: Invocation) -> Context {
        Context(invocation: other, environment: environment, output: channels.output, error: channels.error)
    }

    var language: Language { words.language }
    var settings: Settings { userFile.settings }
    var desktop: Desktop { Desktop(environment: environment) }

    var places: PlaceArguments { PlaceArguments(savedData: savedData, words: words, messages: messages) }
    var filters: FilterArguments { FilterArguments(invocation: invocation, places: places, now: now) }
    var plans: PlanArguments { PlanArguments(invocation: invocation, places: places, now: now) }
    var ownPlaces: OwnPlaceArguments { OwnPlaceArguments(invocation: invocation, places: places) }
    var phone: PhoneArguments {
        PhoneArguments(invocation: invocation, screen: screen, words: words, savedLocation: settings.location)
    }

    /// The places for the help's examples. They come from the guide only when it is ready, so that help never waits for
    /// a rebuild or fails.
    var examplePlaces: ExamplePlaces {
        let guide = try? userFile.folder.flatMap(Guide.ifUpToDate)
        return (try? guide.map(ExamplePlaces.init(in:))) ?? ExamplePlaces()
    }

    /// Where a sync sends its requests in place of the real hosts.
    var mirror: String? {
        let mirror = invocation[.mirror] ?? environment["MADSHOPS_MIRROR"]
        return mirror == "" ? nil : mirror
    }
}

extension Context {
    /// Asks before something is deleted. A script is not asked, and neither is someone who gave `--force`.
    func confirmsDeleting(_ question: String) throws -> Bool {
        try !messages.canAsk || invocation.has(.force) || messages.ask(question, byDefault: false)
    }
}

extension CommandResult {
    static func nothingDeleted(_ words: Words) -> CommandResult {
        let remark = words(en: "Nothing was deleted.", es: "No se ha borrado nada.")
        return .always(.lines([]), asides: Asides(remarks: [remark]))
    }
}
