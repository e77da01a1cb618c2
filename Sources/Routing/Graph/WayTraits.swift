import StreetMap

/// What a stretch of way is, besides a street. The raw values are stored.
struct WayTraits: OptionSet, Hashable {
    static let stairs = WayTraits(rawValue: 1)
    /// Across an open area, or round its edge.
    static let square = WayTraits(rawValue: 2)
    /// On a bridge or in a tunnel, where no door opens.
    static let offStreet = WayTraits(rawValue: 4)
    static let underpass = WayTraits(rawValue: 8)
    static let buried = WayTraits(rawValue: 16)
    /// Its name is that of a square.
    static let plaza = WayTraits(rawValue: 32)

    let rawValue: UInt8

    /// How long a way in the open air is as good as so much of this.
    func cost(of length: Int) -> Int {
        if contains(.buried) { return length * 10 }
        return contains(.underpass) ? length + length / 4 : length
    }
}

extension WayTraits {
    init(_ surface: Walkways.Surface) {
        self = []
        if surface.isStairs { insert(.stairs) }
        if surface.level != 0 || surface.cover != .open { insert(.offStreet) }
        if surface.cover == .underpass { insert(.underpass) }
        if surface.cover == .buried { insert(.buried) }
    }
}
