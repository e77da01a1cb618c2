/// What a search must know of a place without reading it.
struct Standing: OptionSet {
    static let shop = Standing(rawValue: 1)
    static let eatery = Standing(rawValue: 2)
    /// Only a point on the map.
    static let bare = Standing(rawValue: 4)
    static let bitCount: Int32 = 3

    let rawValue: Int32
}

extension Standing {
    init(of place: Place) {
        let trade = place.trade
        self = []
        if place.lists.contains(.shops) || trade == .shop { insert(.shop) }
        if trade == .eatery { insert(.eatery) }
        if place.isBare { insert(.bare) }
    }
}
