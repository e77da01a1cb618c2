import ShopsCore
import TerminalKit

extension Words {
    private var waysToGetAGuide: [Line] {
        step(self(en: "Download it once:", es: "Descárgala una sola vez:"), "sync")
            + step(
                self(
                    en: "Or, with no connection, use the built-in sample:",
                    es: "O, sin conexión, usa la muestra incluida:"), "sync --source sample")
    }

    func complaint(about error: GuideError) -> Complaint {
        switch error {
        case .notSaved:
            Complaint(
                .noGuide, self(en: "No guide is saved yet.", es: "Todavía no hay ninguna guía guardada."),
                advice: waysToGetAGuide)
        case .damaged(let path):
            Complaint(
                .failed, self(en: "The guide is damaged: \(path)", es: "La guía está dañada: \(path)"),
                advice: step(
                    self(
                        en: "Your favourites and notes are kept apart. Download it again:",
                        es: "Tus favoritos y notas se guardan aparte. Descárgala de nuevo:"), "sync --refresh")
                    + step(
                        self(en: "Or, with no connection:", es: "O, sin conexión:"), "sync --refresh --source sample"))
        case .tooNew(let path):
            Complaint(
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
