import ShopsCore

extension Words {
    /// Says how a search's words were understood, and then which of them its results do not meet.
    func notices(for results: PlaceResults, filters: [SpokenFilter], in query: PlaceQuery) -> [String] {
        let taken = filters.map { sentence(for: $0, in: query) }
        guard let report = results.search, !results.all.isEmpty else { return taken }
        guard results.all[0].fit != .mention else {
            let sought = quoted(query.words ?? "")
            return taken + [
                self(
                    en: "Nothing here is known to have \(sought). These places only mention it.",
                    es: "No consta que ningún sitio tenga \(sought). Estos solo lo mencionan.")
            ]
        }
        return taken + sentences(for: report, typed: query.words ?? "")
    }

    private func sentence(for filter: SpokenFilter, in query: PlaceQuery) -> String {
        let typed = quoted(filter.words)
        switch filter.meaning {
        case .openNow:
            return self(en: "\(typed): only what is open now.", es: "\(typed): solo lo que está abierto ahora.")
        case .openOn(let days):
            let dates = [days.lowerBound, days.upperBound].uniqued().map { self(en: date($0), es: "el \(date($0))") }
            let when = list(dates, or: true)
            return self(en: "\(typed): only what opens on \(when).", es: "\(typed): solo lo que abre \(when).")
        case .nearMe where query.origin == nil:
            return self(
                en: "\(typed) needs your location, which is not set: madshops config location WHERE",
                es: "Para \(typed), indica antes tu ubicación: madshops config location DÓNDE")
        case .nearMe where query.order == .distance:
            return self(en: "\(typed): the nearest first.", es: "\(typed): primero lo más cercano.")
        case .near(let spot) where query.order == .distance && query.origin == spot.coordinate:
            return self(
                en: "\(typed): the nearest to \(name(of: spot.meaning)) first.",
                es: "\(typed): primero lo más cercano \(towards(name(of: spot.meaning))).")
        case .nearMe, .near:
            return self(
                en: "\(typed) gives way to your other choices.",
                es: "No se tiene en cuenta \(typed), porque has indicado otra opción.")
        case .nearUnknown:
            return self(
                en: "\(typed) was left out: that place is not on the map.",
                es: "No se tiene en cuenta \(typed): ese lugar no está en el mapa.")
        }
    }

    /// Returns a search's caveats, such as a corrected typo or a word that matched nothing.
    private func sentences(for report: SearchReport, typed: String) -> [String] {
        var sentences: [String] = []
        if let guess = report.correction {
            sentences.append(
                self(
                    en: "Nothing matches \(quoted(typed)); showing \(quoted(guess)) instead.",
                    es: "No hay resultados para \(quoted(typed)); estos son los de \(quoted(guess))."))
        }
        if !report.unmet.isEmpty {
            let parts = report.unmet.map(quoted)
            sentences.append(
                self(
                    en: "Nothing here mentions \(list(parts, or: true)); this is what matches the rest.",
                    es:
                        "Ninguno menciona \(parts.joined(separator: " ni ")); estos coinciden con el resto de la búsqueda."
                ))
        }
        for denial in report.denials.map(quoted) {
            sentences.append(
                self(
                    en: "\(denial) was left out: a search cannot rule things out.",
                    es: "No se tiene en cuenta \(denial): la búsqueda no permite excluir."))
        }
        if let number = report.lackingNumber {
            sentences.append(
                self(
                    en: "Nothing is at number \(number); these are the closest on that street.",
                    es: "No hay nada en el número \(number); esto es lo más cercano en esa calle."))
        }
        return sentences
    }

    /// Suggests a similar kind of place after a search that found nothing.
    func suggesting(_ kind: String) -> String {
        self(
            en: "The closest thing in this guide: madshops search \(shellQuoted(kind))",
            es: "Lo más parecido en esta guía: madshops search \(shellQuoted(kind))")
    }

    /// Puts the Spanish `a` before a name. `a el` contracts to `al`.
    private func towards(_ name: String) -> String {
        name.hasPrefix("el ") ? "al " + name.dropFirst(3) : "a " + name
    }
}
