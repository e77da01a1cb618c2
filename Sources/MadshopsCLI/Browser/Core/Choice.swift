import OpeningHours
import ShopsCore

/// What a screen hands back as it closes. Nil inside a case is "any", or "as usual".
enum Choice: Equatable {
    case place(key: Int)
    case category(Category?)
    case days(ClosedRange<Day>?)
    /// Where distances and routes start. Nil is the saved location.
    case origin(Lookup.Spot?)
    case location(Lookup.Spot?)
    case needs([String])
    case stay(minutes: Int?)
    case start(minute: Int?)
    /// The part of a place that is to be corrected. Nil takes the corrections back.
    case correction(PlacePart?)
    /// Where a place really is.
    case position(Coordinate)
    /// A yes to a question.
    case confirmed
}
