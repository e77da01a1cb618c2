import Platform
import ShopsCore
import TerminalKit

/// An error as the user hears of it: its cause, the next step, and the exit status.
struct Complaint: Equatable {
    let status: ExitStatus
    let message: String
    var advice: [Line] = []

    init(_ status: ExitStatus, _ message: String, advice: [Line] = []) {
        self.status = status
        self.message = message
        self.advice = advice
    }
}

extension Words {
    /// `folder` tells which of our files a database error is about.
    func complaint(about error: any Error, folder: DataFolder?) -> Complaint {
        switch error {
        case let error as CommandError: complaint(about: error)
        case let error as GuideError: complaint(about: error)
        case let error as SyncFailure: complaint(about: error)
        case let error as UserDataError: complaint(about: error)
        case let error as PlanError: complaint(about: error)
        case let error as SystemError: complaint(about: error)
        case let error as DatabaseError: complaint(about: error, in: folder)
        case let fault as FeedFault: Complaint(.failed, reason(fault).capitalizedFirst + ".")
        default: Complaint(.failed, self(en: "Unexpected error: \(error)", es: "Error inesperado: \(error)"))
        }
    }

    /// A line of advice and, under it, the command to type.
    func step(_ text: String, _ command: String) -> [Line] {
        [Line(text), Line("  madshops \(command)", Theme.command)]
    }
}
