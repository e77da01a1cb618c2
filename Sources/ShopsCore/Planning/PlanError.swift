/// Why no day could be planned at all.
@nonexhaustive
public enum PlanError: Error, Equatable {
    /// How many places and needs were asked for.
    case tooManyWishes(Int)
    /// In minutes from midnight.
    case endsBeforeStart(start: Int, end: Int)
}
