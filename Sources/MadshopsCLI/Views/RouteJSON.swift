import Routing
import ShopsCore
import StreetMap

/// Routes for other programs. Keys may be added, never changed.
enum RouteJSON {
    static func object(_ route: Route, words: Words, adding more: [(String, JSON)] = []) -> JSON {
        let legs = route.legs.map { leg in
            switch leg {
            case .walk(let walk): object(walk, words: words)
            case .ride(let ride): object(ride)
            }
        }
        let totals: [(String, JSON)] = [
            ("distance_m", JSON(route.metres)), ("minutes", JSON(route.minutes)),
            ("estimated", JSON(route.isEstimated)),
        ]
        return .object(totals + more + [("legs", .array(legs))])
    }

    private static func object(_ walk: Walk, words: Words) -> JSON {
        let steps = walk.steps.map { step in
            JSON.object([
                ("text", JSON(words.text(of: step))), ("street", JSON(step.street)), ("distance_m", JSON(step.metres)),
            ])
        }
        return .object([
            ("mode", JSON("walk")), ("distance_m", JSON(walk.metres)), ("minutes", JSON(walk.minutes)),
            ("geometry", .array(walk.line.map(position))), ("steps", .array(steps)),
            ("door_side", JSON(walk.doorSide?.rawValue)),
        ])
    }

    private static func object(_ ride: Ride) -> JSON {
        .object([
            ("mode", JSON("metro")), ("line", JSON(ride.line)), ("from", JSON(ride.from.name)),
            ("to", JSON(ride.to.name)), ("towards", JSON(ride.towards)), ("stops", JSON(ride.stops)),
            ("minutes", JSON(ride.minutes)),
        ])
    }

    private static func position(_ point: MapPoint) -> JSON {
        let coordinate = point.coordinate.rounded
        return .array([JSON(degrees: coordinate.longitude), JSON(degrees: coordinate.latitude)])
    }
}
