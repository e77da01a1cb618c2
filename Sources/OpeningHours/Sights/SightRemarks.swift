/// What a sentence or bracket of a sight's hours is about.
enum SightRemarks {
    /// Also without an ending such as `/ Misa: 19:00`.
    static func withoutSideNotes(_ written: [HoursToken]) -> [HoursToken] {
        let sentence = written.withoutBrackets(where: isSideNote)
        let ending = remark(in: sentence)
        let isSide = Array(ending.prefix(2)).has(SightLexicon.side.union(SightLexicon.lastEntry))
        let isCut = sentence.hasHours && isSide && ending.first != .openBracket
        return isCut ? sentence.dropLast(ending.count) : sentence
    }

    static func days(in tokens: [HoursToken]) -> ScheduleRule.Days {
        ScheduleRule.Days(HoursClauser.clauses(in: HoursPhraser.phrases(in: tokens)).map(\.days))
    }

    /// `(último acceso a las 17:00)` or `(entrada por la calle Mayor)`, and not `(cita previa)` or `(jueves hasta las 19)`.
    private static func isSideNote(_ bracket: [HoursToken]) -> Bool {
        guard !bracket.has(SightLexicon.booking) || bracket.has(SightLexicon.advice) else { return false }
        if bracket.has(SightLexicon.lastEntry.union(SightLexicon.side).union(SightLexicon.hedges)) { return true }
        let saysWhen = bracket.hasTime || bracket.hasDates || !bracket.days.isEmpty || bracket.contains(.closed)
        return !saysWhen && !bracket.has(HoursLexicon.warnings)
    }

    /// A sentence that neither opens nor closes anything.
    static func isRemark(_ sentence: [HoursToken]) -> Bool {
        guard !sentence.words.isEmpty else { return false }
        let isOfEntry = Array(sentence.prefix(3)).has(SightLexicon.lastEntry) && sentence.days.isEmpty
        if isOfEntry || (sentence.has(SightLexicon.hedges) && !sentence.hasHours && sentence.days.isEmpty) {
            return true
        }
        let saysWhen = sentence.hasTime || sentence.hasDates || !sentence.days.isEmpty || sentence.contains(.closed)
        return !saysWhen && !sentence.has(SightLexicon.indefinite) && !sentence.words.contains("solo")
    }

    static func tellsOfOtherTimes(_ sentence: [HoursToken]) -> Bool {
        !sentence.hasTime && sentence.has(["programacion", "fuera", "programadas"])
    }

    static func isMonthly(_ tokens: [HoursToken]) -> Bool {
        zip(tokens, tokens.dropFirst()).contains { [$0].has(SightLexicon.ordinals) && ![$1].days.isEmpty }
    }

    /// What follows a sentence's hours, from its first bracket or unknown word after them.
    static func remark(in sentence: [HoursToken]) -> [HoursToken] {
        let afterHours = sentence.hasHours ? sentence.drop { ![$0].hasTime } : sentence[...]
        return Array(afterHours.drop { $0 != .openBracket && [$0].words.isEmpty })
    }

    /// `Días de cierre 2021:` as `Cerrado:`. With nothing after it, its lines speak for themselves.
    static func withPlainClosure(_ line: [HoursToken]) -> [HoursToken] {
        guard line.first == .word("cierre"), let colon = line.prefix(3).firstIndex(of: .colon) else { return line }
        return colon == line.count - 1 ? [] : [.closed] + line[colon...]
    }
}
