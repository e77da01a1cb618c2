import StreetMap

/// A walking graph while it is being built.
struct Network {
    /// A straight stretch that can be walked both ways.
    struct Link {
        let from: Int
        let to: Int
        var traits: WayTraits
        /// The area that it runs round or across, by its place in the map's.
        var area: Int?
    }

    var points: [MapPoint] = []
    var links: [Link] = []

    func segment(of link: Link) -> Segment {
        Segment(start: points[link.from], end: points[link.to])
    }
}
