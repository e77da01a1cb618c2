import OpeningHours
import ShopsCore

/// What a plan says of its day and its stops.
extension Words {
    /// Returns a date such as `Saturday 10 October 2026`.
    func fullDate(_ day: Day) -> String {
        "\(name(of: day.weekday))\(self(en: "", es: ",")) \(date(day))".capitalizedFirst
    }

    func end(at spot: Spot) -> PlanRequest.End {
        PlanRequest.End(name: title(of: spot), door: spot.door, place: spot.meaning.place)
    }

    func end(atSaved location: SavedLocation) -> PlanRequest.End {
        location.end(orNamed: yourLocation)
    }

    /// Returns a spot as the location to save, with the name and address that it has.
    func location(at spot: Spot) -> SavedLocation {
        switch spot.meaning {
        case .position: SavedLocation(spot.coordinate)
        case .address: SavedLocation(spot.coordinate, address: title(of: spot))
        case .place, .hub, .mapName, .corner:
            SavedLocation(spot.coordinate, name: title(of: spot), address: spot.meaning.place?.address)
        }
    }

    /// Returns the saved location as a starting point, or nil when it is unset or too far from Madrid.
    func start(at location: SavedLocation?) -> PlanRequest.End? {
        guard let location, Madrid.isNear(location.coordinate) else { return nil }
        return end(atSaved: location)
    }

    var noLodging: String {
        self(
            en: "This leaves out the way to and from your hotel. To say where that is: madshops config location WHERE",
            es: "Falta la ida y la vuelta a tu alojamiento. Para indicar dónde está: madshops ajustes ubicación LUGAR")
    }

    func summary(of plan: Plan) -> String {
        guard !plan.stops.isEmpty else {
            return self(en: "Nothing fits into the day.", es: "No hay nada que encaje ese día.")
        }
        let stops = count(plan.stops.count, en: ("stop", "stops"), es: ("parada", "paradas"))
        let walked = plan.metres > 0 ? ", " + stride(plan.metres) + self(en: " on foot", es: " a pie") : ""
        let holiday =
            Holiday(plan.day) == .yes && Feast(plan.day) == nil ? self(en: ". It is a holiday", es: ". Es festivo") : ""
        return "\(stops), \(clock(from: plan.start, to: plan.end))\(walked)\(holiday)"
    }

    /// Warns that a plan's day is a feast, and names a better day. Returns nil on any other day.
    func feastWarning(for plan: Plan) -> String? {
        guard let warning = warning(ofFeastOn: plan.day) else { return nil }
        guard let day = plan.ordinaryDay else { return warning }
        let date = weekdayAndDate(day)
        return warning
            + self(
                en: " The nearest ordinary day is \(date).",
                es: " El día más cercano con horario normal es el \(date).")
    }

    func hours(of stop: Plan.Stop) -> String {
        let hours = stop.hours
        if stop.isBooked { return self(en: "Booked for ", es: "Reserva a ") + hour(stop.enter) }
        switch stop.doubt {
        case .unknownHours where stop.place.isDated:
            return self(
                en: "Its time is not known: check the hours", es: "No consta la hora: compruébala antes de ir")
        case .unknownHours:
            return self(
                en: "Estimated hours: check before you go", es: "Horario estimado: compruébalo antes de ir")
        case .holiday:
            return self(
                en: "Usually open \(times(hours)), but it is a holiday: check the hours",
                es: "Suele abrir \(times(hours)), pero es festivo: comprueba el horario")
        case .earlyClosing:
            return self(
                en: "Usually open \(times(hours)), but it may close early: check the hours",
                es: "Suele abrir \(times(hours)), pero puede que cierre antes: comprueba el horario")
        case nil:
            guard let start = hours.fixedStart else { return self(en: "Open ", es: "Horario: ") + times(hours) }
            return self(en: "Starts at ", es: "Empieza a ") + hour(start)
        }
    }

    /// Says how long the user must wait at a stop, or returns nil when there is no wait.
    func wait(at stop: Plan.Stop) -> String? {
        guard stop.wait > 0, stop.route != nil else { return nil }
        let time = duration(stop.wait)
        if stop.hasLongWait, stop.hasItsOwnTime {
            return self(en: "You have \(time) free before this", es: "Antes tienes \(time) de tiempo libre")
        }
        if stop.hasLongWait {
            return self(
                en: "You arrive at \(hour(stop.arrive)), and have to wait \(time)",
                es: "Llegas a \(hour(stop.arrive)) y tienes que esperar \(time)")
        }
        return self(
            en: "You arrive at \(hour(stop.arrive)), with \(time) to spare",
            es: "Llegas a \(hour(stop.arrive)), con \(time) de margen")
    }

    func alternative(_ row: PlaceRow, to place: Place, withID: Bool = true) -> String {
        let metres = row.place.coordinate.flatMap { place.coordinate?.distance(to: $0) } ?? 0
        let other = row.place.name(in: language) + (withID ? " (\(row.place.id))" : "")
        let way = stride(Int(metres))
        return row.isGuess
            ? self(en: "Or perhaps \(other), \(way) away", es: "Quizá también en \(other), a \(way)")
            : self(en: "Or \(other), \(way) away", es: "Otra opción: \(other), a \(way)")
    }

    func times(_ hours: VisitingHours) -> String {
        hours.shifts.contains { $0.count >= Day.minutes }
            ? self(en: "24 hours", es: "24 horas")
            : hours.shifts.map { clock(from: $0.lowerBound, to: $0.upperBound) }.joined(separator: ", ")
    }
}

extension Plan.Stop {
    private static let longWait = 45

    var hasLongWait: Bool { wait >= Self.longWait }
    /// Whether the stop's time is set by a meal or a booking, rather than by when the place opens.
    var hasItsOwnTime: Bool { hours.booking != nil || hours.mealStarts != nil }
}
