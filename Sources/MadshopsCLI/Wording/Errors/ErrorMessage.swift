import Platform
import ShopsCore
import TerminalKit

/// An error as it is shown to the user: its cause, the next step, and the exit status.
struct ErrorMessage: Equatable {
    let status: ExitStatus
    let message: String
    var advice: [Line]

    init(_ status: ExitStatus, _ message: String, advice: [Line] = []) {
        self.status = status
        self.message = message
        self.advice = advice
    }
}

extension Words {
    /// `folder` tells which of our files a database error is about.
    func errorMessage(about error: any Error, folder: DataFolder?) -> ErrorMessage {
        switch error {
        case let error as CommandError: errorMessage(about: error)
        case let error as GuideError: errorMessage(about: error)
        case let error as SyncFailure: errorMessage(about: error)
        case let error as UserDataError: errorMessage(about: error)
        case let error as PlanError: errorMessage(about: error)
        case let error as SystemError: errorMessage(about: error)
        case let error as DatabaseError: errorMessage(about: error, in: folder)
        case let fault as FeedFault: ErrorMessage(.failed, reason(fault).capitalizedFirst + ".")
        default: ErrorMessage(.failed, self(en: "Unexpected error: \(error)", es: "Error inesperado: \(error)"))
        }
    }

    /// Returns a line of advice and, under it, the command to type.
    func step(_ text: String, _ command: String) -> [Line] {
        [Line(text), Line("  madshops \(command)", Theme.command)]
    }
}

extension Words {
    private var waysToGetAGuide: [Line] {
        step(self(en: "Download it once:", es: "Descárgala una sola vez:"), "sync")
            + step(
                self(
                    en: "Or, with no connection, use the built-in sample:",
                    es: "O, sin conexión, usa la muestra incluida:"), "sync --source sample")
    }

    func errorMessage(about error: GuideError) -> ErrorMessage {
        switch error {
        case .notSaved:
            ErrorMessage(
                .noGuide, self(en: "No guide is saved yet.", es: "Todavía no hay ninguna guía guardada."),
                advice: waysToGetAGuide)
        case .damaged(let path):
            ErrorMessage(
                .failed, self(en: "The guide is damaged: \(path)", es: "La guía está dañada: \(path)"),
                advice: step(
                    self(
                        en: "Your favourites and notes are kept apart. Download it again:",
                        es: "Tus favoritos y notas se guardan aparte. Descárgala de nuevo:"), "sync --refresh")
                    + step(
                        self(en: "Or, with no connection:", es: "O, sin conexión:"), "sync --refresh --source sample"))
        case .tooNew(let path):
            ErrorMessage(
                .failed,
                self(
                    en: "A newer version of madshops saved this guide: \(path)",
                    es: "Esta guía la guardó una versión más reciente de madshops: \(path)"),
                advice: step(
                    self(en: "Upgrade madshops, or replace the guide:", es: "Actualiza madshops o sustituye la guía:"),
                    "sync --refresh"))
        }
    }
}

extension Words {
    func errorMessage(about error: PlanError) -> ErrorMessage {
        switch error {
        case .tooManyWishes(let count):
            ErrorMessage(
                .usage,
                self(
                    en: """
                        A day takes up to \(PlanRequest.mostGoalsInDay) places and needs, and a trip \
                        \(PlanRequest.mostGoalsInTrip). This plan has \(number(count)).
                        """,
                    es: """
                        Un día admite hasta \(PlanRequest.mostGoalsInDay) lugares y compras, y un viaje, \
                        \(PlanRequest.mostGoalsInTrip). Este plan tiene \(number(count)).
                        """))
        case .tooManyDays(let count):
            ErrorMessage(
                .usage,
                self(
                    en: "A trip can last up to \(PlanRequest.mostDays) days, and this has \(number(count)).",
                    es: "Un viaje puede durar hasta \(PlanRequest.mostDays) días, y este tiene \(number(count))."))
        case .endsBeforeStart(let start, let end):
            ErrorMessage(
                .usage,
                self(
                    en: "The day would start at \(hour(start)) and end at \(hour(end)). Change --start, --end or --on.",
                    es: "El día empezaría a \(hour(start)) y acabaría a \(hour(end)). Cambia --start, --end u --on."))
        }
    }
}
