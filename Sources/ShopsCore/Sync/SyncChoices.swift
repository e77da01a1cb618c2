/// What a sync is to get: what was asked for now, and otherwise what was asked for last time.
struct SyncChoices {
    let sources: [Source]
    let images: ImagePolicy
    let encoding: String?
    var mapSource: MapSource
    /// Whether nobody has named the map this time, so that it may be a file that has long since gone.
    let isMapRemembered: Bool

    /// `earlier` are the records of the saved guide and of any unfinished sync, the first to count first.
    init(_ options: SyncOptions, earlier: [MetaDAO]) {
        // A refresh of the sample gets the real guide.
        let last = earlier.first { meta in
            let sources = Self.sources(in: meta)
            return !sources.isEmpty && sources != [.sample]
        }
        let usualSources = last.map(Self.sources) ?? [.auto]
        sources = options.sources.isEmpty ? usualSources : options.sources.uniqued()

        // The sample is always whole.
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
        (try? meta.sources()) ?? []
    }

    private static func mapSource(in meta: MetaDAO) -> MapSource? {
        (try? meta.value(of: .mapSource)).map(MapSource.init)
    }

    private static func images(in meta: MetaDAO) -> ImagePolicy? {
        (try? meta.value(of: .images)).flatMap(ImagePolicy.init)
    }
}
