import ShopsCore

/// A mistake in the command line. The program exits with status 2.
enum UsageError: Error, Equatable {
    case unknownCommand(String)
    case unknownOption(String, command: String?)
    case missingValue(Option)
    case unexpectedValue(Option)
    case badValue(Option, String)
    case conflict(Option, Option)
    case missingArgument(command: String)
    case extraArgument(String, command: String)
    /// A word that is not one of the `choices` allowed in its position.
    case unknownWord(String, choices: [String])
    /// `hint` is the option that the word was more likely meant for.
    case unknownList(String, choices: [String], hint: Option?)
    case unknownCategory(String, guess: String?)
    case badPosition(String)
    case lacksMinus(String, meant: Coordinate)
    case repeatedOption(Option)
    case badNoteNumber(String)
    case noLocation
    /// A route was given no start, and there is no saved location to start from.
    case noStart
    case badStay(String)
    case badBooking(String)
    /// The value is the name of the place.
    case twoStays(String)
    case nothingToPlan
    case emptyList
    case noPipedPlaces
    /// Both the places and the needs of a plan were asked for from standard input.
    case twoPipes
    case calendarNeedsPlan
    case separatorNeedsCSV
    case nothingToEdit
    case unknownExportFormat(path: String)
    case needsTerminal
    case binaryToTerminal
}
