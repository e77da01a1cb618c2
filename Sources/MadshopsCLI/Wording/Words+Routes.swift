import Routing
import ShopsCore
import StreetMap

/// Directions for walks and metro rides, worded as a person would give them.
extension Words {
    /// The first words of street names that take the article `el`. The words in `feminine` take `la`.
    private static let masculine: Set<String> = [
        "Paseo", "Callejón", "Pasaje", "Pasadizo", "Camino", "Puente", "Bulevar", "Parque", "Postigo", "Jardín",
        "Túnel", "Viaducto", "Pretil", "Anillo", "Salón",
    ]
    private static let feminine: Set<String> = [
        "Calle", "Plaza", "Avenida", "Glorieta", "Carrera", "Ronda", "Cuesta", "Travesía", "Costanilla", "Puerta",
        "Gran", "Cava", "Corredera", "Ribera", "Plazuela", "Carretera", "Bajada", "Pasarela", "Escalinata", "Senda",
        "Vía",
    ]

    var yourLocation: String { self(en: "Your location", es: "Tu ubicación") }

    /// Words a step, without its distance: `Turn left into Calle Mayor`.
    func text(of step: Step) -> String {
        switch step.way {
        case .unknown: unmapped(step)
        case .stairs: after(step.turn, stairs(of: step))
        case .square: after(step.turn, crossing(step.street)) + stairsOnTheWay(step)
        case .street: alongStreet(step) + stairsOnTheWay(step)
        }
    }

    func arrival(at name: String, on side: Walk.Side?) -> String {
        switch side {
        case .left: self(en: "\(name) is on your left.", es: "Destino: \(name), a tu izquierda.")
        case .right: self(en: "\(name) is on your right.", es: "Destino: \(name), a tu derecha.")
        case nil: self(en: "Arrive at \(name).", es: "Destino: \(name).")
        }
    }

    /// Says which train to board: `At Tribunal, take line 10 towards Tres Olivos`. After `previous`, it is a change.
    func boarding(_ ride: Ride, after previous: Ride?) -> String {
        let line = self(en: "line \(ride.line)", es: ride.line == "R" ? "el Ramal" : "la línea \(ride.line)")
        let direction =
            ride.isOnCircle
            ? self(en: " (a circle) with \(ride.towards) as the next stop", es: " (circular), sentido \(ride.towards)")
            : self(en: " towards \(ride.towards)", es: ", dirección \(ride.towards)")
        let station = ride.from.name
        guard let previous else {
            return self(en: "At \(station), take \(line)", es: "En \(station), coge \(line)") + direction
        }
        if previous.to != ride.from {
            let passage = self(
                en: "Follow the passage to \(station) and take", es: "Sigue el pasillo hasta \(station) y coge")
            return "\(passage) \(line)\(direction)"
        }
        if previous.line == ride.line {
            return self(en: "Change trains, staying on \(line)", es: "Cambia de tren y sigue en \(line)") + direction
        }
        return self(en: "Change to \(line)", es: "Haz transbordo y coge \(line)") + direction
    }

    func alighting(_ ride: Ride) -> String {
        let stops = count(ride.stops, en: ("stop", "stops"), es: ("parada", "paradas"))
        return self(en: "Get off at \(ride.to.name): \(stops)", es: "Bájate en \(ride.to.name): \(stops)")
    }

    /// Returns a sentence and a space when the ride has to wait for the metro to open, and otherwise nothing.
    func wait(for ride: Ride) -> String {
        let opening = hour(MetroNetwork.night.upperBound)
        return ride.wait > 0
            ? self(en: "Wait for the first train, at \(opening). ", es: "Espera al primer tren, a \(opening). ") : ""
    }

    /// `45 min`, or `1 h 20 min`.
    func duration(_ minutes: Int) -> String {
        guard minutes >= 60 else { return "\(minutes) min" }
        return "\(number(minutes / 60)) h" + (minutes.isMultiple(of: 60) ? "" : " \(minutes % 60) min")
    }

