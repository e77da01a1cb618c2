/// Turns an opening-hours text into rules: tokens, then phrases, then clauses, and here their meaning in context.
struct HoursParser {
    private typealias Scope = HoursScope

    private static let mostClauses = 100

    private var rules: [ScheduleRule] = []
    /// The season whose timetable is being given.
    private var heading = Scope()
    private var section = 0
    /// Whether the hours being given are those of a box office, a kitchen or the like.
    private var isSideService = false
    /// Whether that is something which goes on inside.
    private var isGoingOn = false
    /// The rules that the last statement of hours made.
    private var lastHours = 0..<0
    private var lastWasClosure = false
    /// The days of any hours that are given only for a season.
    private var usualDays: ScheduleRule.Days?

    static func rules(in tokens: [HoursToken], isCutOff: Bool = false) -> [ScheduleRule] {
        var clauses = HoursClauser.clauses(in: HoursPhraser.phrases(in: tokens))
        guard clauses.count <= mostClauses, tokens.count <= 20 * mostClauses else { return [] }
        let isCutOff = isCutOff || tokens.last == .to
        // The last statement may have lost its second shift, or the end of a number.
        if isCutOff, clauses.last?.isClosed == false { clauses.removeLast() }

        var parser = HoursParser()
        parser.usualDays = usualDays(in: clauses)
        var outer: HoursParser?
        for clause in clauses {
            // A heading in brackets ends with them.
            if clause.isBracketed, outer == nil { outer = parser }
            if !clause.isBracketed, let before = outer {
                parser.heading = before.heading
                parser.isSideService = before.isSideService
                parser.section = before.section
                outer = nil
            }
            parser.read(clause)
        }
        if isCutOff {
            parser.heading = Scope()
            parser.add(.unknownIfUnlisted, days: .week)
            // A list of closed dates that was cut may go on to any holiday.
            if clauses.last?.isClosed == true { parser.add(.unknown, days: .holidays) }
        }
        return withRestOfYear(parser.rules)
    }

    /// Where no hours name their days, those that stand alone, as in `Abierto todos los días`, or else the whole week.
    private static func usualDays(in clauses: [HoursClause]) -> ScheduleRule.Days? {
        let withDays = clauses.filter { !$0.isClosed && !$0.days.isEmpty }
        guard !withDays.contains(where: { $0.hasEffect || $0.hasStrayTime }) else { return nil }
        return withDays.isEmpty ? .week : withDays.reduce([]) { $0.union($1.days) }
    }

    /// Beside a dated timetable, a lone undated season is the rest of the year.
    private static func withRestOfYear(_ rules: [ScheduleRule]) -> [ScheduleRule] {
        let open = rules.filter { $0.effect == .open }
        guard Set(rules.compactMap(\.season)) == [.winter], open.contains(where: { $0.isTimetable && $0.dates != nil }),
            open.allSatisfy({ $0.dates != nil || $0.season != nil })
        else { return rules }
        return rules.map { rule in
            var general = rule
            if rule.season != nil { (general.season, general.isTimetable) = (nil, false) }
            return general
        }
    }

    private mutating func read(_ written: HoursClause) {
        var clause = written
        if takeHeading(from: &clause) || isSideService { return readSideService(clause) }
        guard clause.words.isEmpty, !clause.hasStrayTime, clause.isCoherent else {
            return readUnclear(clause)
        }
        if clause.isClosed {
            readClosure(clause)
        } else if clause.hasEffect {
            readHours(clause)
        } else {
            readBareSelectors(clause)
        }
        lastWasClosure = clause.isClosed || (lastWasClosure && !clause.hasEffect)
    }

