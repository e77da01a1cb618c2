import Foundation
import Platform

/// A phone's map app, and the links that it opens.
package enum MapApp: String, CaseIterable, Sendable {
    case organic, osmand, google, apple

    package struct Pin: Equatable, Sendable {
        /// A pin for wherever the phone is, to use as the start of a route.
        package static let phone: Pin = Pin(nil, name: nil)

        package let coordinate: Coordinate?
        package var name: String?

        package init(_ coordinate: Coordinate?, name: String?) {
            self.coordinate = coordinate
            self.name = name
        }
    }

    /// A key and value of a URL's query. The field is left out when its value is nil.
    private typealias Field = (String, String?)

    /// Positions are given to about a metre.
    private static let precision = 1e5

    /// In a phone's browser, Google takes two ends and three waypoints.
    package var mostPins: Int { self == .google ? 5 : .max }

    /// Whether the app's link is a walk through the pins. A link for Organic Maps only shows the pins and their names.
    package var isRoute: Bool { self != .organic }

    /// With a single pin, the route leads to it from wherever the phone is.
    package func link(to pins: [Pin]) -> String {
        let all = pins.map(Self.position)
        let start = all.count > 1 ? all[0] : nil
        let between = all.dropFirst().dropLast().compactMap(\.self)
        let end = all.last ?? nil
        func joined(by separator: String) -> String? { between.isEmpty ? nil : between.joined(separator: separator) }
        switch self {
        case .organic:
            let fields: [Field] = pins.flatMap { [("ll", Self.position($0)), ("n", $0.name.map(Self.escaped))] }
            return Self.address("https://omaps.app/map", [("v", "1")] + fields)
        case .osmand:
            let fields: [Field] = [
                ("start", start), ("via", joined(by: ";")), ("end", end), ("profile", "pedestrian"),
            ]
            return Self.address("https://osmand.net/map/", fields)
        case .google:
            let ends: [Field] = [("api", "1"), ("origin", start), ("destination", end)]
            let rest: [Field] = [("waypoints", joined(by: "%7C")), ("travelmode", "walking")]
            return Self.address("https://www.google.com/maps/dir/", ends + rest)
        case .apple:
            let waypoints: [Field] = between.map { ("waypoint", $0) }
            let rest: [Field] = [("destination", end), ("mode", "walking")]
            return Self.address("https://maps.apple.com/directions", [("source", start)] + waypoints + rest)
        }
    }

    /// Splits the pins into as few links as possible, of at most `most` pins each. Each part of a route starts where
    /// the previous part ended.
    package func parts(of all: [Pin], most: Int) -> [[Pin]] {
        let pins = isRoute ? all : all.filter { $0 != .phone }
        let overlap = isRoute ? 1 : 0
        let size = max(1 + overlap, min(most, mostPins, pins.count))
        return stride(from: 0, to: max(1, pins.count - overlap), by: size - overlap).map {
            Array(pins[$0...].prefix(size))
        }
    }

    private static func address(_ base: String, _ fields: [Field]) -> String {
        base + "?" + fields.compactMap { key, value in value.map { "\(key)=\($0)" } }.joined(separator: "&")
    }

    private static func position(_ pin: Pin) -> String? {
        guard let coordinate = pin.coordinate else { return nil }
        return [coordinate.latitude, coordinate.longitude].map { (($0 * precision).rounded() / precision).decimal }
            .joined(separator: ",")
    }

    private static func escaped(_ text: String) -> String {
        text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
    }

    private static let unreserved = CharacterSet.urlUserAllowed.intersection(.alphanumerics).union(["-", ".", "_"])
}
