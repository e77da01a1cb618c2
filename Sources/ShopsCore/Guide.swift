import Platform
import StreetMap

/// A saved guide, open for reading. It never uses the network, and keeps showing the guide as it was when opened,
/// whatever a sync does meanwhile. Use each from one thread at a time.
public final class Guide {
    let database: Database
    /// Reads only the guide's own places. `directory` also has the user's.
    let placeDAO: PlaceDAO
    let lexicon: LexiconDAO
    let own: OwnIndex?
    var directory: PlaceDirectory { PlaceDirectory(guide: placeDAO, own: own) }
    var searchTables: SearchTables { searchTables(reach: .everywhere) }

    /// - Throws: `GuideError` when there is no readable guide in the folder.
    public convenience init(in folder: DataFolder) throws {
        try self.init(in: folder, notify: { _ in })
    }

    /// If an older guide has to be rebuilt first, `notify` is told so, and `progress` is given the share that is done.
    package convenience init(
        in folder: DataFolder, progress: @escaping (Double) -> Void = { _ in },
        notify: @escaping (RebuildNotice) -> Void
    ) throws {
        self.init(database: try GuideFile(folder: folder, notify: notify, progress: progress).open())
    }

    /// Opens the guide, or returns nil if it would have to be rebuilt first.
    package static func ifUpToDate(in folder: DataFolder) throws -> Guide? {
        try GuideFile(folder: folder).upToDate().map { Guide(database: $0) }
    }

    init(database: Database, own: OwnIndex? = nil) {
        self.database = database
        self.own = own
        placeDAO = PlaceDAO(database: database)
        lexicon = LexiconDAO(database: database)
    }

    func searchTables(reach: MapReach) -> SearchTables {
        SearchTables(
            index: SearchDAO(database: database, own: own, mapReach: reach), lexicon: lexicon,
            spelling: SpellingDAO(database: database, own: own), directory: directory)
    }

    /// Returns a guide with no places, in which every saved place counts as gone.
    package static func empty() throws -> Guide {
        let database = try Database(path: ":memory:", access: .create)
        try DownloadTables.current.migrate(in: database)
        try database.execute(GuideSchema.derived + GuideSchema.indexes)
        return Guide(database: database)
    }

    /// False only for the empty guide.
    package var isSaved: Bool { (try? MetaDAO(database: database).value(of: .saved)) != nil }

    /// Returns the place with this id. If several feeds use the id, the shop wins.
    public func place(id: String) throws -> Place? {
        try directory.places(id: id).first
    }

    /// Returns empty details for a place that this guide lacks.
    public func details(of place: Place) throws -> PlaceDetails {
        try directory.details(of: place) ?? PlaceDetails()
    }

    /// Returns the description written in this language, without falling back on the other language.
    package func description(of place: Place, in language: Language) throws -> String? {
        try directory.description(key: place.key, in: language)
    }

    /// Returns the bytes of a place's first stored picture, usually JPEG or PNG.
    public func picture(of place: Place) throws -> [UInt8]? {
        try storedPictures(of: details(of: place)).first.flatMap(file)
    }

    /// Returns the locations of a place's pictures, leaving out any that the guide has not stored.
    package func storedPictures(of details: PlaceDetails) throws -> [String] {
        try details.pictures.filter(holds)
    }

    package func holds(_ location: String) throws -> Bool {
        try DownloadDAO(database: database).size(at: location).flatMap { $0 } != nil
    }

    /// Returns the bytes of a stored logo, picture or document.
    package func file(at location: String) throws -> [UInt8]? {
        try DownloadDAO(database: database).body(at: location)
    }

    /// Returns the name of the kind of shop by which a search found a place, or nil if it was found another way.
    package func kind(at mention: Mention, in language: Language) throws -> String? {
        try mention.text == .kind ? lexicon.concept(mention.range.lowerBound)?.name(in: language) : nil
    }

    /// Returns a word for goods or a kind of place as it is said in this language, or nil if the lexicon lacks it.
    package func name(of term: String, in language: Language) throws -> String? {
        if try lexicon.concept(named: term, in: language) != nil { return term }
        return try lexicon.concept(named: term, in: language.other)?.name(in: language)
    }

    /// Returns the goods that a shop surely sells according to its own texts, the most important first.
    package func goods(of place: Place, in language: Language) throws -> [String] {
        try lexicon.goods(key: place.key).map { $0.name(in: language) }
    }

    package func categoryCounts() throws -> [(category: Category, count: Int)] {
        let counts = try placeDAO.categories.counts()
        guard let own else { return counts }
        let all = try counts + own.places.categories.counts()
        let sums = Dictionary(all.map { ($0.category.key, $0.count) }, uniquingKeysWith: +)
        return all.uniqued(by: \.category.key).map { ($0.category, sums[$0.category.key] ?? 0) }.filter { $0.1 > 0 }
    }

    package func highlightCount() throws -> Int {
        try placeDAO.highlightCount()
    }

    /// Returns the categories that a word means in a list. If there are none, it tries shops and sights, and then all
    /// places. A category of exactly that name always counts.
    package func categories(named text: String, in list: PlaceList?) throws -> [Category] {
        func categories(in lists: [PlaceList]) throws -> [Category] {
            try placeDAO.categories.categories(named: text, in: lists, with: own?.places.categories)
        }
        let inList = try list.map { try categories(in: [$0]) } ?? []
        guard inList.isEmpty else { return inList }
        let anywhere = try categories(in: PlaceList.allCases)
        let established = try categories(in: PlaceList.shopsAndSights)
        guard !established.isEmpty else { return anywhere }
        return (anywhere.filter { $0 == Category(known: text) } + established).uniqued()
    }

    /// The title that a list's feed gave itself.
    package func title(of list: PlaceList) throws -> String? {
        try OverviewDAO(database: database).title(of: list)
    }

    package func count(of list: PlaceList) throws -> Int {
        try directory.count(of: list)
    }

    /// One or two ids to give as examples.
    package func exampleIDs() throws -> [String] {
        let simplest = try ["1", "2"].compactMap(place(id:))
        let first = try [1, 2].compactMap(placeDAO.place(key:))
        return (simplest + first).map(\.id).uniqued().prefix(2).map(\.self)
    }

    package func mapFeatures(for painter: MapPainter) throws -> [MapFeature] {
        let map = MapDAO(database: database)
        let features = try map.features(in: painter.viewport.bounds, detail: painter.detail)
        let parks = painter.route?.parks(among: features) ?? []
        return try features + parks.flatMap { try map.paths(in: $0, hiddenAt: painter.detail) }
    }

    package func mapCredit() throws -> MapCredit {
        try OverviewDAO(database: database).mapCredit()
    }

    public func summary() throws -> GuideSummary {
        try GuideSummary(of: database, own: own)
    }
}

/// A place's logo, picture or document that the sync could not get.
package struct MissingFile: Equatable, Sendable {
    package let place: Place
    package let location: String
}

extension Guide {
    /// Returns the missing files, in the order of their places' names.
    package func missingFiles() throws -> [MissingFile] {
        let missing = Set(try DownloadDAO(database: database).missingLocations())
        guard !missing.isEmpty else { return [] }
        var files: [MissingFile] = []
        try placeDAO.scanDetails { key, details in
            let named = details.pictures + [details.logo, details.document].compactMap { $0 }
            let locations = named.uniqued().filter(missing.contains)
            guard !locations.isEmpty, let place = try placeDAO.place(key: key) else { return }
            files += locations.map { MissingFile(place: place, location: $0) }
        }
        return files
    }
}