    /// Takes the words before a colon, or before the days, as the name of what the next hours are for. Returns whether
    /// that was the whole clause.
    private mutating func takeHeading(from clause: inout HoursClause) -> Bool {
        let lead = clause.words.prefix(clause.leadingWords)
        let isAlone =
            lead.count == clause.words.count && clause.selectors.isEmpty && !clause.hasEffect && !clause.hasStrayTime
        if lead.contains(where: HoursLexicon.sideServices.contains) {
            isGoingOn = lead.contains(where: HoursLexicon.goingsOn.contains)
            // With no colon it is a remark, and what follows is the place's own again.
            if isAlone ? clause.hasColon || lead.count <= 2 : clause.hasColon && !clause.days.isEmpty {
                isSideService = !clause.isBracketed || isAlone
            }
            return true
        }
        let isPlain = !lead.contains { HoursLexicon.warnings.contains($0) || HoursLexicon.asides.contains($0) }
        guard !lead.isEmpty, isPlain, lead.count <= 4, clause.startsSentence, !clause.isClosed,
            isAlone ? clause.hasColon || lead.count <= 2 : clause.hasColon || rules.isEmpty
        else { return false }
        // `Primavera y verano (abril-septiembre)` names a season, not a part of the place.
        if Scope(clause.selectors).isEmpty || !clause.days.isEmpty {
            if rules.contains(where: { $0.section == section && $0.effect != .alsoOpen }) { section += 1 }
            heading = Scope()
            lastHours = 0..<0
        }
        isSideService = false
        clause.words.removeFirst(lead.count)
        return isAlone
    }

    /// While its kitchen or its concerts are on, a place is open. Nothing follows from a box office's hours.
    private mutating func readSideService(_ clause: HoursClause) {
        guard isGoingOn, !clause.hours.isEmpty, !clause.days.isEmpty, clause.isCoherent, !clause.hasStrayTime,
            !clause.isClosed,
            clause.words.count == clause.leadingWords, clause.exceptions.isEmpty,
            clause.selectors.allSatisfy(\.phrase.isDays),
            !clause.words.contains(where: HoursLexicon.warnings.contains), !clause.words.contains("terraza"),
            clause.hours[0].lowerBound >= 240
        else { return }
        add(.alsoOpen, days: clause.days, times: clause.hours)
    }

    private mutating func readHours(_ clause: HoursClause) {
        guard let times = times(of: clause) else {
            return add(.unknown, days: clause.days.isEmpty ? .week : clause.days)
        }
        let isSmallHours =
            !clause.days.contains(.week) && times.allSatisfy { $0.lowerBound < 240 && $0.upperBound <= 480 }
        let effect: ScheduleRule.Effect = clause.since != nil ? .openEnded : isSmallHours ? .smallHours : .open
        let own = Scope(clause.selectors)
        let singles = Self.singleDates(in: clause.selectors)
        var days = clause.days
        if days.remove(.others) != nil {
            days.formUnion(
                rules.filter { $0.dates == nil && $0.effect != .closedPart }.reduce(.week) { $0.subtracting($1.days) })
        }
        if days.isEmpty, singles.isEmpty {
            if own.isEmpty, !clause.hours.isEmpty, continueLastHours(with: times) { return }
            // `L-V 9-14 (verano: 9-13)` speaks of the same days.
            let inherited = !own.isEmpty && !clause.startsSentence ? rules[lastHours].last?.days : nil
            let seasonal = own.isEmpty && heading.isEmpty ? nil : usualDays
            guard let named = inherited ?? seasonal ?? (clause.isAllDay ? [.week] : nil) else {
                if own.isEmpty, lastHours.isEmpty { return add(.unknownIfUnlisted, days: .week) }
                return add(.unknown, days: own.isEmpty ? rules[lastHours].last?.days ?? .week : .week, scope: own)
            }
            days = named
        }
        let isHeaded = !own.isEmpty && clause.selectors.first?.phrase.isDays == false
        if isHeaded { heading = own }
        // Sentences after a season's heading may have gone back to the rest of the year without saying so.
        if own.isEmpty, !heading.isEmpty, clause.startsSentence { add(.unknownIfUnlisted, days: days, scope: Scope()) }
        let start = rules.count
        if !days.isEmpty {
            add(
                effect, days: days, times: times, scope: own.isEmpty ? heading : own,
                isTimetable: isHeaded || own.isEmpty)
        }
        for date in singles {
            rules.append(ScheduleRule(effect: effect, days: .week, times: times, dates: date, section: section))
        }
        // Between two listed nights, the small hours are open whichever night they are counted with.
        if isSmallHours, case let week = days.intersection(.week).rawValue,
            case let nights = week & (week << 1 | week >> 6), nights != 0
        {
            add(.alsoOpen, days: ScheduleRule.Days(rawValue: nights), times: times, scope: own.isEmpty ? heading : own)
        }
        lastHours = start..<rules.count
        addClosures(clause.exceptions, scope: own.isEmpty ? heading : own)
    }

