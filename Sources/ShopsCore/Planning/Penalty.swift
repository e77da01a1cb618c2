import OpeningHours
import Routing

/// The minutes that are added to a plan's end time when plans are compared.
enum Penalty {
    /// The penalty for a general shop or a chain that always has the thing, as a department store has socks.
    static let staple = 6
    /// The penalty for any other shop that does not specialise in the thing.
    static let sideline = 16
    /// The penalty for a shop whose address and position disagree.
    static let doubtfulPosition = 45
    /// The penalty for a guess is more than any detour, so that a likely shop is taken only when no sure one fits.
    static let guess = 2 * Day.minutes

    /// The penalty for a restaurant that another day's meal has.
    static let sameRestaurant = Day.minutes / 2
    /// Added to a booked visit once for each visit named before it, so that of two that clash the first is kept.
    static let laterBooking = Day.minutes
    /// The penalties for leaving the day, and the shop, that a saved plan chose. A new day is the lesser change.
    static let otherDay = 2 * guess
    static let otherShop = 2 * otherDay

    /// Counts each minute of travel a second time, so that spare time before lunch is not spent crossing the city. The
    /// penalty for a ride's fare and stairs counts twice as well.
    static func adding(to leg: TourProblem.Leg) -> TourProblem.Leg {
        TourProblem.Leg(time: leg.time, length: leg.length, penalty: leg.time + 2 * leg.penalty)
    }

    static func trade(of match: Match) -> Int {
        match.isSpecialist ? 0 : match.isStaple ? staple : sideline
    }

    /// A shop with no listed hours is a good bet on a working day, and a poor one on a Sunday or a holiday.
    static func unknownHours(on day: Day) -> Int {
        day.weekday == .sunday || Holiday(day) == .yes ? 90 : 8
    }
}
