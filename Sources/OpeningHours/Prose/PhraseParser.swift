/// Groups tokens into phrases:
///
///     days  = weekday [to weekday] | weekday (to weekday){2,}
///     dates = date [to date] | number (and number)* month | number to number month
///     date  = [number] month
///     hours = (time | number) [to] (time | number)
struct PhraseParser {
    private let tokens: [HoursToken]
    private var index = 0

    static func phrases(in tokens: [HoursToken]) -> [HoursPhrase] {
        // "From" matters only before a time.
        let telling = tokens.indices.filter { index in
            guard tokens[index] == .since else { return true }
            if case .time? = tokens.dropFirst(index + 1).first { return true }
            return false
        }
        var phraser = PhraseParser(tokens: dayFirst(settlingMarch(telling.map { tokens[$0] })))
        var phrases: [HoursPhrase] = []
        while phraser.index < phraser.tokens.count {
            phrases += phraser.days() ?? phraser.dates() ?? phraser.hours() ?? phraser.single()
        }
        return phrases
    }

    /// Reads `mar` as March when it is in a range with another month, or listed before one, and otherwise as Tuesday.
    private static func settlingMarch(_ tokens: [HoursToken]) -> [HoursToken] {
        func isMonth(_ offset: Int) -> Bool { tokens.indices.contains(offset) && tokens[offset].isMonth }
        func isNumber(_ offset: Int) -> Bool { tokens.indices.contains(offset) && tokens[offset].isNumber }
        func isTo(_ offset: Int) -> Bool { tokens.indices.contains(offset) && tokens[offset] == .to }
        return tokens.enumerated().map { index, token in
            guard token == .tuesdayOrMarch else { return token }
            let isMarch = [-1, 1].contains { side in
                let start = side < 0 && isNumber(index - 1) ? index - 1 : index
                return isTo(start + side)
                    && (isMonth(start + 2 * side) || (side > 0 && isNumber(start + 2) && isMonth(start + 3)))
            }
            let isListedWithMonth = tokens.dropFirst(index + 1).first == .and && isMonth(index + 2)
            return isMarch || isListedWithMonth || isMonth(index + 1) ? .month(3) : .weekday(.tuesday)
        }
    }

    /// Turns `December 25` round, so that the grammar has only one order. In `agosto 10-14`, the numbers are hours.
    private static func dayFirst(_ written: [HoursToken]) -> [HoursToken] {
        var tokens = written
        for index in written.indices where written[index].isMonth {
            let after = Array(written[(index + 1)...].prefix(3))
            let hasDayBefore = index > 0 && tokens[index - 1].isNumber
            let startsHours = after.count == 3 && after[1] == .to && !after[2].isMonth
            let isNextMonthsDay = after.dropFirst().first?.isMonth == true
            guard after.first?.isNumber == true, !hasDayBefore, !startsHours, !isNextMonthsDay else { continue }
            tokens.swapAt(index, index + 1)
        }
        return tokens
    }

    private func token(_ offset: Int) -> HoursToken? {
        tokens.indices.contains(index + offset) ? tokens[index + offset] : nil
    }

    private mutating func days() -> [HoursPhrase]? {
        guard case .weekday(let first)? = token(0) else { return nil }
        var chain = [first]
        while token(2 * chain.count - 1) == .to, case .weekday(let next)? = token(2 * chain.count) {
            chain.append(next)
        }
        index += 2 * chain.count - 1
        // `Friday (New Year's Day): closed` is about that date alone, and leaves the other Fridays unknown.
        if chain.count == 1, token(0) == .openBracket, case .feast(let date)? = token(1), token(2) == .closeBracket {
            index += token(3) == .stop ? 4 : 3
            return [.days(ScheduleRule.Days(Weekdays(first))), .strayTime, .stop, .dates(date)]
        }
        // `Lunes festivos` means only the Mondays that are holidays.
        if chain == [.monday], token(0) == .days(.holidays) { return [] }
        if chain.count == 2 { return [.days(ScheduleRule.Days(Weekdays(from: chain[0], through: chain[1])))] }
        let listed = ScheduleRule.Days(Weekdays(chain.map(Weekdays.init)))
        // `Lun sab` has lost either a dash or a comma, so the days between are in doubt.
        if chain.count == 1, case .weekday(let next)? = token(0), Weekdays(from: first, through: next).days.count > 2 {
            if case .weekday? = token(1) { return [.days(listed)] }
            if case .weekday? = token(-2) { return [.days(listed)] }
            index += 1
            return [.days(ScheduleRule.Days(Weekdays(from: first, through: next))), .strayTime]
        }
        return [.days(listed)]
    }

