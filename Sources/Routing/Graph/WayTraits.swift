import StreetMap

/// What a stretch of way is, besides a street. The raw values are stored.
struct WayTraits: OptionSet, Hashable {
    static let stairs = WayTraits(rawValue: 1)
    /// Across an open area, or round its edge.
    static let square = WayTraits(rawValue: 2)
    /// On a bridge or in a tunnel, where no door opens.
    static let offStreet = WayTraits(rawValue: 4)
    /// To be taken only when the way above ground is far longer.
    static let buried = WayTraits(rawValue: 8)

    let rawValue: UInt8
}

extension WayTraits {
    init(_ surface: Walkways.Surface) {
        self = []
        if surface.isStairs { insert(.stairs) }
        if surface.level != 0 || surface.isBuried { insert(.offStreet) }
        if surface.isBuried { insert(.buried) }
    }
}
