import ShopsCore

extension Words {
    var noLocation: String {
        self(
            en: "Your location is not set. Press U to name it, or u to point at it on the map.",
            es: "No has indicado tu ubicación. Pulsa U para escribirla o u para señalarla en el mapa.")
    }

    /// Says how many places a filter on hours could not judge, since their hours are unknown.
    func unknownHours(in results: PlaceResults) -> String? {
        let unknown = results.unknownHours + results.mapPointsWithoutHoursCount
        guard unknown > 0 else { return nil }
        return count(
            unknown, en: ("has no known hours, and may be open.", "have no known hours, and may be open."),
            es: (
                "lugar sin datos de horario podría estar abierto.",
                "lugares sin datos de horario podrían estar abiertos."
            ))
    }

    func emptiness(of filters: ListFilters) -> String {
        if filters.isWaiting {
            return self(
                en: """
                    Type what you want to buy, a name or an address:

                    espadrilles
                    vinyl records open now
                    pharmacy near sol
                    """,
                es: """
                    Escribe lo que quieres comprar, un nombre o una dirección:

                    alpargatas
                    discos de vinilo abierto ahora
                    farmacia cerca de sol
                    """)
        }
        if filters.words != nil, filters.scope != .everything {
            return self(
                en: "Nothing in this list matches. While typing, Tab searches all lists.",
                es: "No hay nada así en esta lista. Mientras escribes, Tab busca en todas.")
        }
        if filters.words != nil { return self(en: "Nothing matches.", es: "No hay coincidencias.") }
        if filters.isNarrowed {
            return self(
                en: "Nothing passes these filters. Change them with t, d or o.",
                es: "Ningún lugar cumple estos filtros. Cámbialos con t, d u o.")
        }
        return switch filters.scope {
        case .favorites:
            self(
                en: "No favourites yet. Press f on any place to add it.",
                es: "Aún no hay favoritos. Pulsa f en un lugar para añadirlo.")
        case .list(.mine): noOwnPlaces
        default:
            self(
                en: "All these events are over. Settings can download new ones.",
                es: "Todos estos eventos han terminado. En Ajustes puedes descargar los nuevos.")
        }
    }
}
