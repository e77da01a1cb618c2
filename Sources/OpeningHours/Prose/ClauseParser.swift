/// Groups phrases into clauses:
///
///     clause = selectors effect [except selectors] | effect selectors
///     effect = hours (and hours)* | allDay | closed
///
/// A clause ends with its sentence, or where the next one's days begin.
struct ClauseParser {
    private var clauses: [HoursClause] = []
    private var current = HoursClause()
    private var previous = HoursPhrase.stop

    static func clauses(in phrases: [HoursPhrase]) -> [HoursClause] {
        var clauser = ClauseParser()
        for (index, phrase) in phrases.enumerated() {
            clauser.read(phrase, ahead: phrases[(index + 1)...].prefix(40).prefix { $0 != .stop })
            clauser.previous = phrase
        }
        clauser.end()
        return clauser.clauses
    }

    private mutating func end(startsSentence: Bool = false) {
        let isBracketed = current.isBracketed
        let wasEmpty = current.isEmpty
        if !wasEmpty { clauses.append(current) }
        current = HoursClause(
            isBracketed: isBracketed, startsSentence: startsSentence || (wasEmpty && current.startsSentence))
    }

    private mutating func read(_ phrase: HoursPhrase, ahead: ArraySlice<HoursPhrase>) {
        switch phrase {
        case .days, .dates, .vagueDates, .season:
            readSelector(phrase, ahead: ahead)
        case .dayPart(let part):
            readPart(part, ahead: ahead)
        case .since(let start):
            if current.hasEffect { current.hasStrayTime = true } else { current.since = start }
        case .until(let end):
            // In `de 20:00 a 24:00, viernes hasta las 2:00`, `viernes` has already started a new clause.
            if current.hasEffect { current.hasStrayTime = true } else { current.until = end }
        case .hours, .allDay:
            if current.isEffectFirst && !current.selectors.isEmpty && !current.isClosed { end() }
            if current.isClosed, !current.isEffectFirst, previous != .closed { end() }
            current.isEffectFirst = current.isEffectFirst || current.selectors.isEmpty
            if case .hours(let hours) = phrase { current.hours.append(hours) } else { current.isAllDay = true }
        case .closed:
            // `Cerrado por vacaciones` has two words that mean "closed".
            guard previous != .closed else { return }
            if current.hasEffect { end() }
            current.isEffectFirst = current.selectors.isEmpty
            current.isClosed = true
        case .except:
            // `…, excepto domingos de 10 a 14` is a statement of its own.
            if current.hasEffect, !current.isClosed, Self.leadsToEffect(ahead) {
                end()
            } else {
                current.isExcepting = true
            }
        case .word(let word):
            readWord(word, ahead: ahead)
        case .strayTime:
            current.hasStrayTime = true
        case .colon:
            current.hasColon = true
        case .openBracket:
            readOpenBracket(ahead: ahead)
        case .closeBracket:
            guard current.isBracketed else { return }
            end()
            current.isBracketed = false
        case .stop:
            readStop(ahead: ahead)
        case .and:
            break
        }
    }

    private mutating func readWord(_ word: String, ahead: ArraySlice<HoursPhrase>) {
        // `…20:00 h Restauración: …` starts the next section.
        let isFirstAfterEffect = current.hasEffect && current.words.count == current.leadingWords
        if isFirstAfterEffect, ahead.prefix(while: \.isWord).count < 4, ahead.drop(while: \.isWord).first == .colon {
            end(startsSentence: true)
        }
        if current.hasEffect, !current.isClosed, HoursLexicon.sideServices.contains(word) { end() }
        if current.selectors.isEmpty, !current.hasEffect, !current.hasStrayTime { current.leadingWords += 1 }
        current.words.append(word)
    }

    private mutating func readOpenBracket(ahead: ArraySlice<HoursPhrase>) {
        // `Cerrado domingos (noche)` is one statement.
        if current.isClosed, case .dayPart? = ahead.first { return }
        // Before the hours, brackets stay in the statement if they hold only dates or follow the days.
        let holdsOnlyDates = ahead.prefix { $0 != .closeBracket }.allSatisfy(\.isDateOrJoin)
        guard current.hasEffect || (current.selectors.isEmpty && !holdsOnlyDates) else { return }
        end()
        current.isBracketed = true
    }

