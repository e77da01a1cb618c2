import Platform
import ShopsCore

/// Messages about the user's own places.
extension Words {
    var noOwnPlaces: String {
        self(
            en: """
                You have no places of your own yet. To add some:
                  madshops import FILE
                  madshops place add "My hotel" --address "Atocha 34"
                """,
            es: """
                Todavía no tienes lugares propios. Para añadirlos:
                  madshops import ARCHIVO
                  madshops place add "Mi hotel" --address "Atocha 34"
                """)
    }

    func added(_ place: Place) -> String {
        let name = label(place)
        guard place.lists == [.mine] else {
            return self(
                en: "The guide already has \(name); it is now among your places too.",
                es: "\(name) ya estaba en la guía; ahora está también entre tus lugares.")
        }
        return self(en: "Added \(name) to your places.", es: "Has añadido \(name) a tus lugares.")
    }

    func changed(_ place: Place, by change: PlaceChange, isCorrection: Bool) -> String {
        let name = label(place)
        if change.isClosedDown == true {
            let undo = "madshops place edit \(shellQuoted(place.id)) --reopen"
            return self(
                en: "Marked \(name) as closed down. If it opens again: \(undo)",
                es: "Has marcado \(name) como cerrado definitivamente. Si vuelve a abrir: \(undo)")
        }
        var reopening = PlaceChange()
        reopening.isClosedDown = false
        if change == reopening {
            return self(en: "\(name) is no longer marked as closed down.", es: "\(name) ya no consta como cerrado.")
        }
        guard isCorrection else { return self(en: "Changed \(name).", es: "Has modificado \(name).") }
        let undo = "madshops place remove \(shellQuoted(place.id))"
        return self(
            en: "Corrected \(name). To go back to what the guide says: \(undo)",
            es: "Has corregido \(name). Para volver a lo que dice la guía: \(undo)")
    }

    func removed(_ place: Place, isCorrection: Bool) -> String {
        guard !isCorrection else {
            return self(
                en: "Took back your corrections to \(label(place)).",
                es: "Has anulado tus correcciones de \(label(place)).")
        }
        return self(en: "Removed \(label(place)) from your places.", es: "Has quitado \(label(place)) de tus lugares.")
    }

    func hasClosed(_ place: Place) -> String {
        self(
            en: "You marked \(label(place)) as closed down.",
            es: "Has marcado \(label(place)) como cerrado definitivamente.")
    }

    var closedDown: String { self(en: "closed down", es: "cierre definitivo") }

    func name(of part: PlacePart) -> String {
        switch part {
        case .name: self(en: "name", es: "nombre")
        case .address: self(en: "address", es: "dirección")
        case .position: self(en: "position", es: "posición")
        case .hours: self(en: "hours", es: "horario")
        case .categories: self(en: "categories", es: "categorías")
        case .closure: closedDown
        }
    }

    /// Returns the text of a note that preserves a conflicting edit to a place, found while restoring a backup.
    func note(keeping rival: PlaceChange) -> String {
        let values: [(PlacePart, String?)] = [
            (.name, rival.name), (.address, rival.address), (.position, rival.coordinate??.text), (.hours, rival.hours),
            (.categories, rival.categories?.map { $0.name(in: language) }.joined(separator: ", ")),
            (.closure, rival.isClosedDown.map { $0 ? self(en: "yes", es: "sí") : "no" }),
        ]
        let lines = values.compactMap { part, value in value.map { "\(name(of: part).capitalizedFirst): \($0)" } }
        let heading = self(
            en: "This place was changed in two copies of your data. The other copy said:",
            es: "Este lugar se cambió en dos copias de tus datos. La otra copia decía:")
        return ([heading] + lines).joined(separator: "\n")
    }

    func removed(_ count: Int, from file: String) -> String {
        self(
            en: "Removed \(places(count)) that came from \(file).",
            es: "Has quitado \(places(count)) que \(count == 1 ? "venía" : "venían") de \(file).")
    }

    func stillListed(_ value: Int) -> String {
        count(
            value,
            en: (
                "stays in your list, since you added it another way too.",
                "stay in your list, since you added them another way too."
            ),
            es: (
                "sigue en tu lista, porque también lo añadiste por otra vía.",
                "siguen en tu lista, porque también los añadiste por otra vía."
            ))
    }

    func stillCorrected(_ value: Int) -> String {
        count(
            value, en: ("place keeps your corrections.", "places keep your corrections."),
            es: ("lugar conserva tus correcciones.", "lugares conservan tus correcciones."))
    }

    func keptNotes(_ value: Int) -> String {
        count(
            value,
            en: (
                "note that you wrote is kept: madshops note list", "notes that you wrote are kept: madshops note list"
            ),
            es: (
                "nota tuya sigue guardada: madshops note list",
                "notas tuyas siguen guardadas: madshops note list"
            ))
    }

    func lacksPosition(_ place: Place) -> String {
        let name = place.name(in: language)
        let cause =
            place.address.map { address in
                self(
                    en: "This guide cannot place \(quoted(address)), so \(name) is on no map or route.",
                    es: "No se ha podido situar \(quoted(address)), así que \(name) no sale en mapas ni rutas.")
            }
            ?? self(
                en: "\(name) has no position, so it is on no map or route.",
                es: "\(name) no tiene posición, así que no sale en mapas ni rutas.")
        return cause + " " + howToPlace(place)
    }

    func keepsPosition(_ place: Place, despite address: String) -> String {
        let name = place.name(in: language)
        return self(
            en: "This guide cannot place \(quoted(address)), so \(name) stays where it was on the map. ",
            es: "No se ha podido situar \(quoted(address)), así que \(name) sigue donde estaba en el mapa. ")
            + howToPlace(place)
    }

    private func howToPlace(_ place: Place) -> String {
        self(
            en: "To place it: madshops place edit \(shellQuoted(place.id)) --location WHERE",
            es: "Para situarlo: madshops place edit \(shellQuoted(place.id)) --location DÓNDE")
    }

    var hoursNotUnderstood: String {
        self(
            en:
                "Those hours are shown as you wrote them, but were not understood. Try: \"Mon-Fri 10-14, 17-20; Sat 10-14\"",
            es: "El horario se muestra tal cual, pero no se ha entendido. Prueba así: \"L-V 10-14, 17-20; S 10-14\"")
    }

    /// Returns a place's name and id: `Casa Mira (11)`.
    func label(_ place: Place) -> String {
        "\(place.name(in: language)) (\(place.id))"
    }
}
