/// Turns an opening-hours text into rules. The text becomes tokens, then phrases, then clauses, and this type works out
/// what each clause means in its context.
struct HoursParser {
    typealias Scope = HoursScope

    private static let mostClauses = 100

    var rules: [ScheduleRule] = []
    /// The season whose timetable is being given.
    var heading: Scope = Scope()
    var section: Int = 0
    /// Whether the hours being given are those of a box office, a kitchen or the like.
    private var isSideService = false
    /// Whether that service is an activity inside the place, such as its kitchen, which shows that the place is open.
    private var isIndoorActivity = false
    /// The indices in `rules` of the rules that the last statement of hours made.
    var lastHours: Range<Int> = 0..<0
    var lastWasClosure: Bool = false
    /// The days to assume for hours that name a season but no days.
    var usualDays: ScheduleRule.Days?

    static func rules(in tokens: [HoursToken], isCutOff: Bool = false) -> [ScheduleRule] {
        var clauses = ClauseParser.clauses(in: PhraseParser.phrases(in: tokens))
        guard clauses.count <= mostClauses, tokens.count <= 20 * mostClauses else { return [] }
        let isCutOff = isCutOff || tokens.last == .to
        // The last statement may have lost its second shift, or the end of a number.
        if isCutOff, clauses.last?.isClosed == false { clauses.removeLast() }

        var parser = HoursParser()
        parser.usualDays = usualDays(in: clauses)
        var outer: HoursParser?
        for clause in clauses {
            // A heading inside brackets applies only until they close.
            if clause.isBracketed, outer == nil { outer = parser }
            if !clause.isBracketed, let before = outer {
                parser.restoreHeadings(of: before)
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
        return withRestOfYear(parser.rules) + doubtOfLostDash(in: parser.rules)
    }

    /// Returns the days that are named without hours, as in `Abierto todos los días`, or else the whole week. Returns
    /// nil if any hours name their own days.
    private static func usualDays(in clauses: [HoursClause]) -> ScheduleRule.Days? {
        let withDays = clauses.filter { !$0.isClosed && !$0.days.isEmpty }
        guard !withDays.contains(where: { $0.hasEffect || $0.hasStrayTime }) else { return nil }
        return withDays.isEmpty ? .week : withDays.reduce([]) { $0.union($1.days) }
    }

    /// `Lun, dom: 7-23` is more likely a slip for the whole week than a place that opens on those two days.
    private static func doubtOfLostDash(in rules: [ScheduleRule]) -> [ScheduleRule] {
        let open = ScheduleRule.Days(rules.filter { $0.effect == .open }.map(\.days))
        let ends = ScheduleRule.Days(Weekdays(from: .sunday, through: .monday))
        return open.intersection(.week) == ends ? [ScheduleRule(effect: .unknownIfUnlisted, days: .week)] : []
    }

    /// When the other hours all have dates, an undated winter (or `resto del año`) means the rest of the year.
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

    private mutating func restoreHeadings(of earlier: HoursParser) {
        heading = earlier.heading
        section = earlier.section
        isSideService = earlier.isSideService
        isIndoorActivity = earlier.isIndoorActivity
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

    /// Takes the words before a colon, or before the days, as the name of what the next hours are for. Returns true
    /// when the heading was the whole clause, or names a side service.
    private mutating func takeHeading(from clause: inout HoursClause) -> Bool {
        let lead = clause.words.prefix(clause.leadingWords)
        let isAlone =
            lead.count == clause.words.count && clause.selectors.isEmpty && !clause.hasEffect && !clause.hasStrayTime
        if lead.contains(where: HoursLexicon.sideServices.contains) {
            isIndoorActivity = lead.contains(where: HoursLexicon.indoorActivities.contains)
            // Without a colon the words are only a remark, and the hours that follow are the place's own again.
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

    /// A place is open while its kitchen or its concerts are on. The hours of a box office say nothing about it.
    private mutating func readSideService(_ clause: HoursClause) {
        guard isIndoorActivity, !clause.hours.isEmpty, !clause.days.isEmpty, clause.isCoherent, !clause.hasStrayTime,
            !clause.isClosed,
            clause.words.count == clause.leadingWords, clause.exceptions.isEmpty,
            clause.selectors.allSatisfy(\.phrase.isDays),
            !clause.words.contains(where: HoursLexicon.warnings.contains), !clause.words.contains("terraza"),
            clause.hours[0].lowerBound >= 240
        else { return }
        add(.alsoOpen, days: clause.days, times: clause.hours)
    }

    mutating func add(
        _ effect: ScheduleRule.Effect, days: ScheduleRule.Days, times: [Range<Int>] = [], scope given: Scope? = nil,
        isTimetable: Bool = false
    ) {
        let scope = given ?? heading
        for dates in scope.dates.isEmpty ? [nil] : scope.dates.map(Optional.some) {
            rules.append(
                ScheduleRule(
                    effect: effect, days: days, times: times, dates: dates, season: scope.season,
                    isTimetable: isTimetable && !scope.isEmpty, hasVagueDates: dates.map(scope.vague.contains) == true,
                    section: section))
        }
    }

    /// Adds a rule for each single date among the selectors, such as `25 de diciembre`.
    mutating func add(
        _ effect: ScheduleRule.Effect, times: [Range<Int>] = [], onDatesIn selectors: [HoursClause.Selector]
    ) {
        for date in Self.singleDates(in: selectors) {
            rules.append(ScheduleRule(effect: effect, days: .week, times: times, dates: date, section: section))
        }
    }

    static func singleDates(in selectors: [HoursClause.Selector]) -> [ScheduleRule.Dates] {
        selectors.compactMap { if case .dates(let dates) = $0.phrase, dates.isSingle { dates } else { nil } }
    }
}
