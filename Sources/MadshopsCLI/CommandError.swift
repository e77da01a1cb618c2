import ShopsCore

/// A command line that makes no sense. It exits with 2.
enum UsageError: Error, Equatable {
    case unknownCommand(String)
    case unknownOption(String, command: String?)
    case missingValue(Option)
    case unexpectedValue(Option)
    case badValue(Option, String)
    case conflict(Option, Option)
    case missingArgument(command: String)
    case extraArgument(String, command: String)
    /// A word that is none of those that may stand there.
    case unknownWord(String, choices: [String])
    /// `hint` is the option that the word was more likely meant for.
    case unknownList(String, choices: [String], hint: Option?)
    case unknownCategory(String, guess: String?)
    case badPosition(String)
    case badNoteNumber(String)
    case noLocation
    case unknownExportFormat(path: String)
    case needsTerminal
    /// `command` is the one that would replace the guide.
    case otherSource(saved: [Source], command: String)
}

/// A command that was understood and cannot be done. It exits with 1.
enum CommandError: Error, Equatable {
    case noDataFolder
    /// A refresh found no connection. It exits with 4.
    case refreshOffline
    case noSuchPlace(String, guesses: [Place])
    case severalPlaces(String, [Place])
    case noSuchSpot(String)
    case noPosition(Place)
    case nothingToOpen(Place, OpenTarget)
    case noteHasNoPhoto(Int)
    case programFailed(String, status: Int32)
    /// The text is still in the file at `path`.
    case noteNotSaved(path: String, reason: String)
}
