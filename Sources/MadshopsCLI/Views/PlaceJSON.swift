import OpeningHours
import Routing
import ShopsCore
import StreetMap

/// A place for other programs. Keys may be added, never changed.
struct PlaceJSON: Encodable {
    struct Run: Encodable {
        @Nullable var from: String?
        @Nullable var to: String?
        let weekdays: [Int]
    }

    let id, source, name: String
    let lists, categories: [String]
    @Nullable var address: String?
    @Nullable var latitude: Double?
    @Nullable var longitude: Double?
    @Nullable var distanceM: Int?
    @Nullable var description: String?
    @Nullable var language: String?
    @Nullable var price: String?
    @Nullable var phone: String?
    @Nullable var email: String?
    @Nullable var website: String?
    @Nullable var venue: String?
    @Nullable var authors: String?
    @Nullable var hours: String?
    @Nullable var open: Bool?
    @Nullable var usuallyOpen: Bool?
    @Nullable var closesAt: String?
    @Nullable var opensAt: String?
    @Nullable var nextDate: String?
    @Nullable var dates: [Run]?
    @Nullable var alsoOn: [String]?
    @Nullable var notOn: [String]?
    @Nullable var match: String?
    @Nullable var score: Double?
    let favorite, gone, highlight, closedDown, positionDoubtful: Bool

    init(_ row: PlaceRow, details: PlaceDetails, language: Language) {
        let place = row.place
        id = place.id
        source = place.source
        name = place.name(in: language)
        lists = place.lists.map(\.rawValue)
        categories = place.categories.map(\.key)
        favorite = row.isFavorite
        gone = place.isGone
        highlight = place.isHighlight
        closedDown = place.isClosedDown
        positionDoubtful = place.isPositionDoubtful

        address = place.address
        latitude = place.coordinate?.latitude.toSevenDecimals
        longitude = place.coordinate?.longitude.toSevenDecimals
        distanceM = row.metres.map { Int($0.rounded()) }

        description = details.description[language]
        self.language = details.description.language(for: language)?.rawValue
        price = details.price[language]
        phone = details.phone
        email = details.email
        website = details.website
        venue = place.venue
        authors = details.authors

        let change = row.nextChange?.moment.localISO
        hours = details.hours[language]
        open = row.opening.isOpen
        usuallyOpen = row.opening.isUsuallyOpen
        closesAt = row.opening == .open ? change : nil
        opensAt = row.opening == .closed ? change : nil

        nextDate = row.nextDay?.iso
        dates = place.dates?.runs.map {
            Run(from: $0.first?.iso, to: $0.last?.iso, weekdays: $0.weekdays.days.map(\.rawValue))
        }
        alsoOn = place.dates?.extra.map(\.iso)
        notOn = place.dates?.excluded.map(\.iso)

        match = row.match.map(Self.name)
        score = row.score.map { ($0 * 1_000).rounded() / 1_000 }
    }

    private static func name(of field: MatchField) -> String {
        switch field {
        case .name: "name"
        case .category: "category"
        case .keywords: "keywords"
        case .note: "note"
        case .address: "address"
        case .description: "description"
        }
    }
}

struct NoteJSON: Encodable {
    let id: Int
    let place, placeName, text, createdAt, updatedAt: String
    let photo, gone: Bool
    @Nullable var latitude: Double?
    @Nullable var longitude: Double?

    init(_ note: Note, place: Place, language: Language) {
        id = note.id
        self.place = place.id
        placeName = place.name(in: language)
        text = note.text
        createdAt = note.createdAt.iso
        updatedAt = note.updatedAt.iso
        photo = note.hasPhoto
        gone = place.isGone
        latitude = note.coordinate?.latitude.toSevenDecimals
        longitude = note.coordinate?.longitude.toSevenDecimals
    }
}

/// What `show` says of a place besides its `PlaceJSON`.
struct PlaceExtrasJSON: Encodable {
    struct Station: Encodable {
        let name: String
        @Nullable var distanceM: Int?
        let lines: [String]
        let stepFree: Bool
    }

    let notes: [NoteJSON]
    let details: [LabelledDetail]
    @Nullable var metro: Station?
    @Nullable var stepFreeMetro: Station?
    @Nullable var credit: String?
    @Nullable var walkM: Int?

    init(_ view: PlaceView) {
        let place = view.row.place
        notes = view.notes.map { NoteJSON($0, place: place, language: view.words.language) }
        details = view.details.labelled
        func json(of station: MetroNetwork.Station) -> Station {
            let metres = place.coordinate.map { Int($0.distance(to: station.coordinate).rounded()) }
            return Station(name: station.name, distanceM: metres, lines: station.lines, stepFree: station.isStepFree)
        }
        metro = view.metro.map(json)
        stepFreeMetro = (view.metro?.isStepFree == true ? view.metro : view.stepFreeMetro).map(json)
        credit = view.details.credit
        walkM = view.walk.flatMap { $0.streets.isEmpty && $0.metres > 0 ? nil : $0.metres }
    }
}

extension Place {
    /// Returns the columns that start a place's row in `--plain`. They must never change.
    func plainFields(in language: Language) -> [String?] {
        [
            id, name(in: language), categories.first?.name(in: language), address, coordinate?.latitude.decimal,
            coordinate?.longitude.decimal,
        ]
    }
}

extension PlaceRow {
    /// Returns the place's columns, whether it is open if that is sure, and its distance in metres.
    func plainFields(_ words: Words, during days: ClosedRange<Day>? = nil) -> [String?] {
        let states: [PinState: Opening] = [.open: .open, .closed: .closed]
        let state = states[PinState(self, during: days)].map(words.state)
        return place.plainFields(in: words.language) + [state, metres.map { String(Int($0.rounded())) }]
    }
}

extension Notebook.Page {
    /// Returns the columns of `note list --plain`. Columns may be added, never changed.
    func plainFields(in language: Language) -> [String?] {
        [String(note.id), place.id, place.name(in: language), note.createdAt.iso, note.text]
    }
}
