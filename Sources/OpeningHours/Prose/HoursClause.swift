/// One statement as it is written: which days it is about, and what it says of them.
struct HoursClause {
    /// Days, dates or a season.
    struct Selector {
        let phrase: HoursPhrase
        /// Whether an "and" or a comma stands before this selector.
        let isJoined: Bool
        /// Whether days stand right before this selector, as before `julio` in `domingos de julio`.
        let followsDays: Bool
        var part: Range<Int>?
    }

    var selectors: [Selector] = []
    /// The selectors that follow an "except".
    var exceptions: [Selector] = []
    var hours: [Range<Int>] = []
    var since: Int?
    var until: Int?
    var isAllDay = false
    var isClosed = false
    /// The words that were not understood. `leadingWords` counts those before anything that was understood.
    var words: [String] = []
    var leadingWords = 0
    var hasStrayTime = false
    var hasColon = false
    var isBracketed = false
    var startsSentence = true
    var isEffectFirst = false
    var isExcepting = false
    /// A part of the day that came before its days: `las noches de domingo`.
    var leadingPart: Range<Int>?
    /// A part of the day that came with no days at all: `tardes cerrado`.
    var lonePart: Range<Int>?

    var hasEffect: Bool { !hours.isEmpty || since != nil || until != nil || isAllDay || isClosed }
    var isEmpty: Bool { selectors.isEmpty && exceptions.isEmpty && !hasEffect && words.isEmpty && !hasStrayTime }

    /// Whether the parts of the clause fit together. They do not in `cerrado de 14 a 17`, in
    /// `de 13 a 16 y de 8,30 a 12`, which slips into the 12-hour clock, or in `de martes a domingo mediodía` with hours
    /// for dinner too.
    var isCoherent: Bool {
        guard !isClosed else { return hours.isEmpty && since == nil && until == nil }
        guard since == nil || (hours.isEmpty && since ?? 0 < Day.minutes) else { return false }
        let goesForward = zip(hours, hours.dropFirst()).allSatisfy { $0.lowerBound < $1.lowerBound }
        return goesForward && selectors.compactMap(\.part).allSatisfy { part in hours.allSatisfy(part.overlaps) }
    }

    var days: ScheduleRule.Days {
        selectors.reduce([]) { if case .days(let days) = $1.phrase { $0.union(days) } else { $0 } }
    }
}

/// The parts of the year that some rules hold for.
struct HoursScope {
    var dates: [ScheduleRule.Dates] = []
    var season: ScheduleRule.Season?
    /// The entries of `dates` that are only a guess, such as Christmas time.
    var vague: [ScheduleRule.Dates] = []

    var isEmpty: Bool { dates.isEmpty && season == nil }

    init(_ selectors: [HoursClause.Selector] = []) {
        for selector in selectors {
            switch selector.phrase {
            case .dates(let range) where !range.isSingle: dates.append(range)
            // In `Navidad (1 oct - 6 ene)` the dates say what the name means.
            case .vagueDates where selectors.last?.phrase.isDates == true && selectors.last?.isJoined == false:
                break
            case .vagueDates(let range): (dates, vague) = (dates + [range], vague + [range])
            case .season(let named): season = named
            default: break
            }
        }
        if !dates.isEmpty { season = nil }
    }
}
