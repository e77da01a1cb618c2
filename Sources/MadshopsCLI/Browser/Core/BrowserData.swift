import Imaging
import ShopsCore
import StreetMap
import TerminalKit

enum PictureSource: Hashable {
    case guide(String)
    case note(Int)

    var isOfNote: Bool {
        if case .note = self { true } else { false }
    }
}

/// The browser's read-only access to the guide and the notebook, with a cache of pictures and streets.
final class BrowserData {
    struct Gallery {
        var logo: PictureSource?
        var photos: [PictureSource] = []
    }

    private struct Rendition: Hashable {
        let source: PictureSource
        let width: Int
        let height: Int
    }

    /// How many bytes of thumbnails may be cached before the cache is emptied.
    private static let budget = 12_000_000
    private static let longestSide = 1_600

    var guide: Guide {
        // The same key may belong to a different place in the new guide.
        didSet {
            galleries = [:]
            overview = nil
            today = nil
        }
    }
    let depth: ColorDepth
    let planning = PlanningMemory()
    var notebook: Notebook {
        didSet {
            knownPlans = nil
            today = nil
        }
    }
    var store: UserStore? {
        // A note's photo may have changed.
        didSet {
            sizes = sizes.filter { !$0.key.isOfNote }
            renditions = renditions.filter { !$0.key.source.isOfNote }
        }
    }
    private var galleries: [Int: Gallery] = [:]
    private var sizes: [PictureSource: (width: Int, height: Int)?] = [:]
    private var renditions: [Rendition: Bitmap?] = [:]
    private var keptBytes = 0
    private var streets: (viewport: Viewport, style: MapStyle, features: [MapFeature])?
    private var knownPlans: [Notebook.SavedPlan]?
    private var overview: GuideSummary?
    private var today: (state: SharedState, value: Today)?

    init(guide: Guide, notebook: Notebook, store: UserStore?, depth: ColorDepth) {
        self.guide = guide
        self.notebook = notebook
        self.store = store
        self.depth = depth
    }

    func summary() throws -> GuideSummary {
        let summary = try overview ?? guide.summary()
        overview = summary
        return summary
    }

    func plans() throws -> [Notebook.SavedPlan] {
        let plans = try knownPlans ?? notebook.plans()
        knownPlans = plans
        return plans
    }

    /// Today is worked out only when the home screen shows it, so that it does not slow the screens above that one.
    func today(in scene: Scene) throws -> Today {
        if let today, today.state.givesSameAnswers(as: scene.shared) { return today.value }
        let value = try Today(in: scene)
        today = (scene.shared, value)
        return value
    }

    func features(for painter: MapPainter) throws -> [MapFeature] {
        if let streets, streets.viewport == painter.viewport, streets.style == painter.style { return streets.features }
        let features = try guide.mapFeatures(for: painter)
        streets = (painter.viewport, painter.style, features)
        return features
    }

    func gallery(of place: Place) throws -> Gallery {
        if let known = galleries[place.key] { return known }
        let details = try guide.details(of: place)
        let logo = try details.logo.flatMap { try guide.holds($0) ? PictureSource.guide($0) : nil }
        let gallery = Gallery(logo: logo, photos: try guide.storedPictures(of: details).map(PictureSource.guide))
        galleries[place.key] = gallery
        return gallery
    }

    /// Returns a place's photos, or its logo when it has none, followed by the photos of its notes.
    func pictures(of place: Place) throws -> [PictureSource] {
        let gallery = try gallery(of: place)
        let own = gallery.photos.isEmpty ? gallery.logo.map { [$0] } ?? [] : gallery.photos
        return try own + notebook.notes(of: place).filter(\.hasPhoto).map { .note($0.id) }
    }

    func file(of source: PictureSource) throws -> [UInt8]? {
        switch source {
        case .guide(let location): try guide.file(at: location)
        case .note(let id): try store?.photo(ofNote: id)
        }
    }

    /// Reads a picture's size in pixels from its header, without decoding the picture.
    func size(of source: PictureSource) throws -> (width: Int, height: Int)? {
        if let known = sizes[source] { return known }
        let size = try file(of: source).flatMap(PictureCodec.size)
        sizes[source] = .some(size)
        return size
    }

    /// Returns a picture cropped to fill a small box of pixels, or nil when it cannot be decoded.
    func thumbnail(_ source: PictureSource, width: Int, height: Int) throws -> Bitmap? {
        let rendition = Rendition(source: source, width: width, height: height)
        if let known = renditions[rendition] { return known }
        let thumbnail = try bitmap(source, covering: width, by: height)?.filling(width, by: height)
        keptBytes += thumbnail?.pixels.count ?? 0
        if keptBytes > Self.budget { (renditions, keptBytes) = ([:], 0) }
        renditions[rendition] = .some(thumbnail)
        return thumbnail
    }

    /// Decodes a picture, uncropped, and no larger than it takes to cover a box of pixels.
    func bitmap(_ source: PictureSource, covering width: Int, by height: Int) throws -> Bitmap? {
        guard let size = try size(of: source) else { return nil }
        let scale = max(Double(width) / Double(size.width), Double(height) / Double(size.height))
        let side = Int((Double(max(size.width, size.height)) * scale).rounded(.up))
        return try file(of: source).flatMap { PictureCodec.decode($0, side: min(side, Self.longestSide)) }
    }
}
