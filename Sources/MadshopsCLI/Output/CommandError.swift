import ShopsCore

/// A command that was understood and cannot be done. Unless a case says otherwise, it exits with 1.
enum CommandError: Error, Equatable {
    case noDataFolder
    /// `command` is the one that would replace the guide. It exits with 2.
    case otherSource(saved: [Source], command: String)
    case noSuchPlace(String, guesses: [Place])
    case severalPlaces(String, [Place])
    case noSuchSpot(String)
    case noPosition(Place)
    case notInPlan(String, plan: String)
    case nothingToOpen(Place, OpenTarget)
    /// Of text from standard input or from an editor.
    case unknownEncoding
    case noteHasNoPhoto(Int)
    case programFailed(String, status: Int32)
    /// The text is still in the file at `path`.
    case noteNotSaved(path: String, reason: String)
}

enum ExitStatus: Int32 {
    case done, failed, usage, noGuide, network
    case interrupted = 130
}

/// The user pressed Ctrl-C, and needs no message about it.
struct Interruption: Error {}