    private mutating func dates() -> [HoursPhrase]? {
        var numbers: [Int] = []
        var isRange = false
        var length = 0
        while case .number(let number)? = token(length), (1...31).contains(number), numbers.count < 31 {
            numbers.append(number)
            length += 1
            guard token(length) == .and || (token(length) == .to && numbers.count == 1) else { break }
            isRange = isRange || token(length) == .to
            length += 1
        }
        guard case .month(let month)? = token(length), !isRange || numbers.count == 2 else { return nil }
        // In `de 10 a 14 y agosto…` or `de 10 a 20 agosto cerrado`, the numbers are hours.
        if length > 0, token(length - 1) == .and || token(length - 1) == .to { return nil }
        if isRange, [-1, -2].contains(where: { isDays(token($0)) }), token(-1) != .and { return nil }
        index += length + 1
        if isRange {
            // `Del 24 al 6 de enero` starts in December.
            let monthBefore = month == 1 ? 12 : month - 1
            let firstMonth = numbers[0] > numbers[1] ? monthBefore : month
            return [.dates(ScheduleRule.Dates(first: firstMonth * 100 + numbers[0], last: month * 100 + numbers[1]))]
        }
        if numbers.count <= 1, token(0) == .to {
            var lastDay = 31
            var skip = 1
            if case .number(let number)? = token(1) { (lastDay, skip) = (number, 2) }
            if case .month(let lastMonth)? = token(skip) {
                index += skip + 1
                return [
                    .dates(
                        ScheduleRule.Dates(first: month * 100 + (numbers.first ?? 1), last: lastMonth * 100 + lastDay))
                ]
            }
        }
        guard !numbers.isEmpty else {
            return [.dates(ScheduleRule.Dates(first: month * 100 + 1, last: month * 100 + 31))]
        }
        return numbers.map { .dates(ScheduleRule.Dates(only: month * 100 + $0)) }
    }

    private func isDays(_ token: HoursToken?) -> Bool {
        switch token {
        case .weekday, .days: true
        default: false
        }
    }

    private mutating func hours() -> [HoursPhrase]? {
        func clock(_ token: HoursToken?) -> (minutes: Int, isBare: Bool)? {
            switch token {
            case .time(let minutes): (minutes, false)
            case .number(let hour) where hour <= 24: (hour * 60, true)
            default: nil
            }
        }
        if token(0) == .to, case .time(let end)? = token(1), token(2) != .to, clock(token(-1)) == nil {
            index += 2
            return [.until(end)]
        }
        if case .time(let start)? = token(0) {
            let runsToClosing = token(1) == .to && token(2) == .word("cierre")
            if runsToClosing || (token(-1) == .since && token(1) != .to && clock(token(1)) == nil) {
                index += runsToClosing ? 3 : 1
                return [.since(start)]
            }
        }
        guard let start = clock(token(0)) else { return nil }
        var length = 1
        while token(length) == .to, length < 3 { length += 1 }
        guard let end = clock(token(length)), length > 1 || !(start.isBare || end.isBare) else { return nil }
        index += length + 1
        let opens = start.minutes
        let closes = end.minutes > opens ? end.minutes : end.minutes + Day.minutes
        // `de 10 a 2` may end after lunch or after midnight, and `20:00-12:00` is surely a slip.
        let mayEndAfterLunch = end.isBare && closes > Day.minutes && opens < 12 * 60
        let mayStartAfterLunch = start.isBare && (60...360).contains(opens)
        let isAmbiguous = mayEndAfterLunch || mayStartAfterLunch
        guard !isAmbiguous, closes > opens, closes <= DayMinutes.end, closes - opens <= Day.minutes else {
            return [.strayTime]
        }
        return [.hours(opens..<closes)]
    }

    private mutating func single() -> [HoursPhrase] {
        index += 1
        switch tokens[index - 1] {
        case .days(let days): return [.days(days)]
        case .feast(let dates):
            return (dates.first...dates.last).map { .dates(ScheduleRule.Dates(only: $0)) }
        case .vagueDates(let dates): return [.vagueDates(dates)]
        case .season(let season): return [.season(season)]
        case .dayPart(let part): return [.dayPart(part)]
        case .allDay: return [.allDay]
        case .closed: return [.closed]
        case .except: return [.except]
        case .and: return [.and]
        case .colon: return [.colon]
        case .openBracket: return [.openBracket]
        case .closeBracket: return [.closeBracket]
        case .stop: return [.stop]
        case .word(let word): return [.word(word)]
        case .time, .number, .unclearTime: return [.strayTime]
        // `De lunes noche a sábado` is a range that the grammar has missed.
        case .to:
            if case .dayPart? = token(-2), isDays(token(0)) { return [.days(.week), .strayTime] } else { return [] }
        case .since, .weekday, .month, .tuesdayOrMarch: return []
        }
    }
}

/// A few tokens that mean one thing: some days, some dates, a stretch of hours.
enum HoursPhrase: Equatable {
    case days(ScheduleRule.Days)
    case dates(ScheduleRule.Dates)
    case vagueDates(ScheduleRule.Dates)
    case season(ScheduleRule.Season)
    case dayPart(Range<Int>)
    /// A stretch of hours in minutes from midnight. It runs past 1,440 for the small hours of the next day.
    case hours(Range<Int>)
    /// An opening time alone: `desde las 20:00`, `19:00 - cierre`.
    case since(Int)
    /// A closing time alone: `hasta las 2:00`.
    case until(Int)
    case allDay
    case closed, except, and, colon, openBracket, closeBracket, stop
    case word(String)
    /// A time or number that is part of no range, or a range that makes no sense.
    case strayTime
}
