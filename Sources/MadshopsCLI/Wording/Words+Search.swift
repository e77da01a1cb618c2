import ShopsCore

extension Words {
    func sentence(for filter: SpokenFilter, hasLocation: Bool) -> String {
        switch filter {
        case .open(let typed):
            self(
                en: "\(quoted(typed)): only what is open now.", es: "\(quoted(typed)): solo lo que está abierto ahora.")
        case .nearMe(let typed) where hasLocation:
            self(
                en: "\(quoted(typed)): the nearest to you first.", es: "\(quoted(typed)): primero lo más cercano a ti.")
        case .nearMe(let typed):
            self(
                en: "\(quoted(typed)) needs your location, which is not set: madshops config location WHERE",
                es: "\(quoted(typed)) necesita tu ubicación, que no has indicado: madshops config location DÓNDE")
        case .near(let spot, let typed):
            self(
                en: "\(quoted(typed)): the nearest to \(name(of: spot.meaning)) first.",
                es: "\(quoted(typed)): primero lo más cercano \(towards(name(of: spot.meaning))).")
        }
    }

    /// What a reader should know before trusting a search's rows.
    func sentences(for report: SearchReport, typed: String) -> [String] {
        var sentences: [String] = []
        if let guess = report.correction {
            sentences.append(
                self(
                    en: "Nothing matches \(quoted(typed)); showing \(quoted(guess)) instead.",
                    es: "No hay nada con \(quoted(typed)); se muestra \(quoted(guess)) en su lugar."))
        }
        if let sought = report.inferred.map(quoted) {
            sentences.append(
                self(
                    en: "No place mentions \(sought); these are the likeliest to have it.",
                    es: "Ningún sitio menciona \(sought); estos son los más probables."))
        }
        if !report.unmet.isEmpty {
            let parts = report.unmet.map(quoted)
            sentences.append(
                self(
                    en: "None of these mentions \(list(parts, or: true)), but they match the rest.",
                    es: "Ninguno menciona \(parts.joined(separator: " ni ")), pero coinciden en lo demás."))
        }
        if let number = report.lackingNumber {
            sentences.append(
                self(
                    en: "Nothing is at number \(number); these are the closest on that street.",
                    es: "No hay nada en el número \(number); esto es lo más próximo en esa calle."))
        }
        return sentences
    }

    /// For a search that found nothing.
    func suggesting(_ kind: String) -> String {
        self(
            en: "The closest thing in this guide: madshops search \(shellQuoted(kind))",
            es: "Lo más parecido en esta guía: madshops search \(shellQuoted(kind))")
    }

    /// The Spanish `a`, which joins with `el`.
    private func towards(_ name: String) -> String {
        name.hasPrefix("el ") ? "al " + name.dropFirst(3) : "a " + name
    }
}
