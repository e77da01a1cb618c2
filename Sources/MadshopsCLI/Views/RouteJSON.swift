import Routing
import ShopsCore
import StreetMap

/// Routes for other programs. Keys may be added, never changed.
struct RouteJSON: Encodable {
    private struct Step: Encodable {
        let text: String
        @Nullable var street: String?
        let distanceM: Int
    }

    private struct WalkLeg: Encodable {
        let mode = "walk"
        let distanceM, minutes: Int
        let geometry: [[Double]]
        let steps: [Step]
        @Nullable var doorSide: String?
    }

    private struct MetroLeg: Encodable {
        let mode = "metro"
        let line, from, to, towards: String
        let stops, minutes, waitMinutes: Int
        let stepFree: Bool
    }

    let distanceM, minutes, stairs: Int
    let estimated: Bool
    let legs: [MergedObject]

    init(_ route: Route, words: Words) {
        distanceM = route.metres
        minutes = route.minutes
        stairs = route.stairs
        estimated = route.isEstimated
        legs = route.legs.map { MergedObject(Self.json(of: $0, words: words)) }
    }

    private static func json(of leg: Route.Leg, words: Words) -> any Encodable {
        switch leg {
        case .walk(let walk):
            WalkLeg(
                distanceM: walk.metres, minutes: walk.minutes,
                geometry: walk.line.map(\.coordinate.geoJSONPosition),
                steps: walk.steps.map { Step(text: words.text(of: $0), street: $0.street, distanceM: $0.metres) },
                doorSide: walk.doorSide?.rawValue)
        case .ride(let ride):
            MetroLeg(
                line: ride.line, from: ride.from.name, to: ride.to.name, towards: ride.towards, stops: ride.stops,
                minutes: leg.minutes, waitMinutes: ride.wait, stepFree: ride.from.isStepFree && ride.to.isStepFree)
        }
    }
}
