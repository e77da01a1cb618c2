import Platform

/// Reads a sight's text for the hours at which one can turn up and get into the sight itself.
///
/// It picks the main section, takes the remarks out of it, and leaves the rest to `HoursParser`.
struct SightHours {
    private static let mostBytes = 10_000
    private static let longestBareBooking = 3
    /// The hours in which a visit by arrangement, or an event, might take place.
    private static let daytime = (8 * 60)..<(23 * 60)

    private var statements: [HoursToken] = []
    private var hasStatedHours = false
    private var amendments: [ScheduleRule] = []
    /// Whether the sight is shut until further notice, or the text gives the hours of some past year.
    private var isOutdated = false

    var rules: [ScheduleRule] {
        guard !isOutdated else { return [] }
        let stated = HoursParser.rules(in: statements)
        return stated + Self.weekendGaps(in: stated) + amendments
    }

    init(_ text: String, name: String) {
        guard text.utf8.count <= Self.mostBytes else { return }
        let sections = SightSection.sections(in: text)
        let ranks = sections.map { $0.rank(inSight: name.foldedWords) }
        if let tours = SightTours.hours(in: sections) {
            statements = tours
            add(.doubtful)
            return
        }
        let candidates = sections.indices.filter { sections[$0].hasHours && ranks[$0] <= .main }
        let main = candidates.min { ranks[$0] < ranks[$1] } ?? 0

        if candidates.isEmpty, let wayIn = SightSection.wayIn(among: sections) {
            admit(through: wayIn)
            return
        }

        isOutdated = sections[main].heading.hasYear
        if sections[main].heading.has(SightLexicon.booking) { add(.doubtful) }
        for (index, section) in sections.enumerated() {
            if index == 0 || index == main {
                for line in section.lines { read(line) }
            } else {
                for line in section.lines { readElsewhere(line, isAfterMain: index > main) }
                let isAnotherRoom = ranks[main] != .unheaded || section.heading.has(SightLexicon.booking)
                if ranks[index] != .side, isAnotherRoom {
                    allow(section.lines.flatMap { $0.withoutBrackets() + [.stop] })
                }
            }
        }
    }

    private mutating func read(_ written: [HoursToken]) {
        let line = SightRemarks.withPlainClosure(written)
        // The rest of a line that starts with `Visitas guiadas:` is all about the tours.
        let lead = Array(line.prefix { $0 != .colon })
        guard !(line.contains(.colon) && lead.days.isEmpty && !lead.hasTime && isAboutAnotherPart(lead)) else {
            return readElsewhere(line, isAfterMain: false)
        }
        for sentence in line.sentences {
            doubtExceptedFeasts(in: sentence)
            readSentence(SightRemarks.withoutSideNotes(sentence))
        }
    }

    /// Even a sentence that gives no hours may name a day off: `Abre todo el año, excepto Navidad y Año Nuevo`.
    private mutating func doubtExceptedFeasts(in sentence: [HoursToken]) {
        guard !sentence.contains(.closed) else { return }
        for case .feast(let dates) in sentence.drop(while: { $0 != .except }) {
            amendments.append(ScheduleRule(effect: .doubtful, days: .week, dates: dates))
        }
    }

    private mutating func readSentence(_ sentence: [HoursToken]) {
        let bare = sentence.withoutBrackets()
        if SightRemarks.isMonthly(bare) { return readMonthly(bare) }
        if SightRemarks.asksForBooking(sentence) { return readBooking(sentence) }
        if SightRemarks.tellsOfOtherTimes(bare) { return add(.mayOpen, times: [Self.daytime]) }
        guard SightRemarks.closesSight(bare) || !(isAboutAnotherPart(bare) || SightRemarks.isRemark(bare)) else {
            return
        }
        if bare.contains(.closed), bare.has(SightLexicon.indefinite) { isOutdated = true }
        if bare.hasHours, bare.hasYear, bare.hasDates, !bare.days.isEmpty { isOutdated = true }
        state(SightRemarks.withoutOwnName(sentence))
    }

    /// Reads a line about another part of the sight, since a closure or special day there may apply to the whole.
    private mutating func readElsewhere(_ written: [HoursToken], isAfterMain: Bool) {
        let line = SightRemarks.withPlainClosure(written)
        if SightRemarks.isMonthly(line) { return addMonthly(line) }
        guard isAfterMain else { return }
        let rules = HoursParser.rules(in: line.withoutBrackets())
        if line.first == .closed {
            doubt(rules.filter { $0.effect != .unknownIfUnlisted && !line.has(SightLexicon.indefinite) })
        } else {
            amendments += rules.filter { $0.dates?.isSingle == true }.map { rule in
                ScheduleRule(effect: rule.effect == .closed ? .closed : .unknown, days: rule.days, dates: rule.dates)
            }
        }
    }

    private mutating func readBooking(_ sentence: [HoursToken]) {
        let remark = SightRemarks.remark(in: sentence)
        let isAlternative = sentence.first == .and || Array(remark.prefix(4)).has(SightLexicon.otherTimes)
        guard sentence.hasHours, !isAboutAnotherPart(sentence.withoutBrackets()) else {
            return readBookingWithNoHours(sentence, isAlternative: isAlternative)
        }
        let hours = Array(sentence.dropLast(remark.count))
        state(hours)
        if isAlternative {
            add(.mayOpen, times: [Self.daytime])
        } else if remark.contains(where: \.isDayPart) {
            add(.mayOpen, days: SightRemarks.days(in: hours), times: [Self.daytime])
        } else if !remark.has(SightLexicon.side) {
            doubt(HoursParser.rules(in: hours).filter { $0.effect == .open })
        }
    }

