import Platform

/// Where a guide's places come from.
@nonexhaustive
public enum Source: Hashable, Sendable {
    /// The default. It means `city`, though an old guide for which it chose `madridShops` keeps that source.
    case auto
    /// A service that was last seen working in 2018.
    case madridShops
    /// Madrid Destino's shops, sights, events, restaurants, nightlife and lodging.
    case city
    /// The small guide built into the program. It needs no network.
    case sample
    /// A feed's URL, or the path of a feed or of a folder of them.
    case location(String)

    /// The sources that are chosen by name, and not by URL or path.
    package static let named: [Source] = [.auto, .madridShops, .city, .sample]

    /// Parses a name such as `city`, a URL or a path.
    public init(_ text: String) {
        self = Self.named.first { $0.text == text } ?? .location(FileLocation(text).text)
    }

    /// The form that `init(_:)` reads.
    public var text: String {
        switch self {
        case .auto: "auto"
        case .madridShops: "madrid-shops"
        case .city: "city"
        case .sample: "sample"
        case .location(let location): location
        }
    }
}

/// The small guide that is compiled into the program, from the repository's `fixtures`.
package enum Sample {
    package static let mapName: String = "map.geojson"

    package static var fileNames: [String] { Resource.names(in: "sample") }

    package static func file(_ name: String) -> [UInt8]? {
        Resource.bytes("sample/" + name)
    }
}
