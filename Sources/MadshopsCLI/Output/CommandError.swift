import ShopsCore

/// Why a valid command could not be carried out. The exit status is 1, unless a case says otherwise.
enum CommandError: Error, Equatable {
    case noDataFolder, nothingToUndo
    /// A guide from other sources is already saved, and `command` would replace it. The exit status is 2.
    case otherSource(saved: [Source], command: String)
    case noSuchPlace(String, guesses: [Place])
    case noSuchStop(String, guesses: [Place])
    case severalMeanings(String, [Spot.Meaning])
    /// The user was asked what a name means, and gave no usable answer.
    case nothingChosen
    case inAnotherTown(String, town: String)
    case noSuchSpot(String, guesses: [Place])
    case noOwnPlace(String)
    case noPosition(Place)
    /// The words could mean any of these needs of a plan.
    case severalNeeds(String, [String])
    case notTickedOff(String)
    case notSkipped(String)
    /// The place is not one that the plan was asked for by name.
    case notAskedFor(Place, plan: String)
    /// The plan has no place for this need.
    case noShopYet(String, plan: String)
    case notInPlan(String, plan: String)
    case noBooking(String, plan: String)
    case nothingToOpen(Place, OpenTarget)
    /// The encoding of text from standard input or from an editor could not be detected.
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
