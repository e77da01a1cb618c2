import OpeningHours
import ShopsCore

extension Words {
    private static let daysInYear = 365

    /// Returns a short state for a list: `until 13:30`, `opens 17:00`. A question mark means a holiday may change it.
    func briefState(_ opening: Opening, change: Schedule.Change?, now: Moment) -> String {
        guard let moment = change?.moment else { return state(opening) }
        let isWithinADay = moment.seconds - now.seconds < 86_400
        let until = self(en: "until ", es: "hasta ") + hour(moment.minute == 0 ? Day.minutes : moment.minute)
        let time =
            moment.day == now.day
            ? self(en: "", es: "a ") + hour(moment.minute) : "\(short(moment.day.weekday)) \(clock(moment.minute))"
        let opens = self(en: "opens ", es: "abre ") + time
        switch opening {
        case .open where isWithinADay: return until
        case .usuallyOpen where isWithinADay: return doubting(until)
        case .closed where moment.day < now.day + Weekday.allCases.count: return opens
        case .usuallyClosed where moment.day == now.day: return doubting(opens)
        default: return state(opening)
        }
    }

    private func doubting(_ text: String) -> String {
        self(en: "\(text)?", es: "\(text) (?)")
    }

    func state(_ opening: Opening) -> String {
        switch opening {
        case .open: self(en: "open", es: "abierto")
        case .closed: self(en: "closed", es: "cerrado")
        case .usuallyOpen: doubting(state(.open))
        case .usuallyClosed: doubting(state(.closed))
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

    /// Says why a place is only usually open, in words that go on from another sentence.
    func holidayClause(on day: Day) -> String {
        if let feast = Feast(day) { return self(en: "; today is ", es: "; hoy es ") + name(of: feast) }
        return switch Holiday(day) {
        case .yes: self(en: "; today is a holiday", es: "; hoy es festivo")
        case .perhaps: self(en: "; today may be a holiday", es: "; puede que hoy sea festivo")
        case .no: self(en: "; yesterday was a holiday", es: "; ayer fue festivo")
        }
    }

    func name(of feast: Feast) -> String {
        switch feast {
        case .christmasEve: self(en: "Christmas Eve", es: "Nochebuena")
        case .christmas: self(en: "Christmas Day", es: "el día de Navidad")
        case .newYearsEve: self(en: "New Year's Eve", es: "Nochevieja")
        case .newYear: self(en: "New Year's Day", es: "el día de Año Nuevo")
        case .epiphany: self(en: "Three Kings' Day", es: "el día de Reyes")
        }
    }

    /// Says what a feast does to the day's hours. Returns nil on any other day.
    func warning(ofFeastOn day: Day) -> String? {
        guard let feast = Feast(day) else { return nil }
        let name = name(of: feast)
        return feast.isEve
            ? self(en: "On \(name), many places close early.", es: "En \(name), muchos sitios cierran antes.")
            : self(
                en: "\(name) is a holiday: nearly everything is shut.",
                es: "\(name.capitalizedFirst) es festivo: cierra casi todo.")
    }

    /// Tells of a feast or a holiday today or, failing that, tomorrow. Returns nil when there is none.
    func holidayNotice(today: Day) -> String? {
        if let warning = warning(ofFeastOn: today) { return warning }
        return switch (Holiday(today), Holiday(today + 1)) {
        case (.yes, _):
            self(en: "Today is a holiday: many shops are shut.", es: "Hoy es festivo: muchas tiendas cierran.")
        case (.perhaps, _): self(en: "Today may be a holiday.", es: "Puede que hoy sea festivo.")
        case (.no, .yes): self(en: "Tomorrow is a holiday.", es: "Mañana es festivo.")
        case (.no, _): nil
        }
    }

    func shifts(_ hours: Schedule.DayHours) -> String {
        if hours.isShutForFeast { return self(en: "holiday (expected to be closed)", es: "festivo (no suele abrir)") }
        guard let text = times(of: hours) else { return self(en: "not known", es: "sin datos") }
        if hours.endsInDoubt { return text + self(en: " (may close early)", es: " (puede cerrar antes)") }
        return hours.isOnlyUsual ? self(en: "holiday (usually \(text))", es: "festivo (normalmente, \(text))") : text
    }

    /// Repeats the ordinary week that was understood from typed hours, so that the user can see a misreading.
    func understood(_ schedule: Schedule, today: Day) -> String {
        let year = (0..<Self.daysInYear).map { today + $0 }.filter { Feast($0) == nil }.map(schedule.hours(on:))
        let byWeekday = Dictionary(grouping: year, by: \.day.weekday)
        guard year.contains(where: { $0.shifts?.isEmpty == false }) else { return hoursNotUnderstood }
        // Each weekday's commonest hours stand for it.
        let usual = byWeekday.compactMapValues { days in
            Dictionary(grouping: days, by: \.possible).values.max { ($0.count, $1[0].day) < ($1.count, $0[0].day) }?
                .first
        }
        let texts = Weekday.allCases.map { usual[$0].flatMap(times) ?? self(en: "not known", es: "sin datos") }
        let week = Weekday.allCases.map { schedule.hours(on: today.next(.monday).next($0)) }
        let days = runs(of: week) { texts[$0.day.weekday.rawValue - 1] }.map { "\($0.days) \($0.hours)" }
        let varies = year.contains { $0.shifts != usual[$0.day.weekday]?.shifts }
        return self(en: "Hours understood: ", es: "Horario interpretado: ") + days.joined(separator: "; ") + "."
            + (varies ? self(en: " Some dates have other hours.", es: " Algunas fechas tienen otro horario.") : "")
    }

    /// Returns a short form of `shifts` for a list, where the place is known to open at some time that day.
    func briefShifts(_ hours: Schedule.DayHours) -> String {
        guard let text = times(of: hours) else { return self(en: "see its hours", es: "ver horario") }
        return hours.isOnlyUsual || hours.endsInDoubt ? doubting(text) : text
    }

    /// Groups consecutive days that have the same hours, as in `("Mon–Fri", "10:00–20:00")`.
    func runs(of days: [Schedule.DayHours], text: (Schedule.DayHours) -> String) -> [(days: String, hours: String)] {
        var runs: [(first: Day, last: Day, hours: String)] = []
        for day in days {
            if let run = runs.last, run.hours == text(day), (run.last + 1).weekday == day.day.weekday {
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
                ? self(en: "24 hours", es: "24 horas") : clock(from: $0.lowerBound, to: $0.upperBound)
        }
        guard !shifts.isEmpty else { return self(en: "closed", es: "cerrado") }
        return times.joined(separator: ", ") + (hours.isPartial ? self(en: " at least", es: " como mínimo") : "")
    }

    /// Returns `16:30`, `tomorrow 10:00` or `Monday 10:00`. In Spanish, `preposition` goes before a time that is today.
    private func when(_ moment: Moment, now: Moment, preposition: String) -> String {
        let time = hour(moment.minute)
        if moment.day == now.day { return self(en: time, es: preposition + time) }
        if moment.day == now.day + 1 { return self(en: "tomorrow \(time)", es: "mañana a \(time)") }
        let next = moment.day.weekday == now.day.weekday ? self(en: "next ", es: "próximo ") : ""
        let weekday = next + name(of: moment.day.weekday)
        return self(en: "\(weekday) \(time)", es: "el \(weekday) a \(time)")
    }
}

extension Schedule.DayHours {
    fileprivate var endsInDoubt: Bool { mayCloseEarly && shifts?.last?.upperBound ?? 0 > Feast.earlyClosing }
}

extension Words {
    /// Warns of each feast among the days that a query is about.
    func feastWarnings(for query: PlaceQuery) -> [String] {
        guard !query.scope.isDated else { return [] }
        let days = query.days ?? query.now.day...query.now.day
        return days.first(Weekday.allCases.count).compactMap(warning(ofFeastOn:))
    }
}
