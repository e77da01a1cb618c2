/// One statement as it is written: which days it is about, and what it says of them.
struct HoursClause {
    /// Days, dates or a season.
    struct Selector {
        let phrase: HoursPhrase
        /// Whether an "and" or a comma stands before it.
        let isJoined: Bool
        var part: Range<Int>?
    }

    var selectors: [Selector] = []
    /// What follows an "except".
    var exceptions: [Selector] = []
    var hours: [Range<Int>] = []
    var isAllDay = false
    var isClosed = false
    /// The words that were not understood, and how many of them came before anything that was.
    var words: [String] = []
    var leadingWords = 0
    var hasStrayTime = false
    var hasColon = false
    var isBracketed = false
    var startsSentence = true
    var isEffectFirst = false
    var isExcepting = false

    var hasEffect: Bool { !hours.isEmpty || isAllDay || isClosed }
    var isEmpty: Bool { selectors.isEmpty && exceptions.isEmpty && !hasEffect && words.isEmpty && !hasStrayTime }

    var days: ScheduleRule.Days {
        selectors.reduce([]) { if case .days(let days) = $1.phrase { $0.union(days) } else { $0 } }
    }
}

/// Groups phrases into clauses:
///
///     clause = selectors effect [except selectors] | effect selectors
///     effect = hours (and hours)* | allDay | closed
///
/// A clause ends with its sentence, or where the next one's days begin.
struct HoursClauser {
    private var clauses: [HoursClause] = []
    private var current = HoursClause()
    private var previous = HoursPhrase.stop

    static func clauses(in phrases: [HoursPhrase]) -> [HoursClause] {
        var clauser = HoursClauser()
        for (index, phrase) in phrases.enumerated() {
            clauser.read(phrase, ahead: phrases[(index + 1)...].prefix(40).prefix { $0 != .stop })
            clauser.previous = phrase
        }
        clauser.end()
        return clauser.clauses
    }

    private mutating func end(startsSentence: Bool = false) {
        let (isBracketed, wasEmpty) = (current.isBracketed, current.isEmpty)
        if !wasEmpty { clauses.append(current) }
        current = HoursClause(
            isBracketed: isBracketed, startsSentence: startsSentence || (wasEmpty && current.startsSentence))
    }

    private mutating func read(_ phrase: HoursPhrase, ahead: ArraySlice<HoursPhrase>) {
        switch phrase {
        case .days, .dates, .vagueDates, .season:
            readSelector(phrase, ahead: ahead)
        case .dayPart(let part):
            if !current.selectors.isEmpty, current.hours.isEmpty {
                current.selectors[current.selectors.count - 1].part = part
            }
        case .hours, .allDay:
            if current.isEffectFirst && !current.selectors.isEmpty && !current.isClosed { end() }
            if current.isClosed, !current.isEffectFirst, previous != .closed { end() }
            current.isEffectFirst = current.isEffectFirst || current.selectors.isEmpty
            if case .hours(let hours) = phrase { current.hours.append(hours) } else { current.isAllDay = true }
        case .closed:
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
            // `…20:00 h Restauración: …` starts the next section.
            if current.hasEffect, current.words.count == current.leadingWords, ahead.prefix(while: \.isWord).count < 4,
                ahead.drop(while: \.isWord).first == .colon
            {
                end(startsSentence: true)
            }
            if current.selectors.isEmpty, !current.hasEffect, !current.hasStrayTime { current.leadingWords += 1 }
            current.words.append(word)
        case .strayTime:
            current.hasStrayTime = true
        case .colon:
            current.hasColon = true
        case .openBracket, .closeBracket:
            // Dates in brackets before the hours are part of the same statement.
            let isInside =
                phrase == .openBracket
                ? ahead.prefix { $0 != .closeBracket }.allSatisfy(\.isDateOrJoin) : !current.isBracketed
            guard !isInside || (phrase == .openBracket && current.hasEffect) else { return }
            if current.hasEffect || phrase == .closeBracket || current.selectors.isEmpty {
                end()
                current.isBracketed = phrase == .openBracket
            }
        case .stop:
            // `Cerrado:` or `Lunes a viernes:` on a line of its own goes on in the next.
            let isWaiting =
                current.words.isEmpty && !current.hasStrayTime
                && (current.hasEffect ? previous == .colon && current.selectors.isEmpty : !current.days.isEmpty)
            guard !isWaiting || (!current.hasEffect && !Self.startsWithEffect(ahead)) else { return }
            current.isBracketed = current.isBracketed && !current.isEmpty
            end(startsSentence: true)
            current.isBracketed = false
        case .and:
            break
        }
    }

    private mutating func readSelector(_ phrase: HoursPhrase, ahead: ArraySlice<HoursPhrase>) {
        let selector = HoursClause.Selector(phrase: phrase, isJoined: previous == .and)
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

    /// Whether only more days stand between here and some hours or a "closed".
    private static func leadsToEffect(_ ahead: ArraySlice<HoursPhrase>) -> Bool {
        startsWithEffect(ahead.drop { $0.isDays || $0.isDateOrJoin })
    }

    private static func startsWithEffect(_ ahead: ArraySlice<HoursPhrase>) -> Bool {
        for phrase in ahead {
            switch phrase {
            case .hours, .allDay: return true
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
    fileprivate var isWord: Bool { if case .word = self { true } else { false } }

    fileprivate var isDateOrJoin: Bool {
        switch self {
        case .dates, .vagueDates, .season, .and: true
        default: false
        }
    }
}
