import OpeningHours
import Platform
import ShopsCore

/// What a saved plan or a trip says of its days, of its changes, and of what is done.
extension Words {
    /// `Tuesday 12`.
    func dayName(_ day: Day) -> String {
        "\(name(of: day.weekday)) \(day.parts.day)"
    }

    /// `Sunday 10 to Wednesday 13 January 2027`.
    func dates(_ days: ClosedRange<Day>) -> String {
        let (first, last) = (days.lowerBound, days.upperBound)
        let start = first.parts.month == last.parts.month ? dayName(first) : weekdayAndDate(first)
        let end = weekdayAndDate(last)
        return self(en: "\(start) to \(end)", es: "Del \(start) al \(end)")
    }

    func summary(of trip: Trip) -> String {
        guard !trip.stops.isEmpty else {
            return self(en: "Nothing fits into those days.", es: "No hay nada que encaje esos días.")
        }
        let stops = count(trip.stops.count, en: ("stop", "stops"), es: ("parada", "paradas"))
        let days = count(trip.days.count, en: ("day", "days"), es: ("día", "días"))
        let metres = trip.days.reduce(0) { $0 + $1.metres }
        let walked = metres > 0 ? ", " + stride(metres) + self(en: " on foot", es: " a pie") : ""
        let hasBegun = trip.days.first?.day != trip.request.day
        let lead = hasBegun ? self(en: "Still to come: ", es: "Pendiente: ") : ""
        return lead + self(en: "\(stops) in \(days)", es: "\(stops) en \(days)") + walked
    }

    func hasPassed(_ days: ClosedRange<Day>) -> String {
        guard days.lowerBound == days.upperBound else {
            let date = date(days.upperBound)
            return self(
                en: "The trip ended on \(date). This is what is left, on the next such weekdays.",
                es: "El viaje terminó el \(date). Esto es lo que queda, en los mismos días de la semana.")
        }
        let date = date(days.lowerBound)
        return self(
            en: "It was planned for \(date), which has passed.", es: "El plan era para el \(date), que ya ha pasado.")
    }

    func isOver(_ day: Day) -> String {
        self(
            en: "\(dayName(day)) has passed. This is what is left.",
            es: "El \(dayName(day)) ya ha pasado. Esto es lo que queda.")
    }

    func codeIsFor(_ day: Day, name: String?) -> String {
        let sentence = self(en: "The code is for \(dayName(day)).", es: "El código QR es del \(dayName(day)).")
        let command = "madshops plan show \(name.map(shellQuoted) ?? self(en: "NAME", es: "NOMBRE")) --qr --on"
        let how =
            name == nil
            ? self(en: " For another day, save the plan and use: ", es: " Para otro día, guarda el plan y usa: ")
            : self(en: " For another day: ", es: " Para otro día: ")
        return sentence + how + command + self(en: " DAY", es: " DÍA")
    }

    /// `turrón: now at Torrons Vicens, since you skipped Casa Mira`.
    func sentence(for change: Trip.Change) -> String {
        let (old, new) = (change.before.place.name(in: language), change.after.place.name(in: language))
        let oldDay = dayName(change.before.day)
        let isSameShop = change.before.place.key == change.after.place.key
        let shop = isSameShop ? "" : self(en: " at \(new)", es: " en \(new)")
        let newDay = dayName(change.after.day)
        let day = change.before.day == change.after.day ? "" : self(en: " on \(newDay)", es: " el \(newDay)")
        let cause: String =
            switch change.cause {
            case .skipped: self(en: "you skipped \(old)", es: "has descartado \(old)")
            case .gone: self(en: "\(old) is no longer in the guide", es: "\(old) ya no está en la guía")
            case .closedDown: self(en: "you marked \(old) as closed down", es: "has indicado que \(old) ha cerrado")
            case .dayPassed: self(en: "it was not ticked off on \(oldDay)", es: "no lo tachaste el \(oldDay)")
            case .closed where isSameShop:
                self(en: "you would find it closed on \(oldDay)", es: "el \(oldDay) lo encontrarías cerrado")
            case .closed: self(en: "\(old) is not open in those hours", es: "\(old) no abre a esas horas")
            case .noTime where isSameShop: self(en: "\(oldDay) has no time for it", es: "el \(oldDay) no da tiempo")
            case .noTime: self(en: "there is no time for \(old)", es: "no da tiempo a ir a \(old)")
            }
        return "\(change.after.need ?? new): "
            + self(en: "now\(shop)\(day), since \(cause)", es: "ahora\(shop)\(day), porque \(cause)")
    }

