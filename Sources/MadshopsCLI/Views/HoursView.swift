import OpeningHours
import Platform
import ShopsCore
import TerminalKit

/// A place's hours: whether it is open, its week, and the feed's own words when they say more than that.
struct HoursView {
    private static let mostShortLines = 4
    private static let mostShortBytes = 240

    private let words: Words
    private let row: PlaceRow
    private let text: LocalizedText
    private let now: Moment
    private let week: [Schedule.DayHours]
    /// The hours of a holiday, when the text gives some.
    private let holiday: Schedule.DayHours?

    init(_ row: PlaceRow, text: LocalizedText, now: Moment, words: Words) {
        self.words = words
        self.row = row
        self.text = text
        self.now = now
        let schedule = row.place.isClosedDown ? nil : row.place.schedule
        week = schedule.map { schedule in Weekday.allCases.indices.map { schedule.hours(on: now.day + $0) } } ?? []
        let nextHoliday = schedule.flatMap { now.day.nextMidweekHoliday.map($0.hours(on:)) }
        holiday = nextHoliday?.isOnlyUsual == false ? nextHoliday : nil
    }

    /// The lines for a preview: the state now or, failing that, a short text.
    var brief: [Line] { state + (week.isEmpty && !isLong ? written : []) }

    /// Returns the state, the week, and a short text that adds to them.
    func lines(width: Int) -> [Line] {
        state + table(width: width) + (isLong ? [] : written)
    }

    /// A text that would push the rest off the screen, to be shown after the description.
    var longText: [Line] { isLong ? written : [] }

    private var isLong: Bool {
        guard let text = text[words.language] else { return false }
        return text.utf8.count > Self.mostShortBytes || text.count(where: \.isNewline) >= Self.mostShortLines
    }

    private var state: [Line] {
        let place = row.place
        guard !place.isClosedDown else {
            let text = words(
                en: "You marked it as closed down, so search and plans leave it out",
                es: "Lo has marcado como cerrado definitivamente, así que no sale en búsquedas ni planes")
            return [Line(text, Theme.title)]
        }
        guard let today = week.first else {
            if isLong { return [Line(words(en: "See below", es: "Ver más abajo"), Theme.muted)] }
            let isUnknown = place.isMapPoint && text[words.language] == nil
            return isUnknown ? [Line(words(en: "Not known", es: "No consta"), Theme.warning)] : []
        }
        // A closed door is grey in a list, but here it is the first thing to know.
        let style = row.opening == .closed ? Theme.title : Theme.style(of: row.opening)
        let state = Line(words.state(row.opening, change: row.nextChange, now: now), style)
        let isAffected = today.isShutForFeast || (today.mayCloseEarly && row.opening == .open)
        let warning = isAffected ? words.warning(ofFeastOn: now.day) : nil
        return [state] + (warning.map { [Line($0, Theme.warning)] } ?? [])
    }

    /// Returns the hours of the next seven days. Consecutive days with the same hours share a line. The table starts
    /// on Monday if every week is the same, and today if holidays or special dates may change the hours.
    private func table(width: Int) -> [Line] {
        let isEnough = isTableEnough
        let isLikeAnyOther = isEnough && !week.contains { $0.isOnlyUsual || $0.mayCloseEarly }
        let days = isLikeAnyOther ? week.sorted { $0.day.weekday.rawValue < $1.day.weekday.rawValue } : week
        var runs = words.runs(of: days, text: words.shifts)
        if runs.count == 1 { runs[0].days = words(en: "Every day", es: "Todos los días") }
        if let holiday, isEnough { runs.append((words(en: "Holidays", es: "festivos"), words.shifts(holiday))) }
        let indent = (runs.map(\.days.cellWidth).max() ?? 0) + 2
        return runs.flatMap {
            Line($0.hours).hanging(from: Line($0.days.capitalizedFirst, Theme.muted).padded(to: indent), width: width)
        }
    }

    private var isTableEnough: Bool {
        guard let schedule = row.place.schedule, spanishThatDiffers == nil else { return false }
        let texts = [text.spanish, text[words.language]].compactMap(\.self)
        // If the table shows holiday hours for a day, the text is needed too, for that weekday's usual hours.
        let isOrdinary = week.allSatisfy { !$0.isPartial && (Holiday($0.day) == .no || $0.isOnlyUsual) }
        return isOrdinary && holiday?.isPartial != true && texts.allSatisfy(schedule.isPlainWeek)
    }

    private var written: [Line] {
        guard let own = text[words.language], !row.place.isClosedDown, !isTableEnough else { return [] }
        guard !week.isEmpty else { return [Line(own)] }
        let lead = isLong ? "" : words(en: "As written: ", es: "Texto original: ")
        let original = spanishThatDiffers.map { Line("In the original Spanish: " + $0, Theme.muted) }
        return [Line(lead, Theme.muted) + Line(own)] + [original].compactMap(\.self)
    }

    /// The schedule is read from the Spanish, so an English reader must see that too when the digits differ.
    private var spanishThatDiffers: String? {
        func digits(_ text: String) -> [UInt8] { text.utf8.filter { $0 > 0x30 && $0 <= 0x39 } }
        guard let spanish = text.spanish, let own = text[words.language] else { return nil }
        return digits(spanish) == digits(own) ? nil : spanish
    }
}
