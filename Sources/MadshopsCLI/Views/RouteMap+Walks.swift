import Routing
import ShopsCore
import StreetMap

extension RouteMap {
    /// In metres: a shorter walk to or from a station needs no map.
    private static let shortestMappedWalk = 80

    /// One for each walk, since a map of a whole journey by metro is too small to walk by.
    static func ofWalks(
        in route: Route, from: Coordinate, to: Coordinate, style: MapStyle, words: Words
    ) -> [RouteMap] {
        func map(_ walk: Walk, signs: [Sign], firstStep: Int) -> RouteMap {
            RouteMap(words: words, style: style, walks: [walk], signs: signs, firstStep: firstStep)
        }
        func sign(_ station: MetroNetwork.Station) -> Sign {
            Sign(text: "(M)", coordinate: station.coordinate, meaning: station.name)
        }
        let start = Sign(text: "(A)", coordinate: from, ink: .user)
        let end = Sign(text: "(B)", coordinate: to)
        guard let first = route.rides.first, let last = route.rides.last else {
            return route.walks.map { map($0, signs: [start, end], firstStep: 1) }
        }
        let stepsBefore = (route.firstWalk?.steps.count ?? 0) + route.rides.count
        let both = [
            route.firstWalk.map { map($0, signs: [start, sign(first.from)], firstStep: 1) },
            route.lastWalk.map { map($0, signs: [end, sign(last.to)], firstStep: stepsBefore + 1) },
        ]
        return both.compactMap(\.self).filter {
            $0.walks[0].metres >= shortestMappedWalk && !$0.walks[0].streets.isEmpty
        }
    }
}
