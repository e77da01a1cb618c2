import OpeningHours
import ShopsCore

/// What a plan says of its day, its stops and what it left out.
extension Words {
    /// Returns a date such as `Saturday 10 October 2026`.
    func fullDate(_ day: Day) -> String {
        "\(name(of: day.weekday))\(self(en: "", es: ",")) \(date(day))".capitalizedFirst
    }

    func end(at spot: Spot) -> PlanRequest.End {
        guard case .place(let place) = spot.meaning else {
            return PlanRequest.End(name: title(of: spot), door: spot.door)
        }
        return PlanRequest.End(name: title(of: spot), door: spot.door, place: place)
    }

    func end(atSaved location: Coordinate) -> PlanRequest.End {
        PlanRequest.End(name: yourLocation, door: Spot(location).door, isSavedLocation: true)
    }

    /// Returns the saved location as a starting point, or nil when it is unset or too far from Madrid.
    func start(at location: Coordinate?) -> PlanRequest.End? {
        guard let location, Madrid.isNear(location) else { return nil }
        return end(atSaved: location)
    }

    func summary(of plan: Plan) -> String {
        guard !plan.stops.isEmpty else {
            return self(en: "Nothing fits into the day.", es: "No hay nada que encaje ese día.")
        }
        let stops = count(plan.stops.count, en: ("stop", "stops"), es: ("parada", "paradas"))
        let walked = plan.metres > 0 ? ", " + stride(plan.metres) + self(en: " on foot", es: " a pie") : ""
        let holiday =
            Holiday(plan.day) == .yes && Feast(plan.day) == nil ? self(en: ". It is a holiday", es: ". Es festivo") : ""
        return "\(stops), \(clock(plan.start))–\(clock(plan.end))\(walked)\(holiday)"
    }

    /// Warns that a plan's day is a feast, and names a better day. Returns nil on any other day.
    func feastWarning(for plan: Plan) -> String? {
        guard let warning = warning(ofFeastOn: plan.day) else { return nil }
        guard let day = plan.ordinaryDay else { return warning }
        let date = name(of: day.weekday) + " " + date(day)
        return warning
            + self(
                en: " The nearest ordinary day is \(date).",
                es: " El día más cercano con horario habitual es el \(date).")
    }

    /// Lists a request's places and needs on one line.
    func contents(of request: PlanRequest) -> String {
        (request.visits.map { $0.place.name(in: language) } + request.needs).joined(separator: ", ")
    }

    func hours(of stop: Plan.Stop) -> String {
        let hours = stop.hours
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
        guard stop.enter > stop.arrive, stop.route != nil else { return nil }
        let time = duration(stop.enter - stop.arrive)
        if stop.hasLongWait {
            return self(
                en: "You arrive at \(hour(stop.arrive)), and have to wait \(time)",
                es: "Llegas a \(hour(stop.arrive)) y tienes que esperar \(time)")
        }
        return self(
            en: "You arrive at \(hour(stop.arrive)), with \(time) to spare",
            es: "Llegas a \(hour(stop.arrive)), con \(time) de margen")
    }

    func alternative(_ row: PlaceRow, to place: Place) -> String {
        let metres = row.place.coordinate.flatMap { place.coordinate?.distance(to: $0) } ?? 0
        let other = "\(row.place.name(in: language)) (\(row.place.id))"
        let way = stride(Int(metres))
        return row.isGuess
            ? self(en: "Or perhaps \(other), \(way) away", es: "O quizá \(other), a \(way)")
            : self(en: "Or \(other), \(way) away", es: "O bien \(other), a \(way)")
    }

    /// Names the need or the place that a plan left out.
    func subject(of omission: Plan.Omission) -> String {
        omission.need ?? omission.place.map { "\($0.name(in: language)) (\($0.id))" } ?? ""
    }

