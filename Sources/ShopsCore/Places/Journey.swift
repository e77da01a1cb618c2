import Foundation
import OpeningHours
import Routing
import StreetMap

/// The way from one position to another.
public struct Journey: Equatable, Sendable {
    /// The distance walked, door to door.
    public let metres: Int
    public let minutes: Int
    /// The named streets that are walked along, in order.
    public let streets: [String]
    /// The metro lines that are ridden, in order. A walk has none.
    public let metroLines: [String]
    /// Whether part of the journey is a straight line, because the map has no streets there.
    public let isEstimated: Bool

    init(_ route: Route) {
        metres = route.metres
        minutes = route.minutes
        streets = route.walks.flatMap(\.steps).filter { !$0.staysOnStreet }.compactMap(\.street)
        metroLines = route.rides.map(\.line)
        isEstimated = route.isEstimated
    }
}

extension Guide {
    /// Returns the way on foot, or by metro when trains are running and that saves ten minutes.
    public func route(from start: Coordinate, to end: Coordinate, leaving date: Date = Date()) throws -> Journey {
        Journey(try router().directions(from: Door(start), to: Door(end), leaving: Moment(date).minute).route)
    }
}

/// A walk estimated from the straight line between its ends.
package struct StraightWalk: Equatable, Sendable {
    private static let longestWalk = 6_000.0

    /// The distance as the crow flies.
    package let metres: Double
    private let pace: Pace

    package init(from origin: Coordinate, to destination: Coordinate, pace: Pace) {
        self.pace = pace
        metres = origin.distance(to: destination)
    }

    /// The walking time, or nil when the distance is too far for anyone to walk.
    package var minutes: Int? {
        guard metres <= Self.longestWalk else { return nil }
        return max(1, Int((metres * Walk.usualDetour / pace.metresPerMinute).rounded()))
    }
}

extension Guide {
    private static let farthestMetro = 1_500.0
    private static let farthestStepFreeMetro = 3_000.0

    package func router(for mobility: Mobility = Mobility()) -> Router {
        Router(graph: WalkGraphDAO(database: database).graph, mobility: mobility)
    }

    package func nearestStepFreeMetro(to coordinate: Coordinate) throws -> MetroNetwork.Station? {
        let stations = try StationDAO(database: database).stations(near: coordinate, within: Self.farthestStepFreeMetro)
        return stations.first(where: \.isStepFree)
    }

    /// Returns the nearest station within walking distance, as the map names it. If the map has none, the station comes
    /// from the metro network.
    package func nearestMetro(to coordinate: Coordinate) throws -> MetroNetwork.Station? {
        let known = try StationDAO(database: database).stations(
            near: coordinate, within: Self.farthestMetro + MetroNetwork.stationSpan)
        let nearest = known.first { $0.coordinate.distance(to: coordinate) <= Self.farthestMetro }
        guard let mapped = try GazetteerDAO(database: database).nearestMetro(to: coordinate, within: Self.farthestMetro)
        else { return nearest }

        // A station may have been renamed, so one of the same position will do if none has the same name.
        let beside = known.filter { $0.coordinate.distance(to: mapped.coordinate) <= MetroNetwork.stationSpan }
        let same =
            known.first { $0.name == mapped.name }
            ?? beside.min {
                $0.coordinate.distance(to: mapped.coordinate) < $1.coordinate.distance(to: mapped.coordinate)
            }
        return MetroNetwork.Station(
            name: mapped.name, coordinate: mapped.coordinate, lines: same?.lines ?? [],
            isStepFree: same?.isStepFree ?? false)
    }
}