    private mutating func readBookingWithNoHours(_ sentence: [HoursToken], isAlternative: Bool) {
        guard !isAlternative else { return add(.mayOpen, times: [Self.daytime]) }
        // Once the hours are given, a booking for groups or tours changes nothing in them.
        guard !(isAboutAnotherPart(sentence) && hasStatedHours) else { return }
        guard sentence.days.isEmpty else {
            let days = sentence[0].isDayPart ? .week : SightRemarks.days(in: sentence)
            return add(.mayOpen, days: days, times: [Self.daytime])
        }
        add(.doubtful)
        // `Con cita previa` alone, after the hours, may also mean that visits can be booked at other times.
        if hasStatedHours, sentence.words.count <= Self.longestBareBooking { add(.mayOpen, times: [Self.daytime]) }
    }

    /// `Primer domingo de cada mes` is read as "possibly open on any Sunday".
    private mutating func readMonthly(_ sentence: [HoursToken]) {
        guard !hasStatedHours, !sentence.contains(.closed) else {
            if sentence.contains(.closed) { state(sentence) } else { addMonthly(sentence) }
            return
        }
        state(sentence.filter { !$0.isWord && $0 != .and })
        add(.doubtful)
    }

    private mutating func addMonthly(_ line: [HoursToken]) {
        guard !line.has(SightLexicon.side), !line.contains(.closed) else { return }
        add(.mayOpen, days: SightRemarks.days(in: line), times: [Self.daytime])
    }

    /// Queues a sentence for `HoursParser`, without words that only lead up to the days, as in `Se realizan los lunes`.
    private mutating func state(_ sentence: [HoursToken]) {
        let lead = Array(sentence.prefix { $0.isWord })
        let leadsToHours = sentence.hasHours && !sentence.contains(.closed)
        let isPlain = leadsToHours && (sentence.days.isEmpty || !lead.has(SightLexicon.conditions))
        if leadsToHours, !isPlain { add(.doubtful) }
        if sentence.hasHours {
            hasStatedHours = true
            // If unknown words follow the hours, the sight may be open on those days, whatever the parser decides.
            if sentence.dropFirst(lead.count).contains(where: \.isWord) {
                add(.mayOpen, days: SightRemarks.days(in: sentence), times: [Self.daytime])
            }
        }
        statements += sentence.dropFirst(isPlain ? lead.count : 0) + [.stop]
    }

    /// Takes the sight to be open while its shop or one of its gates is open. Other times stay unknown.
    private mutating func admit(through section: SightSection) {
        let lines = section.lines.map { $0.withoutBrackets() }.filter { $0.words.isEmpty }
        let stated = HoursParser.rules(in: lines.flatMap { $0 + [.stop] })
        amendments = stated.filter { $0.effect == .open }
        add(.mayOpen)
    }

    /// Marks the sight as possibly open during the hours of another of its rooms.
    private mutating func allow(_ tokens: [HoursToken]) {
        amendments += HoursParser.rules(in: tokens).filter { $0.effect == .open }.map { rule in
            ScheduleRule(effect: .mayOpen, days: rule.days, times: rule.times, dates: rule.dates)
        }
    }

    private mutating func doubt(_ rules: [ScheduleRule]) {
        amendments += rules.map { rule in
            ScheduleRule(effect: .doubtful, days: rule.days, times: rule.times, dates: rule.dates)
        }
    }

    private mutating func add(_ effect: ScheduleRule.Effect, days: ScheduleRule.Days = .week, times: [Range<Int>] = [])
    {
        amendments.append(ScheduleRule(effect: effect, days: days, times: times))
    }

    /// If a sight opens on holidays, a missing Saturday or Sunday is more likely an omission than a closure.
    private static func weekendGaps(in rules: [ScheduleRule]) -> [ScheduleRule] {
        let onHolidays = rules.filter { $0.effect == .open && $0.days.contains(.holidays) }
        guard !onHolidays.isEmpty else { return [] }
        let saturday = ScheduleRule.Days(Weekdays(.saturday))
        let sunday = ScheduleRule.Days(Weekdays(.sunday))
        let named = ScheduleRule.Days(rules.filter { $0.dates?.isSingle != true }.map(\.days))
        guard named.contains(saturday), !named.contains(sunday) else {
            return [ScheduleRule(effect: .unknownIfUnlisted, days: [saturday, sunday])]
        }
        // When Saturday is named and Sunday is not, `festivos` may include Sundays, as in most churches' hours.
        return [ScheduleRule(effect: .mayOpen, days: sunday, times: onHolidays.flatMap(\.times))]
    }

    private func isAboutAnotherPart(_ tokens: [HoursToken]) -> Bool {
        let isAnnex = hasStatedHours && tokens.has(SightLexicon.annexes)
        return isAnnex || tokens.has(SightLexicon.side)
    }
}