    /// `640 m, 8 min on foot`.
    func summary(of walk: Walk) -> String {
        let figures = "\(stride(walk.metres)), \(duration(walk.minutes))"
        guard walk.isEstimated else { return self(en: "\(figures) on foot", es: "\(figures) a pie") }
        return self(en: "\(figures) on foot (an estimate)", es: "\(figures) a pie (aprox.)")
    }

    /// Formats a walked distance. Unlike `distance`, it never rounds a few metres down to `0 m`.
    func stride(_ metres: Int) -> String {
        metres < 10 ? "\(metres) m" : distance(Double(metres))
    }

    /// Returns a station's name with its lines: `Sol (1, 2, 3)`.
    func name(of station: MetroNetwork.Station) -> String {
        station.lines.isEmpty ? station.name : "\(station.name) (\(station.lines.joined(separator: ", ")))"
    }

    private func alongStreet(_ step: Step) -> String {
        guard let street = step.street else {
            let ahead = step.turn == .straight ? self(en: " straight on", es: " recto") : ""
            return verb(step.turn).capitalizedFirst + ahead
        }
        let verb = verb(step.turn).capitalizedFirst
        let named = withArticle(street)
        if step.staysOnStreet, step.turn.isChange {
            return self(en: "\(verb) to stay on \(street)", es: "\(verb) para seguir por \(named)")
        }
        return self(en: "\(verb) \(step.turn.isChange ? "into" : "along") \(street)", es: "\(verb) por \(named)")
    }

    /// `Turn left and cross the square`, or only `Cross the square`.
    private func after(_ turn: Step.Turn, _ action: String) -> String {
        guard turn != .straight else { return action.capitalizedFirst }
        return verb(turn).capitalizedFirst + self(en: " and ", es: " y ") + action
    }

    private func crossing(_ square: String?) -> String {
        self(en: "cross \(square ?? "the square")", es: "cruza \(square.map(withArticle) ?? "la plaza")")
    }

    private func stairs(of step: Step) -> String {
        let stairs = self(en: "take the stairs", es: "ve por las escaleras")
        return stairs + (step.street.map { self(en: " of \($0)", es: " (\($0))") } ?? "")
    }

    private func stairsOnTheWay(_ step: Step) -> String {
        step.hasStairs ? self(en: " (stairs)", es: " (hay escaleras)") : ""
    }

    private func unmapped(_ step: Step) -> String {
        verb(step.turn).capitalizedFirst
            + self(
                en: ", where the map has no streets (straight-line estimate)",
                es: " (tramo sin calles en el mapa, calculado en línea recta)")
    }

    private func verb(_ turn: Step.Turn) -> String {
        func way(_ side: Walk.Side) -> String {
            side == .left ? self(en: "left", es: "a la izquierda") : self(en: "right", es: "a la derecha")
        }
        return switch turn {
        case .setOff(let bearing): self(en: "head ", es: "ve hacia el ") + compassPoint(bearing)
        case .straight: self(en: "continue", es: "sigue")
        case .bear(let side): self(en: "bear ", es: "gira ligeramente ") + way(side)
        case .turn(let side): self(en: "turn ", es: "gira ") + way(side)
        case .turnSharply(let side): self(en: "turn sharp ", es: "haz un giro cerrado ") + way(side)
        }
    }

    private func compassPoint(_ bearing: Double) -> String {
        let english = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
        let spanish = ["norte", "noreste", "este", "sureste", "sur", "suroeste", "oeste", "noroeste"]
        let point = Int((bearing / 45).rounded()) % english.count
        return self(en: english[point], es: spanish[point])
    }

    /// Puts the Spanish article before a street's name: `la Calle Mayor`, `el Paseo del Prado`.
    private func withArticle(_ street: String) -> String {
        let type = String(street.prefix { $0 != " " })
        if Self.masculine.contains(type) { return "el \(street)" }
        return Self.feminine.contains(type) ? "la \(street)" : street
    }
}
