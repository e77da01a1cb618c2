/// Works out what a sentence or bracket in a sight's hours is about.
enum SightRemarks {
    /// Returns the sentence without side notes, whether in brackets or in an ending such as `/ Misa: 19:00`.
    static func withoutSideNotes(_ written: [HoursToken]) -> [HoursToken] {
        let sentence = written.withoutBrackets(where: isSideNote)
        let ending = remark(in: sentence)
        let isSide = Array(ending.prefix(2)).has(SightLexicon.sideOrLastEntry)
        let isCut = sentence.hasHours && isSide && ending.first != .openBracket
        return isCut ? sentence.dropLast(ending.count) : sentence
    }

    static func asksForBooking(_ tokens: [HoursToken]) -> Bool {
        tokens.has(SightLexicon.booking) && (tokens.has(SightLexicon.demands) || !tokens.has(SightLexicon.advice))
    }

    /// Whether the tokens close the sight itself. `Museo y tienda cerrados los lunes` does, and
    /// `La tienda del museo cierra los lunes` does not.
    static func closesSight(_ tokens: [HoursToken]) -> Bool {
        let saysHowLong = tokens.hasDates || !tokens.days.isEmpty || tokens.has(SightLexicon.indefinite)
        guard tokens.contains(.closed), saysHowLong, !tokens.hasTime,
            let subject = tokens.words.first(where: { !SightLexicon.indefinite.contains($0) })
        else {
            return false
        }
        return SightLexicon.main.contains(subject) && !tokens.has(SightLexicon.annexes)
            || SightLexicon.lastEntry.contains(subject)
    }

    /// Turns `El museo cierra los lunes` into `Cierra los lunes`.
    static func withoutOwnName(_ sentence: [HoursToken]) -> [HoursToken] {
        let isOwn = Array(sentence.prefix(1)).has(SightLexicon.main) && sentence.dropFirst().first == .closed
        return isOwn ? Array(sentence.dropFirst()) : sentence
    }

    /// Removes a bracket such as `(último acceso a las 17:00)`, which the hours of any kind of place may have.
    static func withoutLastEntry(_ tokens: [HoursToken]) -> [HoursToken] {
        tokens.withoutBrackets { $0.hasTime && $0.words.first.map(SightLexicon.last.contains) == true }
    }

    static func days(in tokens: [HoursToken]) -> ScheduleRule.Days {
        ScheduleRule.Days(ClauseParser.clauses(in: PhraseParser.phrases(in: tokens)).map(\.days))
    }

    /// Whether a bracket can be ignored. `(último acceso a las 17:00)` and `(entrada por Mayor)` can, but
    /// `(cita previa)` and `(jueves hasta las 19)` cannot.
    private static func isSideNote(_ bracket: [HoursToken]) -> Bool {
        guard !asksForBooking(bracket), !closesSight(bracket) else { return false }
        if bracket.has(SightLexicon.sideOrLastEntry) || bracket.has(SightLexicon.hedges) { return true }
        let saysWhen = bracket.saysWhen || bracket.contains(.closed)
        return !saysWhen && !bracket.has(HoursLexicon.warnings)
    }

    /// Whether a sentence neither opens nor closes anything.
    static func isRemark(_ sentence: [HoursToken]) -> Bool {
        guard !sentence.words.isEmpty else { return false }
        // `Diciembre de 2021: abierto todos los días` is about one month of one year only.
        if sentence.hasYear, sentence.first?.isMonth == true, !sentence.hasHours { return true }
        let isOfEntry = Array(sentence.prefix(3)).has(SightLexicon.lastEntry) && sentence.days.isEmpty
        if isOfEntry || (sentence.has(SightLexicon.hedges) && !sentence.hasHours && sentence.days.isEmpty) {
            return true
        }
        let saysWhen = sentence.saysWhen || sentence.contains(.closed)
        return !saysWhen && !sentence.has(SightLexicon.indefinite) && !sentence.has(SightLexicon.demands)
    }

    static func tellsOfOtherTimes(_ sentence: [HoursToken]) -> Bool {
        !sentence.hasTime && sentence.has(SightLexicon.events)
    }

    static func isMonthly(_ tokens: [HoursToken]) -> Bool {
        zip(tokens, tokens.dropFirst()).contains { [$0].has(SightLexicon.ordinals) && ![$1].days.isEmpty }
    }

    /// Returns the remark after a sentence's hours, which starts at the first bracket or unknown word after them.
    static func remark(in sentence: [HoursToken]) -> [HoursToken] {
        let afterHours = sentence.hasHours ? sentence.drop { !$0.isTime } : sentence[...]
        return Array(afterHours.drop { $0 != .openBracket && !$0.isWord })
    }

    /// Turns `Días de cierre 2021:` into `Cerrado:`. If nothing follows the colon, it drops the line, and the next
    /// lines are read on their own.
    static func withPlainClosure(_ line: [HoursToken]) -> [HoursToken] {
        guard line.first == .word("cierre"), let colon = line.prefix(3).firstIndex(of: .colon) else { return line }
        return colon == line.count - 1 ? [] : [.closed] + line[colon...]
    }
}

/// A sight that is seen only on tours, whose text gives their starting times and nothing else.
enum SightTours {
    private static let longestTour = 120

    /// Rewrites each line as hours that run from its first tour to the end of its last. Returns nil unless the text is
    /// only a list of tours.
    static func hours(in sections: [SightSection]) -> [HoursToken]? {
        let lines = sections.flatMap { [$0.heading] + $0.lines }.filter { !$0.isEmpty }
        guard let first = lines.first, Array(first.prefix(1)).has(SightLexicon.visits),
            lines.contains(where: \.hasTime),
            !lines.contains(where: { $0.hasHours || $0.has(SightLexicon.doubtsOfTours) })
        else { return nil }
        return lines.flatMap { statement(of: $0) + [.stop] }
    }

    private static func statement(of line: [HoursToken]) -> [HoursToken] {
        let starts = line.compactMap { if case .time(let minute) = $0 { minute } else { nil } }
        guard let first = starts.min(), let last = starts.max() else { return line.words.isEmpty ? line : [] }
        let days = line.prefix { !$0.isTime && !$0.isDayPart }.filter { !$0.isWord }
        let isPlain = !line.withoutBrackets().prefix { !$0.isTime }.contains(where: \.isWord)
        // A tour of some other kind, as on the first Saturday of the month, may be on any of the days named.
        let named = isPlain ? Array(days) : line.days.flatMap { [$0, .and] }
        return named + [.time(first), .to, .time(min(last + longestTour, Day.minutes))]
    }
}

/// Finds when an event begins in the text of its hours.
package enum StartingTime {
    private static let beginnings: Set<String> = ["inicio", "comienzo", "start", "starts"]
    private static let doors: Set<String> = ["puertas", "taquilla", "duracion", "doors"]

    /// Returns the start in minutes from midnight, or nil unless the text gives exactly one time for that day.
    package static func minute(in text: String, on day: Day) -> Int? {
        let weekday = ScheduleRule.Days(Weekdays(day.weekday))
        let sentences = HoursTokenizer.tokens(in: text).sentences.filter { sentence in
            let isThatDay = sentence.days.isEmpty || SightRemarks.days(in: sentence).contains(weekday)
            return sentence.hasTime && isThatDay && !sentence.has(doors)
        }
        let plainest = sentences.filter { $0.has(beginnings) }
        let times = (plainest.isEmpty ? sentences : plainest).joined().filter(\.isTime)
        guard case .time(let minute)? = times.first, times.allSatisfy({ $0 == times[0] }) else { return nil }
        return minute
    }
}
