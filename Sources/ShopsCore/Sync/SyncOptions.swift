/// Which pictures a sync downloads.
@nonexhaustive
public enum ImagePolicy: String, CaseIterable, Sendable {
    /// Each place's logo, first picture and document, shops first, up to 300 MB.
    case cover
    case all
    case none
}

/// Where a guide's street map comes from.
@nonexhaustive
public enum MapSource: Equatable, Sendable {
    /// The source's own map if it has one, and otherwise OpenFreeMap's.
    case automatic
    /// Only the built-in sketch of the centre.
    case sketch
    /// A TileJSON URL, or the path of an `.mbtiles` or `.geojson` file.
    case location(String)
}

extension MapSource {
    /// From `auto`, `none`, a URL or a path.
    package init(_ text: String) {
        switch text {
        case "auto": self = .automatic
        case "none": self = .sketch
        default: self = .location(FileLocation(text).text)
        }
    }

    /// The form that `init(_:)` reads.
    var text: String {
        switch self {
        case .automatic: "auto"
        case .sketch: "none"
        case .location(let location): FileLocation(location).text
        }
    }
}

public struct SyncOptions: Sendable {
    /// With none, those of the saved guide, or `auto`.
    public var sources: [Source]
    /// Whether to download again when a guide is saved already.
    public var refresh: Bool = false
    /// Until it is set, a refresh keeps to what the saved guide was synced with.
    public var images: ImagePolicy {
        get { chosenImages ?? .cover }
        set { chosenImages = newValue }
    }
    /// Until it is set, a refresh keeps to what the saved guide was synced with.
    public var mapSource: MapSource {
        get { chosenMapSource ?? .automatic }
        set { chosenMapSource = newValue }
    }
    /// Whether to save the guide without the files that could not be downloaded this time.
    public var skipsMissing: Bool = false
    /// A URL to send each request to, as `MIRROR/HOST/PATH`.
    public var mirror: String?

    /// The encoding of those of the user's own feeds that are not in Unicode, such as `windows-1252`.
    public var encoding: String?

    package var chosenImages: ImagePolicy?
    package var chosenMapSource: MapSource?
    package var policy: Downloader.Policy = Downloader.Policy()
    package var coverBudget: Int = Limits.coverBudget
    package var tileBudget: Int = Limits.tileBudget

    public init(sources: [Source] = []) {
        self.sources = sources
    }
}
