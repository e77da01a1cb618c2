import Foundation
import OpeningHours
import ShopsCore

extension Words {
    /// Formats minutes since midnight as `09:30`. The end of the day is `24:00`, and later times wrap round.
    func clock(_ minute: Int) -> String {
        minute == Day.minutes ? "24:00" : String(format: "%02d:%02d", minute / 60 % 24, minute % 60)
    }

    /// `10:00–10:20`.
    func clock(from start: Int, to end: Int) -> String {
        "\(clock(start))–\(clock(end))"
    }

    func name(of weekday: Weekday) -> String {
        self(en: weekday.englishName, es: weekday.spanishName)
    }

    private func name(ofMonth month: Int) -> String {
        self(en: Month.englishName(month), es: Month.spanishName(month))
    }

    func short(_ weekday: Weekday) -> String {
        String(name(of: weekday).prefix(3))
    }

    /// `9 October 2026`.
    func date(_ day: Day) -> String {
        let (year, month, number) = day.parts
        let name = name(ofMonth: month)
        return self(en: "\(number) \(name) \(year)", es: "\(number) de \(name) de \(year)")
    }

    /// `Friday 9 October 2026`.
    func weekdayAndDate(_ day: Day) -> String { "\(name(of: day.weekday)) \(date(day))" }

    /// `Fridays`. Most Spanish weekdays already end in s.
    func plural(of weekday: Weekday) -> String { name(of: weekday) + (name(of: weekday).hasSuffix("s") ? "" : "s") }

    func date(_ moment: Moment) -> String {
        self(en: "\(date(moment.day)) at \(clock(moment.minute))", es: "\(date(moment.day)) a \(hour(moment.minute))")
    }

    /// Returns `today`, `tomorrow` or `Fri 9 Oct`, adding the year when it is not the current one.
    func shortDate(_ day: Day, today: Day) -> String {
        if day == today { return self(en: "today", es: "hoy") }
        if day == today + 1 { return self(en: "tomorrow", es: "mañana") }
        let (year, month, number) = day.parts
        return "\(short(day.weekday)) \(number) \(name(ofMonth: month).prefix(3))"
            + (year == today.parts.year ? "" : " \(year)")
    }

    func age(since day: Day, today: Day) -> String {
        let days = today.number - day.number
        guard days > 0 else { return self(en: "today", es: "hoy") }
        let span = count(days, en: ("day", "days"), es: ("día", "días"))
        return self(en: "\(span) ago", es: "hace \(span)")
    }

    /// Describes an event's dates, with a sentence for each run of days and for the extra and excluded days.
    func sentences(for dates: EventDates) -> [String] {
        var sentences = dates.runs.map { run in
            if let day = run.first, day == run.last { return weekdayAndDate(day) }
            let plurals = run.weekdays.days.map(plural(of:))
            let days =
                run.weekdays == .all
                ? self(en: "every day", es: "todos los días") : self(en: list(plurals), es: "los \(list(plurals))")
            return switch (run.first.map(date), run.last.map(date)) {
            case (let first?, let last?):
                self(en: "\(days) from \(first) to \(last)", es: "\(days), del \(first) al \(last)")
            case (let first?, nil): self(en: "\(days) from \(first)", es: "\(days), desde el \(first)")
            case (nil, let last?): self(en: "\(days) until \(last)", es: "\(days), hasta el \(last)")
            case (nil, nil): days
            }
        }
        func days(_ days: [Day]) -> [String] { days.sorted().map { self(en: date($0), es: "el \(date($0))") } }
        let extra = list(days(dates.extra))
        let excluded = list(days(dates.excluded), or: language == .english)
        if !dates.extra.isEmpty {
            sentences.append(sentences.isEmpty ? extra : self(en: "also on \(extra)", es: "también \(extra)"))
        }
        if !dates.excluded.isEmpty { sentences.append(self(en: "not on \(excluded)", es: "excepto \(excluded)")) }
        return sentences.map(\.capitalizedFirst)
    }

    /// Formats a time of day, with its article in Spanish: `las 10:30`.
    func hour(_ minute: Int) -> String {
        self(en: clock(minute), es: "\(minute / 60 % 24 == 1 ? "la" : "las") \(clock(minute))")
    }
}
