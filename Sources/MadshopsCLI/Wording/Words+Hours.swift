import OpeningHours
import ShopsCore

extension Words {
    /// Returns a short state for a list: `until 13:30`, `opens 17:00`. A question mark means a holiday may change it.
    func briefState(_ opening: Opening, change: Schedule.Change?, now: Moment) -> String {
        guard let moment = change?.moment else { return state(opening) }
        let time = clock(moment.minute)
        let isWithinADay = moment.seconds - now.seconds < 86_400
        let until = self(en: "until ", es: "hasta ") + (moment.minute == 0 ? clock(Day.minutes) : time)
        let day = moment.day == now.day ? "" : short(moment.day.weekday) + " "
        let opens = self(en: "opens ", es: "abre ") + day + time
        switch opening {
        case .open where isWithinADay: return until
        case .usuallyOpen where isWithinADay: return doubting(until)
        case .closed where moment.day < now.day + Weekday.allCases.count: return opens
        case .usuallyClosed where moment.day == now.day: return doubting(opens)
        default: return state(opening)
        }
    }

    private func doubting(_ text: String) -> String {
        self(en: "\(text)?", es: "¿\(text)?")
    }

    private func state(_ opening: Opening) -> String {
        switch opening {
        case .open: self(en: "open", es: "abierto")
        case .closed: self(en: "closed", es: "cerrado")
        case .usuallyOpen: self(en: "open?", es: "¿abierto?")
        case .usuallyClosed: self(en: "closed?", es: "¿cerrado?")
        case .unknown: ""
        }
    }

    /// Says whether a place is open, and when that changes: `Closed for lunch, opens 17:00`.
    func state(_ opening: Opening, change: Schedule.Change?, now: Moment) -> String {
        let minutes = change.map { ($0.moment.seconds - now.seconds + 59) / 60 } ?? .max
        let until = change.map { change in
            let isTonight = minutes < Day.minutes
            let time = isTonight ? hour(change.moment.minute) : when(change.moment, now: now, preposition: "")
            return self(en: " until \(time)", es: " hasta \(time)")
        }
        let opens = change.map { when($0.moment, now: now, preposition: "a ") }
        switch opening {
        case .open where minutes <= 45:
            return self(en: "Open, closes in \(minutes) min", es: "Abierto. Cierra en \(minutes) min")
        case .open:
            return self(en: "Open", es: "Abierto") + (until ?? "")
        case .closed:
            let closed =
                change?.endsLunchBreak == true
                ? self(en: "Closed for lunch", es: "Cerrado a mediodía") : self(en: "Closed", es: "Cerrado")
            return opens.map { self(en: "\(closed), opens \($0)", es: "\(closed). Abre \($0)") } ?? closed
        case .usuallyOpen:
            return self(en: "Usually open\(until ?? "")", es: "Suele estar abierto\(until ?? "")")
                + holidayClause(on: now.day)
        case .usuallyClosed:
            return self(en: "Usually closed at this time", es: "Suele estar cerrado a esta hora")
                + holidayClause(on: now.day)
        case .unknown:
            return self(en: "Not known whether it is open now", es: "No consta si está abierto ahora")
        }
    }

    func holidayClause(on day: Day) -> String {
        switch Holiday(day) {
        case .yes: self(en: "; today is a holiday", es: "; hoy es festivo")
        case .perhaps: self(en: "; today may be a holiday", es: "; puede que hoy sea festivo")
        case .no: self(en: "; yesterday was a holiday", es: "; ayer fue festivo")
        }
    }

    func shifts(_ hours: Schedule.DayHours) -> String {
        guard let text = times(of: hours) else { return self(en: "not known", es: "sin datos") }
        return hours.isOnlyUsual ? self(en: "holiday (usually \(text))", es: "festivo (normalmente, \(text))") : text
    }

    /// Returns a short form of `shifts` for a list, where the place is known to open at some time that day.
    func briefShifts(_ hours: Schedule.DayHours) -> String {
        guard let text = times(of: hours) else { return self(en: "see its hours", es: "ver horario") }
        return hours.isOnlyUsual ? doubting(text) : text
    }

    /// Groups consecutive days that have the same hours, as in `("Mon–Fri", "10:00–20:00")`.
    func runs(of days: [Schedule.DayHours], text: (Schedule.DayHours) -> String) -> [(days: String, hours: String)] {
        var runs: [(first: Day, last: Day, hours: String)] = []
        for day in days {
            if let run = runs.last, run.hours == text(day), run.last + 1 == day.day {
                runs[runs.count - 1].last = day.day
            } else {
                runs.append((day.day, day.day, text(day)))
            }
        }
        return runs.map { run in
            ([run.first, run.last].uniqued().map { short($0.weekday) }.joined(separator: "–"), run.hours)
        }
    }

    private func times(of hours: Schedule.DayHours) -> String? {
        guard let shifts = hours.shifts else { return nil }
        let times = shifts.map {
            $0 == 0..<Day.minutes
                ? self(en: "24 hours", es: "24 horas") : "\(clock($0.lowerBound))–\(clock($0.upperBound))"
        }
        guard !shifts.isEmpty else { return self(en: "closed", es: "cerrado") }
        return times.joined(separator: ", ") + (hours.isPartial ? self(en: " at least", es: " como mínimo") : "")
    }

    /// Returns `16:30`, `tomorrow 10:00` or `Monday 10:00`. In Spanish, `preposition` goes before a time that is today.
    private func when(_ moment: Moment, now: Moment, preposition: String) -> String {
        let time = hour(moment.minute)
        if moment.day == now.day { return self(en: time, es: preposition + time) }
        if moment.day == now.day + 1 { return self(en: "tomorrow \(time)", es: "mañana a \(time)") }
        let weekday = name(of: moment.day.weekday)
        return self(en: "\(weekday) \(time)", es: "el \(weekday) a \(time)")
    }
}
