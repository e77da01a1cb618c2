import Foundation
import Platform

/// A link to a map on the web, as Google Maps, Apple Maps and OpenStreetMap share them, or a `geo:` URI.
struct MapLink {
    /// The parameters that can hold a position, the most exact first.
    private static let positionKeys = ["q", "query", "coordinate", "ll", "destination", "daddr", "center"]

    private static let starts = ["http://", "https://", "geo:", "www.", "maps.", "google.", "openstreetmap."]
    private static let longestStart = 16

    let isGeo: Bool
    private let path: String
    private let fragment: String
    private let parameters: [String: String]

    /// Fails when the text is not a link.
    init?(_ pasted: String) {
        let text = pasted.trimmingCharacters(in: .whitespacesAndNewlines)
        let start = text.prefix(Self.longestStart).lowercased()
        guard Self.starts.contains(where: start.hasPrefix), let parts = URLComponents(string: text) else { return nil }
        isGeo = start.hasPrefix("geo:")
        path = parts.path
        fragment = parts.fragment ?? ""
        let pairs = (parts.queryItems ?? []).map { ($0.name, Self.spaced($0.value ?? "")) }
        parameters = Dictionary(pairs, uniquingKeysWith: { first, _ in first })
    }

    /// The position in the link: its pin or, failing that, the centre of its map.
    var coordinate: Coordinate? { pin ?? center }

    /// The position of the place that the link is about. For directions, that is the destination.
    var pin: Coordinate? {
        // The label of `q=40.41,-3.70(Casa)` is no part of the position.
        let given = Self.positionKeys.compactMap { parameters[$0] }.map {
            String($0.prefix { $0 != "(" }.replacing("loc:", with: ""))
        }
        // A colon would make `Coordinate(text:)` read a URI again, without end.
        guard !isGeo else { return given.lazy.filter { !$0.contains(":") }.compactMap(Coordinate.init(text:)).first }
        let marker = ["mlat", "mlon"].compactMap { parameters[$0] }.joined(separator: ",")
        let finish = parameters["route"]?.split(separator: ";").last.map(String.init) ?? ""
        return Self.position(
            among: [googlePin, marker, finish] + given + (segments.contains("dir") ? [subject ?? ""] : segments))
    }

    private var center: Coordinate? {
        guard !isGeo else {
            let degrees = path.prefix { $0 != ";" }.split(separator: ",").prefix(2).joined(separator: ",")
            return degrees.contains(":") ? nil : Coordinate(text: degrees)
        }
        let view = segments.first { $0.hasPrefix("@") }?.dropFirst().split(separator: ",").prefix(2)
        let openView = fragment.hasPrefix("map=") ? fragment.split { "/&".contains($0) }.dropFirst().prefix(2) : []
        return Self.position(among: [view ?? [], openView].map { $0.joined(separator: ",") })
    }

    /// Two whole numbers are more likely to identify a page than a position.
    private static func position(among texts: [String]) -> Coordinate? {
        texts.lazy.filter { $0.contains(".") }.compactMap(Coordinate.init(text:)).first
    }

    /// The text that the link searches for, unless that text is a position.
    var label: String? {
        parameters["q"].flatMap { Coordinate(text: $0) == nil && !$0.isEmpty ? $0 : nil }
    }

    /// The name or address in a link that may have no position.
    var searchedText: String? {
        let texts = ["address", "q", "query", "destination", "daddr"].map { parameters[$0] } + [subject]
        return texts.compactMap(\.self).first { !$0.isEmpty }
    }

    /// The part of Google's path that names a place, a search or a destination.
    private var subject: String? {
        let rest = segments.drop { !["place", "search", "dir"].contains($0) }.dropFirst()
        return rest.prefix { !$0.hasPrefix("@") && !$0.hasPrefix("data=") }.last
    }

    private var segments: [String] { path.split(separator: "/").map { Self.spaced(String($0)) } }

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