    private mutating func readStop(ahead: ArraySlice<HoursPhrase>) {
        // `Cerrado:` or `Lunes a viernes:` on a line of its own continues on the next line.
        let isUnderstood = current.words.isEmpty && !current.hasStrayTime
        let awaitsDays = current.hasEffect && previous == .colon && current.selectors.isEmpty
        let awaitsEffect = !current.hasEffect && !current.days.isEmpty && Self.startsWithEffect(ahead)
        if isUnderstood, awaitsDays || awaitsEffect { return }
        end(startsSentence: true)
        current.isBracketed = false
    }

    private mutating func readPart(_ part: Range<Int>, ahead: ArraySlice<HoursPhrase>) {
        // `Domingo: noche cerrado` and `Domingo cerrado por la noche` both mean `Domingo noche cerrado`.
        let closes =
            current.hours.isEmpty && ahead.first?.isDays != true && (current.isClosed || ahead.first == .closed)
        if ahead.drop(while: { $0 == .colon }).first == .closed, !previous.isDays, !previous.isDates,
            current.selectors.isEmpty || !current.hours.isEmpty
        {
            if current.hasEffect { end() }
            current.lonePart = part
        } else if previous.isDays || previous.isDates || closes {
            let list = current.isExcepting ? \HoursClause.exceptions : \.selectors
            if let last = current[keyPath: list].indices.last { current[keyPath: list][last].part = part }
        } else if ahead.first?.isDays == true {
            if current.hasEffect, !current.isEffectFirst, !current.isExcepting { end() }
            current.leadingPart = part
        } else if !current.hours.isEmpty {
            // In `L-V mañanas de 10 a 14 y tardes de 17 a 20`, the parts of the day only label the shifts.
            for index in current.selectors.indices { current.selectors[index].part = nil }
        }
    }

    private mutating func readSelector(_ phrase: HoursPhrase, ahead: ArraySlice<HoursPhrase>) {
        let selector = HoursClause.Selector(
            phrase: phrase, isJoined: previous == .and, followsDays: previous.isDays,
            part: phrase.isDays ? current.leadingPart : nil)
        // In `Julio y agosto: cerrado domingos`, the days narrow the months.
        if previous == .closed, phrase.isDays, current.days.isEmpty, !Self.leadsToEffect(ahead) {
            current.isEffectFirst = true
        }
        if current.isExcepting, !(current.hasEffect && Self.leadsToEffect(ahead) && !current.exceptions.isEmpty) {
            return current.exceptions.append(selector)
        }
        let isComplete = current.hasEffect || (current.hasStrayTime && !current.selectors.isEmpty)
        // In `Cerrado lunes martes a domingo 10-20` the days that follow with no "and" have hours of their own.
        let startsNext =
            !current.selectors.isEmpty && !selector.isJoined && phrase.isDays && Self.leadsToEffect(ahead)
            && current.isClosed
        let takesOwnEffect =
            current.selectors.isEmpty && !current.isClosed && current.startsSentence && ahead.contains(.colon)
            && Self.leadsToEffect(ahead)
        if isComplete, !current.isEffectFirst || startsNext || takesOwnEffect { end() }
        current.selectors.append(selector)
    }

    /// Whether the phrases ahead reach some hours or a "closed" with only days and dates in between.
    private static func leadsToEffect(_ ahead: ArraySlice<HoursPhrase>) -> Bool {
        startsWithEffect(ahead.drop { $0.isDays || $0.isDateOrJoin })
    }

    private static func startsWithEffect(_ ahead: ArraySlice<HoursPhrase>) -> Bool {
        for phrase in ahead {
            switch phrase {
            case .hours, .allDay, .since, .until: return true
            case .closed: return !ahead.contains { $0.isDays }
            case .colon, .dayPart, .and: continue
            default: return false
            }
        }
        return false
    }
}

extension HoursPhrase {
    var isDays: Bool { if case .days = self { true } else { false } }
    var isDates: Bool { if case .dates = self { true } else { false } }
    fileprivate var isWord: Bool { if case .word = self { true } else { false } }

    fileprivate var isDateOrJoin: Bool {
        switch self {
        case .dates, .vagueDates, .season, .and: true
        default: false
        }
    }
}
