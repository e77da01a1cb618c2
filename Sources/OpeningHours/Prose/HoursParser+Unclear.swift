/// Clauses that neither plainly open nor plainly close the place.
extension HoursParser {
    /// Reads days or dates with nothing said about them: a season's heading, the end of a list, or an afterthought.
    mutating func readBareSelectors(_ clause: HoursClause) {
        let own = Scope(clause.selectors)
        if lastWasClosure, !clause.hasColon, own.isEmpty { return addClosures(clause.selectors, scope: Scope()) }
        if clause.selectors.isEmpty { return addClosures(clause.exceptions, scope: heading) }
        // Holidays join the hours of the whole week in `L-D 8-22 (festivos incluidos)`, or when
        // `Abierto todos los días del año` follows those hours.
        if clause.days.contains(.holidays), own.isEmpty, lastHours.count == 1, rules[lastHours.lowerBound].days == .week
        {
            return rules[lastHours.lowerBound].days.formUnion(.holidays)
        }
        // `Octubre a junio: de martes a sábado` is a heading, with its hours on the next lines.
        if usualDays != nil, !own.isEmpty, !clause.days.isEmpty {
            heading = own
            usualDays = clause.days
            return
        }
        guard clause.days.isEmpty, !own.isEmpty else {
            add(.unknown, onDatesIn: clause.selectors)
            return add(.unknownIfUnlisted, days: clause.days)
        }
        guard !clause.startsSentence, !lastHours.isEmpty, lastHours.upperBound == rules.count else {
            heading = own
            // Until a timetable follows, nothing is known of that season.
            return lastWasClosure && !clause.hasColon ? add(.unknown, days: .week, scope: own) : ()
        }
        // In `L-D 8-20 (verano)`, the season applies to the hours before it.
        let amended = rules[lastHours]
        rules.removeSubrange(lastHours)
        for rule in amended { add(rule.effect, days: rule.days, times: rule.times, scope: own, isTimetable: true) }
        lastHours = lastHours.lowerBound..<rules.count
    }

    /// A clause with something in it that was not understood makes the days that it may touch unknown.
    mutating func readUnclear(_ clause: HoursClause) {
        let isAside = clause.words.contains(where: HoursLexicon.asides.contains)
        let warns = clause.words.contains(where: HoursLexicon.warnings.contains)
        let selectors = clause.selectors + clause.exceptions
        // `L-V 10-20, consultar web` and `L-V 10-17 o con cita previa` mean what they would without the ending.
        if isAside, clause.leadingWords == 0, !clause.selectors.isEmpty, clause.hasEffect, !clause.hasStrayTime,
            clause.words.first.map(HoursLexicon.asides.contains) == true, !clause.isClosed, clause.isCoherent
        {
            return readHours(clause)
        }
        if selectors.isEmpty, !clause.hasEffect {
            guard warns || (clause.hasStrayTime && clause.words.isEmpty), !isAside else { return }
            let isAboutLast = !clause.startsSentence && !lastHours.isEmpty
            return add(.unknown, days: isAboutLast ? rules[lastHours].last?.days ?? .week : [.week, .holidays])
        }
        let own = Scope(selectors)
        let singles = Self.singleDates(in: selectors)
        add(.unknown, onDatesIn: selectors)
        let days = HoursClause(selectors: selectors).days
        // `Último fin de semana del mes: sáb…; dom…` casts doubt on more than its own days.
        let isCondition = warns && clause.hasColon && clause.leadingWords > 0 && rules.isEmpty
        // Whatever a closure means, it opens nothing, unless it has exceptions or hours in it.
        let onlyCloses = clause.isClosed && clause.isCoherent && !clause.hasStrayTime && clause.exceptions.isEmpty
        let effect: ScheduleRule.Effect = onlyCloses ? .doubtful : .unknown
        if clause.isClosed, !days.isEmpty, !own.isEmpty {
            // `Cierra domingos y tres semanas en agosto` is about Sundays all year, and also about any day in August.
            add(effect, days: days)
            add(effect, days: Self.isEachMonthNarrowed(selectors) ? days : [.week, .holidays], scope: own)
        } else if !days.isEmpty || singles.isEmpty || !own.isEmpty {
            add(
                effect, days: days.isEmpty || isCondition ? [.week, .holidays] : days,
                scope: own.isEmpty ? heading : own)
        }
        lastHours = 0..<0
    }

    /// Whether days narrow every range of dates, as in `los últimos fines de semana de julio`.
    private static func isEachMonthNarrowed(_ selectors: [HoursClause.Selector]) -> Bool {
        selectors.allSatisfy { selector in
            guard case .dates(let dates) = selector.phrase, !dates.isSingle else { return true }
            return selector.followsDays
        }
    }
}