    /// Says why a plan left something out, and what would help.
    func reason(for omission: Plan.Omission, in plan: Plan) -> String {
        let standIn = omission.need == nil ? nil : omission.place.map { $0.name(in: language) + ": " }
        switch omission.reason {
        case .notFound:
            if let closest = omission.suggestion.map(quoted) {
                return self(
                    en: "nothing in the guide is known to have it; the closest is \(closest)",
                    es: "no consta en ningún sitio de la guía; lo más parecido es \(closest)")
            }
            return self(
                en: "nothing in the guide matches; try other words",
                es: "no hay nada así en la guía; prueba con otras palabras")
        case .gone:
            return self(en: "it is no longer in the guide", es: "ya no está en la guía")
        case .noPosition:
            return (standIn ?? "") + self(en: "its position is not known", es: "no consta su posición")
        case .closed where omission.place?.isClosedDown == true:
            return self(en: "you marked it as closed down", es: "lo has marcado como cerrado definitivamente")
        case .closed:
            return (standIn ?? "")
                + ([closure(omission, in: plan)] + nextChance(omission, after: plan.day)).joined(separator: "; ")
        case .noTime:
            let help =
                plan.request.keepsOrder
                ? self(en: "try without --keep-order", es: "prueba sin --keep-order")
                : self(
                    en: "try an earlier --start, a later --end or a shorter --stay",
                    es: "adelanta --start, retrasa --end o acorta --stay")
            let known = omission.hours.flatMap {
                $0.doubt == nil && omission.need == nil ? " (\(availability($0)))" : nil
            }
            return self(en: "there is no time for it", es: "no da tiempo") + (known ?? "") + "; " + help
        }
    }

    private func closure(_ omission: Plan.Omission, in plan: Plan) -> String {
        let span = "\(clock(plan.span.lowerBound))–\(clock(plan.span.upperBound))"
        guard let hours = omission.hours, !hours.shifts.isEmpty else { return closedAllDay(omission, on: plan.day) }
        let stay = duration(hours.stay)
        let when = hours.mealTimes.map {
            self(en: "it is eaten from ", es: "se sirve a partir de ") + hour($0.lowerBound) + "; "
        }
        return (when ?? "") + availability(hours)
            + self(
                en: ", so \(stay) there does not fit in \(span) (change --start, --end or the stay)",
                es: ", y una visita de \(stay) no encaja en la franja \(span) (cambia --start, --end o la duración)")
    }

    private func closedAllDay(_ omission: Plan.Omission, on day: Day) -> String {
        if omission.place?.isDated == true { return self(en: "not on that day", es: "no se celebra ese día") }
        if omission.hours?.isShutForFeast == true {
            return self(en: "expected to be closed that day", es: "lo normal es que ese día no abra")
        }
        let laterWeeks = (1...3).map { omission.place?.schedule?.hours(on: day + $0 * Weekday.allCases.count) }
        guard laterWeeks.allSatisfy({ $0?.shifts?.isEmpty == true }) else {
            return self(en: "closed that day", es: "cierra ese día")
        }
        let name = name(of: day.weekday)
        let plural = name.hasSuffix("s") ? name : name + "s"
        return self(en: "closed on \(plural)", es: "cierra los \(plural)")
    }

    private func nextChance(_ omission: Plan.Omission, after day: Day) -> [String] {
        guard let next = omission.nextChance else { return [] }
        let when = next.day < day + Weekday.allCases.count ? name(of: next.day.weekday) : date(next.day)
        guard omission.place?.isDated != true else {
            return [self(en: "next on \(when)", es: "la próxima vez es el \(when)")]
        }
        return [self(en: "open on \(when) from \(hour(next.minute))", es: "abre el \(when) a \(hour(next.minute))")]
    }

    private func availability(_ hours: VisitingHours) -> String {
        if let start = hours.fixedStart { return self(en: "it starts at ", es: "empieza a ") + hour(start) }
        switch hours.doubt {
        case .unknownHours:
            return self(
                en: "its hours are not known, and were taken to be ", es: "no consta su horario; el estimado es ")
                + times(hours)
        case .holiday, .earlyClosing: return self(en: "usually open ", es: "suele abrir ") + times(hours)
        case nil: return self(en: "open ", es: "abre ") + times(hours)
        }
    }

    private func times(_ hours: VisitingHours) -> String {
        hours.shifts.contains { $0.count >= Day.minutes }
            ? self(en: "24 hours", es: "24 horas")
            : hours.shifts.map { "\(clock($0.lowerBound))–\(clock($0.upperBound))" }.joined(separator: ", ")
    }
}

extension Plan.Stop {
    private static let longWait = 45

    var hasLongWait: Bool { enter - arrive >= Self.longWait }
}