    /// Lists what is left of a request on one line, each with any booking.
    func contents(of request: PlanRequest) -> String {
        func booked(_ name: String, _ terms: PlanRequest.Terms) -> String {
            let when = [terms.day.map(dayName), terms.time.map(clock)].compactMap(\.self).joined(separator: ", ")
            return when.isEmpty ? name : "\(name) (\(when))"
        }
        let rest = request.remaining
        let all =
            rest.visits.map { booked($0.place.name(in: language), $0.terms) }
            + rest.needs.map { booked($0.text, $0.terms) }
        return all.isEmpty ? self(en: "nothing", es: "nada") : all.joined(separator: ", ")
    }

    func contents(of plan: Notebook.SavedPlan, isNew: Bool) -> String {
        let (name, contents) = (quoted(plan.name), contents(of: plan.request))
        return isNew
            ? self(en: "The new plan \(name) has: \(contents).", es: "El nuevo plan \(name) queda así: \(contents).")
            : self(en: "The plan \(name) now has: \(contents).", es: "El plan \(name) queda así: \(contents).")
    }

    func name(of tick: PlanProgress.Tick) -> String {
        tick.need ?? tick.place?.name(in: language) ?? ""
    }

    /// `lunch (Tuesday 12)`, for a meal.
    func datedName(of tick: PlanProgress.Tick) -> String {
        name(of: tick) + (tick.mealDay.map { " (\(dayName($0)))" } ?? "")
    }

    func ticked(_ ticks: [PlanProgress.Tick], isUndoing: Bool) -> String {
        guard !ticks.isEmpty else {
            return isUndoing
                ? self(en: "Nothing was ticked off.", es: "No habías tachado nada.")
                : self(en: "That was ticked off already.", es: "Eso ya estaba tachado.")
        }
        let names = list(ticks.map(datedName))
        return isUndoing
            ? self(en: "Back in the plan: \(names).", es: "Otra vez pendiente: \(names).")
            : self(en: "Ticked off \(names).", es: "Hecho: \(names).")
    }

    /// Counts what is left, without the meals that come round each day.
    func stillToDo(in request: PlanRequest) -> String {
        let rest = request.remaining
        let meals = Set(request.progress.picks.filter(\.isMeal).map(\.need))
        let left = rest.visits.count + rest.needs.count { !meals.contains($0.text) }
        guard left > 0 else {
            return rest.needs.isEmpty
                ? self(en: "Everything is done.", es: "Ya está todo hecho.")
                : self(en: "Only meals are left.", es: "Solo quedan las comidas.")
        }
        let besides = meals.isEmpty ? "" : self(en: ", besides meals", es: ", aparte de las comidas")
        return self(en: "\(number(left)) to go", es: left == 1 ? "Queda 1" : "Quedan \(number(left))") + besides + "."
    }

    func skipped(_ places: [Place], in plan: String, isUndoing: Bool) -> String {
        let (names, plan) = (list(places.map { $0.name(in: language) }), quoted(plan))
        return isUndoing
            ? self(
                en: "The plan \(plan) may use \(names) again.", es: "El plan \(plan) puede volver a incluir \(names).")
            : self(en: "The plan \(plan) will not use \(names).", es: "Has descartado \(names) del plan \(plan).")
    }
}
