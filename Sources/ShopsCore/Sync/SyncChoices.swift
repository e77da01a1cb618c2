/// What a sync is to get: what was asked for now, and otherwise what was asked for last time.
struct SyncChoices {
    let sources: [Source]
    let images: ImagePolicy
    var mapSource: MapSource
    /// Whether nobody has named the map this time, so that it may be a file that has long since gone.
    let isMapRemembered: Bool

    /// `earlier` are the records of the saved guide and of any unfinished sync, the first to count first.
    init(_ options: SyncOptions, earlier: [MetaDAO]) {
        // A refresh of the sample gets the real guide, and the sample is always whole.
        let last = earlier.first { ![[], [.sample]].contains((try? $0.sources()) ?? []) }
        sources = options.sources.isEmpty ? (try? last?.sources()) ?? [.auto] : options.sources.uniqued()
        let remembered = sources == [.sample] ? nil : last

        let rememberedImages = (try? remembered?.value(of: .images)).flatMap(ImagePolicy.init(rawValue:))
        images = options.chosenImages ?? rememberedImages ?? remembered.flatMap(Self.firstReleaseImages) ?? .cover

        let bringsOwnMap = MapFetcher.ownMap(of: options.sources) != nil
        let rememberedMap = bringsOwnMap ? nil : (try? remembered?.value(of: .mapSource)).map(MapSource.init)
        mapSource = options.chosenMapSource ?? rememberedMap ?? .automatic
        isMapRemembered = options.chosenMapSource == nil && rememberedMap != nil
    }

    func record(in meta: MetaDAO) throws {
        try meta.set(.sources, to: sources.map(\.text).joined(separator: "\n"))
        try meta.set(.images, to: images.rawValue)
        try meta.set(.mapSource, to: mapSource.text)
    }

    /// The first release did not record the choice, but only `none` leaves places' pictures without even a try.
    private static func firstReleaseImages(_ meta: MetaDAO) -> ImagePolicy? {
        let didNotTry = (try? DownloadDAO(database: meta.database).tally(of: .picture)) == FileTally.none
        let hadAny = (try? PlaceDAO(database: meta.database).namesAnyPicture()) == true
        return didNotTry && hadAny ? ImagePolicy.none : nil
    }
}
