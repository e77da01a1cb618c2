/// Why no day could be planned at all.
@nonexhaustive
public enum PlanError: Error, Equatable {
    case tooManyWishes(Int)
    /// In minutes from midnight.
    case endsBeforeStart(start: Int, end: Int)
}
