/// Opening hours, parsed from free text. Whatever the text does not settle is reported as unknown.
package struct Schedule: Hashable, Sendable {
    /// When a place next opens or closes.
    package struct Change: Equatable, Sendable {
        package let moment: Moment
        /// Whether the place is closed at present only for the break between a morning and an afternoon shift.
        package let endsLunchBreak: Bool
    }

    /// The hours of one day, in minutes from its midnight. They may run past the next midnight.
    package struct DayHours: Equatable, Sendable {
        package let day: Day
        /// The times when the place is surely open. It is nil when they are unknown, and empty on a closed day.
        package let shifts: [Range<Int>]?
        /// The place is surely closed outside these times.
        package let possible: [Range<Int>]
        /// Whether the place may also be open outside `shifts`.
        package let isPartial: Bool
        /// Whether this is a holiday that the text is silent on, so these are the hours of an ordinary day.
        package let isOnlyUsual: Bool
        /// Whether the place may close at any time from `Feast.earlyClosing`.
        package let mayCloseEarly: Bool
        /// Whether the day is closed because it is a feast, and not because the text says so.
        package let isShutForFeast: Bool
    }

    /// When `code` starts with one of these, the rest is not a list of rules.
    private enum Mark {
        /// A text in OpenStreetMap's syntax follows, since that is compact as it stands.
        static let osm: Int16 = -1
        /// The length of one schedule's code follows, then that code, and then another schedule's.
        static let disputed: Int16 = -2
    }

    /// The rules in their stored form. They are decoded on demand, since most loaded schedules are never consulted.
    package let code: [Int16]
    /// A shop is expected to be closed on the feasts of Christmas. Any other place is only in doubt.
    package var isOfShop: Bool = false
    /// Bakeries and cake shops sell the roscón on the morning of 6 January, so on that day they are only in doubt.
    package var isOfBakery: Bool = false

    package init(code: [Int16]) {
        self.code = code
    }

    /// Parses OpenStreetMap's syntax or, failing that, prose. Returns nil when the text settles nothing at all.
    package init?(_ text: String, ofSight sight: String? = nil) {
        if let osm = OSMTimetable(Array(text.utf8)), !osm.isSpanishTuesday {
            guard osm.rules.contains(where: { $0.state != .unknown }) else { return nil }
            self.init(code: [Mark.osm] + text.utf8.map(Int16.init))
            return
        }
        guard !OSMTimetable.isMeant(by: text) else { return nil }
        let readings = DayInitials.possible(in: text).compactMap {
            Schedule(prose: text, ofSight: sight, initials: $0)
        }
        self.init(reconciling: readings)
    }

    /// Parses a text as prose only. Use it for a source that never writes OpenStreetMap's syntax, where times with no
    /// days would apply to every day.
    ///
    /// Given the name of a `sight`, it reads the sight's main hours and skips those of its tours or café.
    package init?(prose text: String, ofSight sight: String? = nil, isCutOff: Bool = false) {
        self.init(prose: text, ofSight: sight, isCutOff: isCutOff, initials: DayInitials.possible(in: text)[0])
    }

    private init?(prose written: String, ofSight sight: String?, isCutOff: Bool = false, initials: DayInitials) {
        let text = initials.speltOut(in: written)
        let isCutOff = isCutOff || text.hasSuffix("…")
        var rules =
            if let sight, !isCutOff {
                SightHours(text, name: sight).rules
            } else {
                HoursParser.rules(
                    in: SightRemarks.withoutLastEntry(HoursTokenizer.tokens(in: text)), isCutOff: isCutOff)
            }
        guard rules.contains(where: \.effect.settlesSomething) else { return nil }
        if HoursLexicon.saysAllYear(text) { rules.append(ScheduleRule(effect: .allYear, days: [])) }
        code = rules.flatMap(\.code)
    }

    /// Combines several accounts of a place's hours. The times on which they disagree become unknown.
    package init?(reconciling accounts: [Schedule]) {
        guard let first = accounts.first else { return nil }
        code = accounts.dropFirst().reduce(first.code) { code, other in
            guard code != other.code, let length = Int16(exactly: code.count) else { return code }
            return [Mark.disputed, length] + code + other.code
        }
    }

    private var timetable: FeastRules {
        FeastRules(rules: Self.rules(in: code), isShop: isOfShop, isBakery: isOfBakery)
    }

    private static func rules(in code: [Int16]) -> any HoursRules {
        switch code.first {
        case Mark.osm:
            return OSMTimetable(code.dropFirst().map(UInt8.init(truncatingIfNeeded:))) ?? Timetable(code: [])
        case Mark.disputed where code.count > 1:
            let both = code.dropFirst(2)
            let length = max(0, Int(code[1]))
            return DisputedRules(
                one: rules(in: Array(both.prefix(length))), other: rules(in: Array(both.dropFirst(length))))
        default:
            return Timetable(code: code)
        }
    }

    /// Whether a text of hours holds nothing but days of the week, holidays and times, so that a table of this
    /// schedule's week says as much. A season, a date or a remark such as `by appointment` makes it say more.
    package func isPlainWeek(text: String) -> Bool {
        let isOneTimetable = code.first != Mark.osm && code.first != Mark.disputed
        guard isOneTimetable, Timetable(code: code).isSameAllYear, !HoursLexicon.saysAllYear(text) else { return false }
        return HoursTokenizer.tokens(in: text).allSatisfy(\.isOfPlainWeek)
    }

    /// Whether the place never closes in an ordinary week.
    package var isRoundTheClock: Bool {
        let timetable = timetable
        let week = (19...25).compactMap { Day(year: 2026, month: 10, day: $0) }
        return week.allSatisfy { timetable.reading(for: CalendarDay($0)).hours.isRoundTheClock }
    }

    package func opening(at clock: OpeningClock) -> Opening {
        let timetable = timetable
        let lastNight = clock.isInLastNight ? timetable.reading(for: clock[-1]) : nil
        return Opening(minute: clock.minute, today: timetable.reading(for: clock[0]), yesterday: lastNight)
    }

    /// Returns when the place next opens or closes, within a week. Returns nil if some unknown hours come first.
    package func nextChange(at clock: OpeningClock) -> Change? {
        let timetable = timetable
        var yesterday = clock.isInLastNight ? timetable.reading(for: clock[-1]) : nil
        var today = timetable.reading(for: clock[0])
        let present = Opening(minute: clock.minute, today: today, yesterday: yesterday)
        guard present != .unknown else { return nil }
        let isAtLunch = present == .closed && today.hours.hasClosedForLunch(by: clock.minute)
        for offset in 0...OpeningClock.horizon {
            if offset > 0 {
                yesterday = today
                today = timetable.reading(for: clock[offset])
            }
            var minute = offset == 0 ? clock.minute : -1
            while let edge = today.edge(after: minute, following: yesterday) {
                minute = edge
                let next = Opening(minute: minute, today: today, yesterday: yesterday)
                guard next != present, !next.confirms(present) else { continue }
                guard next.reverses(present) else { return nil }
                let endsLunchBreak = isAtLunch && offset == 0 && minute <= OpenMinutes.latestEndOfLunch
                return Change(moment: Moment(day: clock.day + offset, minute: minute), endsLunchBreak: endsLunchBreak)
            }
        }
        return nil
    }

    package func hours(on day: Day) -> DayHours {
        let reading = timetable.reading(for: CalendarDay(day))
        let isKnown = (reading.hours.possible - reading.hours.sure).ranges.allSatisfy { $0.count <= 5 }
        let sure = reading.hours.sure.ranges
        return DayHours(
            day: day, shifts: isKnown || !sure.isEmpty ? sure : nil, possible: reading.hours.possible.ranges,
            isPartial: !isKnown,
            isOnlyUsual: reading.isOnlyUsual, mayCloseEarly: reading.mayCloseEarly,
            isShutForFeast: reading.isShutForFeast)
    }

    /// Whether the place opens on at least one of the days. Only the first 366 days are checked.
    package func opening(during days: ClosedRange<Day>) -> Opening {
        let timetable = timetable
        var answer = Opening.closed
        for day in days.first(366) {
            let reading = timetable.reading(for: CalendarDay(day))
            if !reading.hours.sure.isEmpty {
                guard reading.isOnlyUsual else { return .open }
                answer = .usuallyOpen
            } else if answer == .closed, !reading.hours.possible.isEmpty || reading.isOnlyUsual {
                answer = .unknown
            }
        }
        return answer
    }
}
