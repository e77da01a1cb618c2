/// The parts of the year that some rules hold for.
struct HoursScope {
    var dates: [ScheduleRule.Dates] = []
    var season: ScheduleRule.Season?
    /// Those of its dates that are only a guess, so that nothing can be said of them.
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
