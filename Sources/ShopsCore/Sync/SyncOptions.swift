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
    /// Parses `auto`, `none`, a URL or a path.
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
    /// When this is empty, a sync uses the sources of the saved guide, or else `auto`.
    public var sources: [Source]
    /// Whether to download again when a guide is saved already.
    public var refresh: Bool = false
    /// Unless this is set, a refresh uses the policy that the saved guide was synced with.
    public var images: ImagePolicy {
        get { chosenImages ?? .cover }
        set { chosenImages = newValue }
    }
    /// Unless this is set, a refresh uses the map source that the saved guide was synced with.
    public var mapSource: MapSource {
        get { chosenMapSource ?? .automatic }
        set { chosenMapSource = newValue }
    }
    /// Whether to save the guide without the files that could not be downloaded this time.
    public var skipsMissing: Bool = false
    /// A URL to send each request to, as `MIRROR/HOST/PATH`.
    public var mirror: String?

    /// The encoding, such as `windows-1252`, of any of the user's own feeds that is not in Unicode.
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

/// The settings for one sync: those asked for this time, with the gaps filled from the last sync.
struct SyncChoices {
    let sources: [Source]
    let images: ImagePolicy
    let encoding: String?
    var mapSource: MapSource
    /// Whether the map source comes from an earlier sync. If so, it may name a file that has since been deleted.
    let isMapRemembered: Bool

    /// `earlier` holds the records of the saved guide and of any unfinished sync, in order of preference.
    init(_ options: SyncOptions, earlier: [MetaDAO]) {
        // The sample is not remembered as a source, so refreshing it gets the real guide.
        let last = earlier.first { meta in
            let sources = Self.sources(in: meta)
            return !sources.isEmpty && sources != [.sample]
        }
        let usualSources = last.map(Self.sources) ?? [.auto]
        sources = options.sources.isEmpty ? usualSources : options.sources.uniqued()

        // The sample ignores remembered settings, so that it always has its pictures and its map.
        let remembered = sources == [.sample] ? nil : last
        images = options.chosenImages ?? remembered.flatMap(Self.images) ?? .cover

        encoding = options.encoding ?? (options.sources.isEmpty ? try? remembered?.value(of: .encoding) : nil)
        let bringsOwnMap = MapFetcher.ownMap(of: options.sources) != nil
        let rememberedMap = bringsOwnMap ? nil : remembered.flatMap(Self.mapSource)
        mapSource = options.chosenMapSource ?? rememberedMap ?? .automatic
        isMapRemembered = options.chosenMapSource == nil && rememberedMap != nil
    }

    func record(in meta: MetaDAO) throws {
        try meta.set(.sources, to: sources.map(\.text).joined(separator: "\n"))
        try meta.set(.images, to: images.rawValue)
        try meta.set(.encoding, to: encoding)
        try meta.set(.mapSource, to: mapSource.text)
    }

    private static func sources(in meta: MetaDAO) -> [Source] {
        // A guide for which `auto` chose madrid-shops.com goes on refreshing from there.
        let used = (try? DownloadDAO(database: meta.database).sources()) ?? []
        let asked = (try? meta.sources()) ?? []
        return asked.map {
            $0 == .auto && used.contains(.madridShops) && !asked.contains(.madridShops) ? .madridShops : $0
        }
    }

    private static func mapSource(in meta: MetaDAO) -> MapSource? {
        (try? meta.value(of: .mapSource)).map(MapSource.init)
    }

    private static func images(in meta: MetaDAO) -> ImagePolicy? {
        (try? meta.value(of: .images)).flatMap(ImagePolicy.init)
    }
}
