import Routing
import ShopsCore

/// What a journey is like beyond its steps: stairs, the metro's hours, and what the guide cannot know.
extension Words {
    /// In minutes. A longer walk is not offered as the alternative to a train.
    private static let longestAlternative = 60

    /// Returns `2 flights of stairs; stairs at Banco de España`, or nil for a route with no known stairs.
    func stairs(on route: Route) -> String? {
        let flights = count(
            route.stairs, en: ("flight of stairs", "flights of stairs"),
            es: ("tramo de escaleras", "tramos de escaleras"))
        let names = route.stations.filter { !$0.isStepFree }.map(\.name)
        let stations = self(en: "stairs at \(list(names))", es: "escaleras en \(list(names))")
        let parts = (route.stairs > 0 ? [flights] : []) + (names.isEmpty ? [] : [stations])
        return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }

    /// The ways in which a journey is restricted, for a heading.
    func labels(of mobility: Mobility) -> [String] {
        (mobility.isOnFoot ? [self(en: "on foot", es: "a pie")] : [])
            + (mobility.isStepFree ? [self(en: "step-free", es: "sin escaleras")] : [])
    }

    func access(of station: MetroNetwork.Station) -> String {
        station.isStepFree ? self(en: "step-free", es: "accesible") : self(en: "not step-free", es: "no accesible")
    }

    /// The remarks on one route: the other ways to go, and then those that any journey gets.
    /// `walkOption` is the flag or key that asks for a walk.
    func remarks(on directions: Directions, for mobility: Mobility, isSketch: Bool, walkOption: String) -> [String] {
        var remarks: [String] = []
        if !directions.route.rides.isEmpty, directions.walk.minutes <= Self.longestAlternative {
            let walk = summary(of: directions.walk)
            let how = self(en: ", with \(walkOption)", es: ", con \(walkOption)")
            remarks.append(self(en: "Or \(walk)\(how).", es: "Otra opción: \(walk)\(how)."))
        }
        if let time = directions.missedRide.map(duration) {
            remarks.append(
                self(
                    en: "The metro would take about \(time), but no trains run \(night).",
                    es: "En metro se tardaría \(time) aprox., pero no hay trenes \(night)."))
        }
        remarks += self.remarks(on: [directions.route], for: mobility, isSketch: isSketch)
        return remarks + (isSketch && !mobility.isStepFree ? [sketchCaveat] : [])
    }

    /// The remarks that hold for some journeys together, each said once.
    func remarks(on routes: [Route], for mobility: Mobility, isSketch: Bool) -> [String] {
        let rides = routes.flatMap(\.rides)
        let due: [(isDue: Bool, text: String)] = [
            (mobility.isStepFree && routes.contains { $0.stairs > 0 }, noWayWithoutStairs),
            (rides.contains { $0.wait > 0 }, nightTransport),
            (routes.flatMap(\.stations).contains(where: \.isAtAirport), airport),
            (mobility.isStepFree && !routes.isEmpty, stepFreeLimits),
            (
                mobility.isStepFree && (isSketch || routes.contains(where: \.isEstimated)) && !routes.isEmpty,
                unmappedStairs
            ),
        ]
        return due.filter(\.isDue).map(\.text)
    }

    private var night: String {
        let (last, first) = (hour(MetroNetwork.night.lowerBound), hour(MetroNetwork.night.upperBound))
        return self(en: "between \(last) and \(first)", es: "entre \(last) y \(first)")
    }

    private var noWayWithoutStairs: String {
        self(
            en: "The map has no way there without stairs. This one has the fewest flights.",
            es: "En el mapa no hay ningún camino sin escaleras. Este es el que menos tramos tiene.")
    }

    private var nightTransport: String {
        self(
            en:
                "No trains run \(night), not even connecting ones. There are night buses and taxis, which the guide does not cover.",
            es:
                "No hay trenes \(night), ni siquiera para un transbordo. A esas horas hay búhos y taxis, que la guía no incluye."
        )
    }

    private var airport: String {
        self(
            en:
                "The metro charges a supplement at the airport. Suburban trains (from T4), an express bus and taxis go there too.",
            es:
                "En el aeropuerto, el metro cobra un suplemento. También hay Cercanías (en la T4), un autobús exprés y taxis."
        )
    }

    private var stepFreeLimits: String {
        self(
            en:
                "The guide avoids the stairs that it knows. It has no information on kerbs, slopes, a shop's own doorstep or lifts out of order.",
            es:
                "La guía evita las escaleras que figuran en el mapa, pero no tiene datos de bordillos, cuestas, escalones en la entrada ni ascensores averiados."
        )
    }

    private var unmappedStairs: String {
        self(
            en: "The map lacks some of the streets on this way, so it may lack some stairs too.",
            es: "En el mapa faltan calles de este recorrido, así que puede haber escaleras que no aparecen.")
    }

    private var sketchCaveat: String {
        self(
            en: "The map is a sketch with only some streets: there may be a shorter way.",
            es: "El mapa es un croquis con pocas calles: puede haber un camino más corto.")
    }
}
