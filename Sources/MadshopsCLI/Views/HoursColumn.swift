import OpeningHours
import ShopsCore
import TerminalKit

/// A table's column on hours: when each place next closes or opens, or its hours on the days asked for.
struct HoursColumn {
    /// The cache key for a cell that shows the current state. The cell's text depends on nothing else.
    private struct State: Hashable {
        let opening: Opening
        let secondOfChange: Int?
    }

    /// For a span of more days than this, a cell shows only the first day on which the place opens.
    private static let mostDays = 3

    private let words: Words
    private let now: Moment
    /// The days asked for, or nil when the column shows the current state.
    private let days: ClosedRange<Day>?
    /// Cells are cached, since many places have the same hours, and more still close at the same time.
    private var bySchedule: [Schedule: Line] = [:]
    private var byState: [State: Line] = [:]

    init(words: Words, query: PlaceQuery) {
        self.words = words
        now = query.now
        days = query.days
    }

    var title: String {
        guard let days else { return words(en: "NOW", es: "AHORA") }
        let isOneDay = days.lowerBound == days.upperBound
        return isOneDay ? words.name(of: days.lowerBound.weekday).uppercased() : words(en: "HOURS", es: "HORARIO")
    }

    mutating func cell(for row: PlaceRow) -> Line {
        if row.place.isClosedDown { return Line(words.closedDown, Theme.muted) }
        guard let schedule = row.place.schedule else { return Line() }
        if let known = bySchedule[schedule] { return known }
        let line = if let days { Line(hours(of: schedule, during: days)) } else { state(of: row) }
        bySchedule[schedule] = line
        return line
    }

    private mutating func state(of row: PlaceRow) -> Line {
        let change = row.nextChange
        let key = State(opening: row.opening, secondOfChange: change?.moment.seconds)
        if let known = byState[key] { return known }
        let line = Line(words.briefState(row.opening, change: change, now: now), Theme.style(of: row.opening))
        byState[key] = line
        return line
    }

    private func hours(of schedule: Schedule, during days: ClosedRange<Day>) -> String {
        let all = days.first(Weekday.allCases.count).map(schedule.hours(on:))
        guard all.count > 1 else { return all.map(words.briefShifts).joined() }
        let open = all.filter { $0.shifts?.isEmpty == false }
        let shown = all.count > Self.mostDays ? Array(open.prefix(1)) : open
        return words.runs(of: shown, text: words.briefShifts).map { "\($0.days) \($0.hours)" }.joined(separator: " · ")
    }
}
