import ShopsCore
import StreetMap
import TerminalKit

extension Words {
    func title(of scope: PlaceQuery.Scope) -> String {
        switch scope {
        case .list(.mine): self(en: "My places", es: "Mis lugares")
        case .list(let list): list.name(in: language).capitalizedFirst
        case .favorites: self(en: "Favourites", es: "Favoritos")
        case .annotated: self(en: "Notes", es: "Notas")
        case .everything: self(en: "Places", es: "Lugares")
        }
    }

    /// The word that names a list on the command line.
    func argument(for scope: PlaceQuery.Scope) -> String {
        scope.list?.name(in: language).replacing(" ", with: "-") ?? self(en: "favorites", es: "favoritos")
    }

    func count(_ value: Int, of list: PlaceList) -> String {
        count(value, en: list.traits.english, es: list.traits.spanish)
    }

    func places(_ value: Int) -> String { count(value, en: ("place", "places"), es: ("lugar", "lugares")) }
    func favorites(_ value: Int) -> String {
        count(value, en: ("favourite", "favourites"), es: ("favorito", "favoritos"))
    }
    func notes(_ value: Int) -> String { count(value, en: ("note", "notes"), es: ("nota", "notas")) }

    func contents(of backup: Backup.Counts) -> String {
        let plans = count(backup.plans, en: ("plan", "plans"), es: ("plan", "planes"))
        let own = backup.ownPlaces > 0 ? [count(backup.ownPlaces, of: .mine)] : []
        return list([favorites(backup.favorites), notes(backup.notes)] + (backup.plans > 0 ? [plans] : []) + own)
    }

    /// Says that an edit was saved as a new note, because the original was changed or removed meanwhile.
    func keptBoth(_ id: Int, newID: Int) -> String {
        self(
            en: "Note \(id) was changed or removed while you were writing, so your text is saved as note \(newID).",
            es:
                "La nota \(id) se ha cambiado o borrado mientras escribías, así que tu texto se ha guardado como nota \(newID)."
        )
    }

    /// Says that a filter on hours left out map points because their hours are unknown, not because they are shut.
    func mapPointsLeftOut(_ value: Int) -> String {
        let subject = count(
            value,
            en: (
                "everyday place has no known hours, and may be open.",
                "everyday places have no known hours, and may be open."
            ),
            es: (
                "sitio de barrio podría estar abierto, pero no consta su horario.",
                "sitios de barrio podrían estar abiertos, pero no consta su horario."
            ))
        return subject
            + self(
                en: " To include them, ask again with no day or opening hours.",
                es: " Para incluirlos, busca sin filtrar por día ni horario.")
    }

    func noneKnownToBeOpen(_ unknown: Int) -> String {
        self(en: "None is known to be open. ", es: "No consta ninguno abierto. ")
            + count(
                unknown, en: ("has no known hours, and may be.", "have no known hours, and may be."),
                es: ("podría estarlo, pero falta su horario.", "podrían estarlo, pero falta su horario."))
    }

    /// Says how to get a list that the guide lacks, when the city's feeds have it.
    func whereToGet(_ list: PlaceList, summary: GuideSummary) -> [String] {
        guard [.restaurants, .nightlife, .hotels].contains(list) else { return [] }
        let command = "madshops sync --refresh" + (summary.sources == [.city] ? "" : " --source city")
        return [self(en: "The city's guide has them: \(command)", es: "La guía de la ciudad los tiene: \(command)")]
    }

    var gone: String { self(en: "gone from the guide", es: "ya no está en la guía") }

    var noGuideForSavedPlaces: String {
        self(
            en: "There is no guide to find your saved places in. They will be matched again after madshops sync.",
            es: "No hay guía en la que buscar tus lugares guardados. Volverán a salir después de madshops sync.")
    }

    /// Returns a sentence for each of the first three other places with the same id, and one that counts the rest.
    func sharedID(_ id: String, others: [Place]) -> [String] {
        let sentences = others.prefix(3).map { other in
            self(
                en: "\(other.name(in: language)) also has the id \(id): madshops show \(shellQuoted(other.id))",
                es: "\(other.name(in: language)) también tiene el id \(id): madshops show \(shellQuoted(other.id))")
        }
        guard others.count > sentences.count else { return sentences }
        let rest = count(
            others.count - sentences.count, en: ("more place has it.", "more places have it."),
            es: ("lugar más lo tiene.", "lugares más lo tienen."))
        return sentences + [rest]
    }

    func credit(for map: MapCredit) -> String? {
        switch map {
        case .sketch: self(en: "Sketch map by madshops", es: "Croquis de madshops")
        case .attribution(let text): text
        }
    }

    /// Explains each shape of pin that a map has.
    func key(to states: [PinState], in style: MapStyle) -> [Line] {
        PinState.allCases.filter(states.contains).map { state in
            let meaning =
                switch state {
                case .open: self(en: "open", es: "abierto")
                case .closed: self(en: "closed", es: "cerrado")
                case .unsure: self(en: "not known", es: "no se sabe")
                case .neutral: self(en: "event", es: "evento")
                }
            return Line(state.symbol(in: style), Theme.style(of: .pin(state))) + Line(" " + meaning, Theme.muted)
        }
    }

    func noStreets(credit: MapCredit, zoom: Double) -> String {
        if zoom < 10 {
            return self(en: "No streets are drawn from this far out.", es: "Acerca el mapa para ver las calles.")
        }
        return credit == .sketch
            ? self(
                en: "No streets here: the sketch map covers only central Madrid.",
                es: "Aquí no hay calles: el croquis solo cubre el centro de Madrid.")
            : self(
                en: "No streets here: the saved map does not cover this area.",
                es: "Aquí no hay calles: el mapa guardado no cubre esta zona.")
    }

    func websiteLabel(for details: PlaceDetails) -> String {
        details.isWebsiteTheCitys ? self(en: "City's page", es: "Web municipal") : self(en: "Website", es: "Web")
    }

    func name(of target: OpenTarget) -> String {
        switch target {
        case .website: self(en: "website", es: "página web")
        case .photo: self(en: "saved photo", es: "foto guardada")
        case .document: self(en: "saved document", es: "documento guardado")
        case .map: self(en: "position", es: "posición")
        }
    }

    func lacks(_ target: OpenTarget, _ place: Place) -> String {
        self(
            en: "\(place.name(in: language)) has no \(name(of: target)).",
            es: "\(place.name(in: language)) no tiene \(name(of: target)).")
    }
}