    /// A closing time alone moves the end of the last hours given. Nil when there are none for it to move.
    private func times(of clause: HoursClause) -> [Range<Int>]? {
        if let since = clause.since { return [since..<since + 60] }
        guard let until = clause.until else { return clause.hours.isEmpty ? [0..<1_440] : clause.hours }
        let earlier =
            rules.last { $0.effect == .open && !$0.days.isDisjoint(with: clause.days) } ?? rules[lastHours].last
        guard !clause.selectors.isEmpty, let shifts = earlier?.times, let last = shifts.last else { return nil }
        let end = until > last.lowerBound ? until : until + 1_440
        return end > last.lowerBound && end <= DayMinutes.end ? shifts.dropLast() + [last.lowerBound..<end] : nil
    }

    /// Hours with no days that come after the last ones in the day are a further shift: `Mañanas: … Tardes: …`.
    private mutating func continueLastHours(with times: [Range<Int>]) -> Bool {
        guard lastHours.upperBound == rules.count, let end = rules[lastHours].last?.times.last?.upperBound,
            end <= times[0].lowerBound
        else {
            return false
        }
        for index in lastHours { rules[index].times += times }
        return true
    }

    private mutating func readClosure(_ clause: HoursClause) {
        // A bare "closed" after some hours is about something that we have missed.
        guard !clause.selectors.isEmpty else { return add(.unknown, days: .week) }
        // `En agosto, domingos cerrado` may be a list or a condition, so neither can be relied on.
        if !clause.isEffectFirst, clause.selectors[0].phrase.isDates, !Scope(clause.selectors).isEmpty,
            clause.selectors.contains(where: { $0.phrase.isDays && $0.isJoined })
        {
            add(.unknown, days: .week, scope: Scope(clause.selectors))
            return add(.unknown, days: clause.days, scope: Scope())
        }
        let scope = clause.startsSentence && !clause.isBracketed && clause.days.isEmpty ? Scope() : heading
        addClosures(clause.selectors, scope: scope)
        if !clause.exceptions.isEmpty {
            // `Lunes cerrado, excepto festivos` gives no hours for the exception.
            let excepted = HoursClause(selectors: clause.exceptions)
            let isByHoliday =
                Scope(clause.exceptions).isEmpty && excepted.days.isDisjoint(with: .week) && !excepted.days.isEmpty
            guard !isByHoliday else { return add(.unknown, days: excepted.days) }
            add(.unknown, days: clause.days.isEmpty ? .week : clause.days, scope: Scope(clause.exceptions))
        }
    }

    /// `Sábados de agosto` are one thing, and `domingos y agosto` two.
    private mutating func addClosures(_ selectors: [HoursClause.Selector], scope outer: Scope) {
        var groups: [[HoursClause.Selector]] = []
        for selector in selectors {
            guard Self.singleDates(in: [selector]).isEmpty else { continue }
            let last = groups.last?.last?.phrase.isDays
            // An undated season before some days always narrows them: `en verano, domingos`.
            let followsSeason = groups.last.map { Scope($0).season != nil && last == false } == true
            let isNew = last == nil || (selector.isJoined && last != selector.phrase.isDays && !followsSeason)
            if isNew { groups.append([selector]) } else { groups[groups.count - 1].append(selector) }
        }
        for group in groups {
            let own = Scope(group)
            let named = group.filter(\.phrase.isDays)
            let lastPart = group.last?.phrase.isDays == false ? group.last?.part : nil
            if named.isEmpty {
                add(
                    lastPart == nil ? .closed : .closedPart, days: [.week, .holidays],
                    times: lastPart.map { [$0] } ?? [], scope: own)
            }
            for (index, selector) in named.enumerated() {
                guard case .days(let days) = selector.phrase else { continue }
                let scope = own.isEmpty ? outer : own
                if let part = selector.part ?? lastPart {
                    add(.closedPart, days: days, times: [part], scope: scope)
                    add(.unknownIfUnlisted, days: days, scope: scope)
                } else if named[index...].contains(where: { $0.part != nil }) {
                    // `Domingos y lunes noche` may close all of Sunday or only its night.
                    add(.unknown, days: days, scope: scope)
                } else {
                    add(.closed, days: days, scope: scope)
                }
            }
        }
        for date in Self.singleDates(in: selectors) {
            let isPartial = selectors.contains { $0.part != nil && !$0.phrase.isDays }
            rules.append(
                ScheduleRule(effect: isPartial ? .unknown : .closed, days: .week, dates: date, section: section))
        }
    }

