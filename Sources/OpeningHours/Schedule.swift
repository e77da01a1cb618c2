/// Opening hours, parsed from free text. It answers only what the text settles.
package struct Schedule: Hashable, Sendable {
    /// When a place next opens or closes.
    package struct Change: Equatable, Sendable {
        package let moment: Moment
        /// Whether it is closed now only between a morning shift and an afternoon one.
        package let endsLunchBreak: Bool
    }

    /// The hours of one day, in minutes from its midnight. They may run past the next.
    package struct DayHours: Equatable, Sendable {
        package let day: Day
        /// Nil when they are not known; empty when it is closed.
        package let shifts: [Range<Int>]?
        /// It is surely closed outside these.
        package let possible: [Range<Int>]
        /// Whether it may also be open at other times.
        package let isPartial: Bool
        /// Whether they are only those of an ordinary day, and this is a holiday.
        package let isOnlyUsual: Bool
    }

    /// What stands before the bytes of a text in OpenStreetMap's syntax, which is its own shortest form.
    private static let osmMark: Int16 = -1

    /// The rules as they are stored. They are decoded when asked, since most that are loaded never are.
    package let code: [Int16]

    package init(code: [Int16]) {
        self.code = code
    }

    /// From OpenStreetMap's syntax or, failing that, prose. Nil when the text settles nothing at all.
    package init?(_ text: String, ofSight sight: String? = nil) {
        if let osm = OSMTimetable(Array(text.utf8)), !osm.isSpanishTuesday {
            guard osm.rules.contains(where: { $0.state != .unknown }) else { return nil }
            self.init(code: [Self.osmMark] + text.utf8.map(Int16.init))
        } else {
            guard !OSMTimetable.isMeant(by: text) else { return nil }
            self.init(prose: text, ofSight: sight)
        }
    }

    /// For a source that never means OpenStreetMap's syntax, in which times with no days would be every day's.
    ///
    /// With the name of a `sight`, its text is read for its main hours, and not those of its tours or café.
    package init?(prose text: String, ofSight sight: String? = nil, isCutOff: Bool = false) {
        let isCutOff = isCutOff || text.hasSuffix("…")
        let rules =
            if let sight, !isCutOff {
                SightHours(text, name: sight).rules
            } else {
                HoursParser.rules(
                    in: SightRemarks.withoutLastEntry(HoursTokenizer.tokens(in: text)), isCutOff: isCutOff)
            }
        guard rules.contains(where: \.effect.settlesSomething) else { return nil }
        code = rules.flatMap(\.code)
    }

    private var timetable: any HoursRules {
        guard code.first == Self.osmMark else { return Timetable(code: code) }
        return OSMTimetable(code.dropFirst().map(UInt8.init(truncatingIfNeeded:))) ?? Timetable(code: [])
    }

    package func opening(at clock: OpeningClock) -> Opening {
        let timetable = timetable
        let lastNight = clock.isInLastNight ? timetable.reading(for: clock[-1]) : nil
        return Opening(minute: clock.minute, today: timetable.reading(for: clock[0]), yesterday: lastNight)
    }

    /// When the present answer turns into its opposite, within a week. Nil if some unknown hours come first.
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
            isOnlyUsual: reading.isOnlyUsual)
    }

    /// Whether it opens at all on one of some days.
    package func opening(during days: ClosedRange<Day>) -> Opening {
        let timetable = timetable
        var answer = Opening.closed
        for number in (days.lowerBound.number...days.upperBound.number).prefix(366) {
            let reading = timetable.reading(for: CalendarDay(Day(number: number)))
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
