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
    case severalSpots(String)
    case badNoteNumber(String)
    case noLocation
    /// A route with no start, and no saved location to stand for one.
    case noStart
    case badStay(String)
    case nothingToPlan
    case calendarNeedsPlan
    case separatorNeedsCSV
    case nothingToEdit
    case unknownExportFormat(path: String)
    case needsTerminal
    case binaryToTerminal
}
