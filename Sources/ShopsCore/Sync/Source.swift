import Platform

/// Where a guide's places come from.
@nonexhaustive
public enum Source: Hashable, Sendable {
    /// madrid-shops.com, or the city's feeds when that gives none.
    case auto
    case madridShops
    /// Madrid Destino's shops, sights and events.
    case city
    /// The small guide built into the program. It needs no network.
    case sample
    /// A feed's URL, or the absolute path of a feed or of a folder of them.
    case location(String)

    /// From a name such as `city`, a URL or a path.
    public init(_ text: String) {
        self = [.auto, .madridShops, .city, .sample].first { $0.text == text } ?? .location(FileLocation(text).text)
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

/// Which pictures a sync downloads.
@nonexhaustive
public enum ImagePolicy: String, CaseIterable, Sendable {
    /// Each place's logo, first picture and document, shops first, up to 300 MB.
    case cover
    case all
    case none
}

public struct SyncOptions: Sendable {
    /// With none, those of the saved guide, or `auto`.
    public var sources: [Source]
    /// Whether to download again when a guide is saved already.
    public var refresh: Bool = false
    public var images: ImagePolicy = .cover
    /// A TileJSON URL, the path of an `.mbtiles` or `.geojson` file, or `none`. With nil, the source's own map if it
    /// has one, and otherwise OpenFreeMap's.
    public var mapSource: String?
    /// Whether to save the guide without the files that could not be downloaded this time.
    public var skipsMissing: Bool = false
    /// A URL to send each request to, as `MIRROR/HOST/PATH`.
    public var mirror: String?

    package var policy: Downloader.Policy = Downloader.Policy()
    package var coverBudget: Int = Limits.coverBudget

    public init(sources: [Source] = []) {
        self.sources = sources
    }
}
