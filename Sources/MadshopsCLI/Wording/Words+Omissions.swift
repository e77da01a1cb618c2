import OpeningHours
import ShopsCore

/// What a plan says of the things that it left out.
extension Words {
    /// Names the need or the place that a plan left out.
    func subject(of omission: Plan.Omission) -> String {
        omission.need ?? omission.place.map(label) ?? ""
    }

    /// Says why a plan left something out, and what would help.
    func reason(for omission: Plan.Omission) -> String {
        let standIn = omission.need == nil ? nil : omission.place.map { $0.name(in: language) + ": " }
        switch omission.reason {
        case .notFound:
            if let closest = omission.suggestion.map(quoted) {
                return self(
                    en: "nothing in the guide is known to have it; the closest is \(closest)",
                    es: "no consta que lo tenga ningún sitio de la guía; lo más parecido es \(closest)")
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
                + ([closure(omission)] + nextChance(omission)).joined(separator: "; ")
        case .clash:
            return (standIn ?? "") + clash(omission)
        case .noTime where omission.isForEveryDay:
            return self(
                en: "no day has time for it; try longer days, shorter stays or another day",
                es: "no da tiempo ningún día; amplía el horario, acorta las visitas o añade otro día")
        case .noTime where omission.endsInDeparture && !omission.keepsOrder:
            return self(en: "there is no time for it before you leave", es: "no da tiempo antes de que te vayas")
        case .noTime:
            let help =
                omission.keepsOrder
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

    private func clash(_ omission: Plan.Omission) -> String {
        let day = omission.terms.day.map { self(en: dayName($0), es: "el " + dayName($0)) }
        let time = omission.terms.time.map { self(en: day == nil ? "" : "at ", es: day == nil ? "" : "a ") + hour($0) }
        let booking =
            self(en: "it is set for ", es: "lo tienes previsto para ")
            + [day, time].compactMap(\.self).joined(separator: " ")
        let span = clock(from: omission.span.lowerBound, to: omission.span.upperBound)
        let cause: String =
            switch omission.clash ?? .noTime {
            case .passed:
                self(
                    en: "that has passed; if you went, tick it off with plan done",
                    es: "ya ha pasado; si fuiste, táchalo con plan done")
            case .otherDay: self(en: "that is not a day of this plan", es: "ese día no está en el plan")
            case .outsideHours: self(en: "the day runs \(span)", es: "el horario del plan ese día es \(span)")
            case .noTime: self(en: "there is no time to fit it in", es: "no da tiempo")
            case .with(let rival, let time):
                self(
                    en: "\(rival.name(in: language)) at \(clock(time)) leaves no time for it",
                    es: "coincide con \(rival.name(in: language)) (\(clock(time)))")
            case .closed:
                if let hours = omission.hours, hours.isClosedAtBooking {
                    self(en: "it is closed then: ", es: "a esa hora está cerrado: ") + availability(hours)
                } else if let hours = omission.hours, !hours.shifts.isEmpty {
                    self(
                        en: "\(duration(hours.stay)) there does not fit: ",
                        es: "no cabe una visita de \(duration(hours.stay)): ") + availability(hours)
                } else {
                    self(en: "it is ", es: "") + closedAllDay(omission)
                }
            }
        return booking + self(en: ", but ", es: ", pero ") + cause
    }

    private func closure(_ omission: Plan.Omission) -> String {
        let span = clock(from: omission.span.lowerBound, to: omission.span.upperBound)
        guard let hours = omission.hours, !hours.shifts.isEmpty else { return closedAllDay(omission) }
        if let last = hours.mealStarts?.upperBound, last < omission.span.lowerBound {
            return self(en: "it is too late for that meal", es: "ya es tarde para esa comida")
        }
        let stay = duration(hours.stay)
        let when = hours.mealStarts.map {
            self(en: "it is eaten from ", es: "se sirve a partir de ") + hour($0.lowerBound) + "; "
        }
        let help =
            omission.endsInDeparture
            ? self(en: "you leave then", es: "a esa hora te vas")
            : self(en: "change --start, --end or the stay", es: "cambia --start, --end o la duración")
        return (when ?? "") + availability(hours)
            + self(
                en: ", so \(stay) there does not fit in \(span) (\(help))",
                es: ", así que no cabe una visita de \(stay) en el horario del plan, \(span) (\(help))")
    }

    private func closedAllDay(_ omission: Plan.Omission) -> String {
        let day = omission.day
        if omission.isForEveryDay {
            return omission.place?.isDated == true
                ? self(en: "not on any of those days", es: "no se celebra ninguno de esos días")
                : self(en: "closed on all of those days", es: "cierra todos esos días")
        }
        if omission.place?.isDated == true { return self(en: "not on that day", es: "no se celebra ese día") }
        if omission.hours?.isShutForFeast == true {
            return self(en: "expected to be closed that day", es: "lo normal es que ese día no abra")
        }
        let laterWeeks = (1...3).map { omission.place?.schedule?.hours(on: day + $0 * Weekday.allCases.count) }
        guard laterWeeks.allSatisfy({ $0?.shifts?.isEmpty == true }) else {
            return self(en: "closed that day", es: "cierra ese día")
        }
        let plural = plural(of: day.weekday)
        return self(en: "closed on \(plural)", es: "cierra los \(plural)")
    }

    private func nextChance(_ omission: Plan.Omission) -> [String] {
        guard let next = omission.nextChance else { return [] }
        let when = next.day < omission.day + Weekday.allCases.count ? name(of: next.day.weekday) : date(next.day)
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
                en: "its hours are not known, and were taken to be ", es: "no consta su horario; se calcula que abre ")
                + times(hours)
        case .holiday, .earlyClosing: return self(en: "usually open ", es: "suele abrir ") + times(hours)
        case nil: return self(en: "open ", es: "abre ") + times(hours)
        }
    }
}
