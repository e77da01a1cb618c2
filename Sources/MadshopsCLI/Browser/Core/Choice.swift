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
    /// A yes to a question.
    case confirmed
}