    /// Days or dates with nothing said of them: a season's heading, the end of a list, or an afterthought.
    private mutating func readBareSelectors(_ clause: HoursClause) {
        let own = Scope(clause.selectors)
        if lastWasClosure, !clause.hasColon, own.isEmpty { return addClosures(clause.selectors, scope: Scope()) }
        if clause.selectors.isEmpty { return addClosures(clause.exceptions, scope: heading) }
        // `L-D 8-22 (festivos incluidos)`, or `Abierto todos los días del año` after hours for the whole week.
        if clause.days.contains(.holidays), own.isEmpty, lastHours.count == 1, rules[lastHours.lowerBound].days == .week
        {
            return rules[lastHours.lowerBound].days.formUnion(.holidays)
        }
        // `Octubre a junio: de martes a sábado`, with its hours on the next lines.
        if usualDays != nil, !own.isEmpty, !clause.days.isEmpty {
            heading = own
            usualDays = clause.days
            return
        }
        guard clause.days.isEmpty, !own.isEmpty else {
            for date in Self.singleDates(in: clause.selectors) {
                rules.append(ScheduleRule(effect: .unknown, days: .week, dates: date, section: section))
            }
            return add(.unknownIfUnlisted, days: clause.days)
        }
        guard !clause.startsSentence, !lastHours.isEmpty, lastHours.upperBound == rules.count else {
            heading = own
            // Until a timetable follows, nothing is known of that season.
            return lastWasClosure && !clause.hasColon ? add(.unknown, days: .week, scope: own) : ()
        }
        // `L-D 8-20 (verano)`
        let amended = rules[lastHours]
        rules.removeSubrange(lastHours)
        for rule in amended { add(rule.effect, days: rule.days, times: rule.times, scope: own, isTimetable: true) }
        lastHours = lastHours.lowerBound..<rules.count
    }

    /// A clause with something in it that was not understood makes the days that it may touch unknown.
    private mutating func readUnclear(_ clause: HoursClause) {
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
        for date in singles { rules.append(ScheduleRule(effect: .unknown, days: .week, dates: date, section: section)) }
        let days = HoursClause(selectors: selectors).days
        // `Último fin de semana del mes: sáb…; dom…` casts doubt on more than its own days.
        let isCondition = warns && clause.hasColon && clause.leadingWords > 0 && rules.isEmpty
        // Whatever a closure means, it opens nothing, unless it has exceptions or hours in it.
        let onlyCloses = clause.isClosed && clause.isCoherent && !clause.hasStrayTime && clause.exceptions.isEmpty
        let effect: ScheduleRule.Effect = onlyCloses ? .doubtful : .unknown
        if clause.isClosed, !days.isEmpty, !own.isEmpty {
            // `Cierra domingos y tres semanas en agosto`
            add(effect, days: days)
            add(effect, days: [.week, .holidays], scope: own)
        } else if !days.isEmpty || singles.isEmpty || !own.isEmpty {
            add(
                effect, days: days.isEmpty || isCondition ? [.week, .holidays] : days,
                scope: own.isEmpty ? heading : own)
        }
        lastHours = 0..<0
    }

    private mutating func add(
        _ effect: ScheduleRule.Effect, days: ScheduleRule.Days, times: [Range<Int>] = [], scope given: Scope? = nil,
        isTimetable: Bool = false
    ) {
        let scope = given ?? heading
        for dates in scope.dates.isEmpty ? [nil] : scope.dates.map(Optional.some) {
            rules.append(
                ScheduleRule(
                    effect: dates.map(scope.vague.contains) == true ? .unknown : effect, days: days, times: times,
                    dates: dates,
                    season: scope.season,
                    isTimetable: isTimetable && !scope.isEmpty, section: section))
        }
    }

    private static func singleDates(in selectors: [HoursClause.Selector]) -> [ScheduleRule.Dates] {
        selectors.compactMap { if case .dates(let dates) = $0.phrase, dates.isSingle { dates } else { nil } }
    }
}
