enum ExitStatus: Int32 {
    case done, failed, usage, noGuide, network
    case interrupted = 130
}

/// The user pressed Ctrl-C, and needs no message about it.
struct Interruption: Error {}
