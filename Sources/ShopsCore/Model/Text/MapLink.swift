import Foundation
import Platform

/// A link to a map on the web, as Google Maps, Apple Maps and OpenStreetMap share them.
struct MapLink {
    /// The parameters that can hold a position, the most exact first.
    private static let positionKeys = ["q", "query", "coordinate", "ll", "destination", "daddr", "center"]

    private let path: String
    private let fragment: String
    private let parameters: [String: String]

    /// Fails when the text is not a web link.
    init?(_ text: String) {
        guard text.lowercased().hasPrefix("http"), let parts = URLComponents(string: text) else { return nil }
        path = parts.path
        fragment = parts.fragment ?? ""
        let pairs = (parts.queryItems ?? []).map { ($0.name, Self.spaced($0.value ?? "")) }
        parameters = Dictionary(pairs, uniquingKeysWith: { first, _ in first })
    }

    /// The position in the link. A place's own pin is preferred to the centre of the map view.
    var coordinate: Coordinate? {
        let segments = path.split(separator: "/").map { Self.spaced(String($0)) }
        let marker = ["mlat", "mlon"].compactMap { parameters[$0] }.joined(separator: ",")
        let view = segments.first { $0.hasPrefix("@") }?.dropFirst().split(separator: ",").prefix(2)
        let openView = fragment.hasPrefix("map=") ? fragment.split { "/&".contains($0) }.dropFirst().prefix(2) : []
        let views = [view ?? [], openView].map { $0.joined(separator: ",") }
        let candidates = [googlePin, marker] + Self.positionKeys.compactMap { parameters[$0] } + segments + views
        // Two whole numbers are more likely to identify a page than a position.
        return candidates.lazy.filter { $0.contains(".") }.compactMap(Coordinate.init(text:)).first
    }

    /// The text that the link searches for, unless that text is a position.
    var label: String? {
        parameters["q"].flatMap { Coordinate(text: $0) == nil && !$0.isEmpty ? $0 : nil }
    }

    /// The position of Google's pin, which the path gives as `!3dLATITUDE!4dLONGITUDE`.
    private var googlePin: String {
        let fields = path.split(separator: "!").dropFirst()
        let degrees = ["3d", "4d"].compactMap { mark in fields.last { $0.hasPrefix(mark) }?.dropFirst(mark.count) }
        return degrees.joined(separator: ",")
    }

    private static func spaced(_ text: String) -> String {
        String(text.map { $0 == "+" ? " " : $0 })
    }
}
