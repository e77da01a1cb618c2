import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// A whole plan: an overview if it has several days, each day's timetable, and what has changed, is done or is left out.
struct TripView {
    let words: Words
    let trip: Trip
    let name: String?
    /// The one day of a trip to show, if not all are wanted.
    var onlyDay: Day?
    let matches: MatchView

    var hasOverview: Bool { trip.isForSeveralDays && onlyDay == nil }

    var days: [PlanView] {
        trip.days.filter { [nil, $0.day].contains(onlyDay) }.map {
            PlanView(
                words: words, plan: $0, name: hasOverview ? nil : name, isOfTrip: trip.isForSeveralDays,
                matches: matches)
        }
    }

    var title: String {
        guard hasOverview, let range = trip.request.days else { return days.first?.title ?? "" }
        return words.dates(range) + (name.map { " (\($0))" } ?? "")
    }

    var summary: String {
        let hasNothingLeft = trip.stops.isEmpty && trip.leftOut.isEmpty && !done.isEmpty
        if hasNothingLeft { return words(en: "Everything is done.", es: "Ya está todo hecho.") }
        return hasOverview ? words.summary(of: trip) : days.first?.summary ?? ""
    }

    var leftOut: [Plan.Omission] { trip.leftOut.filter { onlyDay == nil || ($0.day == onlyDay && !$0.isForEveryDay) } }
    var done: [String] { trip.request.progress.done.map(words.name(of:)) }
    var changes: [String] { trip.changes.map(words.sentence) }

    /// What holds for all the journeys together.
    func remarks() throws -> [String] {
        guard let mobility = trip.days.first?.mobility else { return [] }
        return try words.remarks(
            on: days.flatMap(\.plan.routes), for: mobility, isSketch: matches.guide.mapCredit() == .sketch)
    }

    /// `map` draws the map of a day that has stops.
    func lines(width: Int, map: (PlanView) throws -> [Line]) throws -> [Line] {
        func spaced(_ parts: [[Line]]) -> [Line] { Array(parts.filter { !$0.isEmpty }.joined(separator: [Line()])) }
        let heading = Line(title, Theme.title).wrapped(to: width) + Line(summary).wrapped(to: width)
        let leftOutLines = leftOut.isEmpty ? [] : [leftOutTitle] + leftOut.flatMap { lines(of: $0, width: width) }
        let notices = try [changeLines(width: width), leftOutLines, doneLines(width: width), remarkLines(width: width)]
        let busy = days.filter(\.hasTimetable)
        guard hasOverview else {
            let warning = days.flatMap { $0.feastLines(width: width) }
            return try spaced(
                [heading + warning] + busy.map { try $0.timetable(width: width) } + notices + busy.map(map))
        }
        let details = try busy.flatMap { day in
            let rule = Line(String(repeating: "=", count: min(width, day.title.cellWidth)), Theme.muted)
            let heading = [Line(day.title, Theme.title), rule] + Line(day.summary).wrapped(to: width)
            return try [heading + day.feastLines(width: width), day.timetable(width: width), map(day)]
        }
        return spaced([heading, overview(width: width)] + notices + details)
    }

    var leftOutTitle: Line { Line(words(en: "Left out", es: "Fuera del plan"), Theme.title) }

    func lines(of omission: Plan.Omission, width: Int) -> [Line] {
        let line = Line(subject(of: omission), Theme.warning) + Line(": " + words.reason(for: omission))
        return line.hanging(from: Line("- "), width: width)
    }

    /// In a trip, something that one day lacks is named with that day.
    func subject(of omission: Plan.Omission) -> String {
        let isDated =
            trip.isForSeveralDays && omission.terms.day == nil && !omission.isForEveryDay && omission.hours != nil
        return words.subject(of: omission) + (isDated ? ", " + words.dayName(omission.day) : "")
    }

    private func changeLines(width: Int) -> [Line] {
        guard !changes.isEmpty else { return [] }
        return [Line(words(en: "Changed", es: "Cambios"), Theme.title)]
            + changes.flatMap { Line($0).hanging(from: Line("- "), width: width) }
    }

    func doneLines(width: Int) -> [Line] {
        guard !done.isEmpty else { return [] }
        let label = Line(words(en: "Done: ", es: "Hecho: "), Theme.own)
        return Line(trip.request.progress.done.map(words.datedName).joined(separator: ", "), Theme.muted).hanging(
            from: label, width: width)
    }

    func remarkLines(width: Int) throws -> [Line] {
        try remarks().flatMap { Line($0, Theme.muted).wrapped(to: width) }
    }

    /// A line for each day: its date, its hours and its stops.
    private func overview(width: Int) -> [Line] {
        let dates = trip.days.map { words.dayName($0.day).capitalizedFirst }
        let dateWidth = (dates.map(\.cellWidth).max() ?? 0) + 2
        return zip(dates, days).flatMap { date, day in
            let plan = day.plan
            let label = Line(date, .bold).padded(to: dateWidth)
            guard !plan.stops.isEmpty else { return Line(day.summary, Theme.muted).hanging(from: label, width: width) }
            let names = plan.stops.map { stop in
                stop.place.name(in: words.language) + (stop.isBooked ? " (\(words.clock(stop.enter)))" : "")
            }
            let hours = Line("\(words.clock(from: plan.start, to: plan.end))  ", Theme.muted)
            return Line(names.joined(separator: ", ")).hanging(from: label + hours, width: width)
        }
    }
}
