import OpeningHours
import Routing

/// What counts against a plan, in minutes, beside the time at which it ends. `docs/plans.md` has the same table.
enum Penalty {
    /// For a general shop or a chain that always has the thing, as a department store has socks.
    static let staple = 6
    /// For any other shop whose own trade it is not.
    static let sideline = 16
    /// Longer than any detour, so that a likely shop is taken only when no sure one fits.
    static let guess = 2 * Day.minutes

    /// Each minute on the way counts once more, so that time to spare before lunch is not spent crossing the city. What
    /// a ride's fare and stairs are worth counts twice as well.
    static func travel(_ leg: TourProblem.Leg) -> Int {
        leg.time + 2 * leg.penalty
    }

    static func trade(of match: Match) -> Int {
        match.isSpecialist ? 0 : match.isStaple ? staple : sideline
    }

    /// A shop with no listed hours is a good bet on a working day, and a poor one on a Sunday or a holiday.
    static func unknownHours(on day: Day) -> Int {
        day.weekday == .sunday || Holiday(day) == .yes ? 90 : 8
    }
}
