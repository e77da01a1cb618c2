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

/// What the browser reads: the guide and the notebook, with the pictures and streets that it has needed kept at hand.
/// It never writes.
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

    /// The decoded pixels to keep before starting afresh.
    private static let budget = 12_000_000
    private static let longestSide = 1_600

    var guide: Guide {
        // Keys mean other places in another guide.
        didSet {
            galleries = [:]
            overview = nil
        }
    }
    let depth: ColorDepth
    var notebook: Notebook {
        didSet { knownPlans = nil }
    }
    var store: UserStore? {
        // A note may have another photo by now.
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

    /// A place's photos, or failing any its logo, and then those of its notes.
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

    /// From the file's header alone.
    func size(of source: PictureSource) throws -> (width: Int, height: Int)? {
        if let known = sizes[source] { return known }
        let size = try file(of: source).flatMap(PictureCodec.size)
        sizes[source] = .some(size)
        return size
    }

    /// A picture cropped to fill a small box of pixels. Nil when it cannot be decoded.
    func thumbnail(_ source: PictureSource, width: Int, height: Int) throws -> Bitmap? {
        let rendition = Rendition(source: source, width: width, height: height)
        if let known = renditions[rendition] { return known }
        let thumbnail = try bitmap(source, covering: width, by: height)?.filling(width, by: height)
        keptBytes += thumbnail?.pixels.count ?? 0
        if keptBytes > Self.budget { (renditions, keptBytes) = ([:], 0) }
        renditions[rendition] = .some(thumbnail)
        return thumbnail
    }

    /// The whole picture, no larger than it takes to cover a box of pixels.
    func bitmap(_ source: PictureSource, covering width: Int, by height: Int) throws -> Bitmap? {
        guard let size = try size(of: source) else { return nil }
        let scale = max(Double(width) / Double(size.width), Double(height) / Double(size.height))
        let side = Int((Double(max(size.width, size.height)) * scale).rounded(.up))
        return try file(of: source).flatMap { PictureCodec.decode($0, side: min(side, Self.longestSide)) }
    }
}
