/// How surely a place has a thing.
@nonexhaustive
public enum StockVerdict: String, Sendable {
    /// Every shop of its kind or chain has the thing, or its own description offers it.
    case sure
    /// Shops of its kind often have the thing.
    case likely

    /// Returns nil for a place that only mentions the thing, and when no goods were sought.
    package init?(of row: PlaceRow, isForGoods: Bool) {
        switch row.fit {
        case .sure where isForGoods: self = .sure
        case .likely where isForGoods: self = .likely
        default: return nil
        }
    }
}

/// A place that has something that was asked for.
public struct Seller: Equatable, Sendable {
    public let place: Place
    public let stock: StockVerdict
}
