import OpeningHours
import ShopsCore
import StreetMap
import TerminalKit

/// Everything that the browser remembers. `update` changes it and `view` draws it; neither does anything else.
struct BrowserState: Equatable {
    enum Screen {
        case download, menu, list, detail, gallery, settings
    }

    enum Overlay: Equatable {
        case help
        /// A new note, or a change to one that was as in `original`.
        case note(TextField, original: Note?)
        case discardNote(TextField, original: Note?)
        case deleteNote(Int)
    }

    var screen: Screen
    var columns: Int
    var rows: Int
    var language: Language
    var now: Moment
    var location: Coordinate?
    var mapStyle: MapStyle

    var overlay: Overlay?
    /// Shown in the footer until the next key.
    var message: String?
    /// The chosen item of the menu, the settings or a failed download.
    var choice = 0
    var saying: Int?
    var download = DownloadState()
    var list = ListState()
    var detail: DetailState?

    var words: Words { Words(language: language) }
    var layout: BrowserLayout { BrowserLayout(columns: columns, rows: rows, hasMap: list.hasMap) }

    mutating func toggleMapStyle() {
        mapStyle = mapStyle == .ascii ? .braille : .ascii
    }
}

struct DownloadState: Equatable {
    var progress = SyncProgress(stage: .feeds)
    var elapsed = Duration.zero
    var notices: [String] = []
    var failure: Complaint?
    /// Whether some files failed that the guide could go without.
    var canSkip = false
    /// Whether there is a guide to go back to.
    var isRefresh = false
}

/// A list, which its rows, its map and its gallery all show.
struct ListState: Equatable {
    /// The places under one marker, as indices into the rows.
    struct Callout: Equatable {
        var members: [Int]
    }

    var scope = PlaceQuery.Scope.list(.shops)
    var rows: [PlaceRow] = []
    var selection = 0
    /// The first row on screen, and the first line of pictures in the gallery.
    var top = 0
    var galleryTop = 0

    var search = TextField()
    var isTyping = false
    /// `order`, unless the search's words gave another.
    var shownOrder: PlaceQuery.Order?
    /// How the search was taken, to be said when the typing is done.
    var notices: [String] = []
    /// What was searched for in place of a typo.
    var correction: String?
    var order: PlaceQuery.Order?
    var isOpenOnly = false

    /// False for a list in which nothing has a position.
    var hasMap = true
    var center = MapPoint(Madrid.center)
    var zoom = 14.0
    var isMapFocused = false
    var isFollowing = false
    var callout: Callout?
    var drag: Drag?

    struct Drag: Equatable {
        var last: CellPosition
        var didMove = false
    }

    var selected: PlaceRow? { rows.indices.contains(selection) ? rows[selection] : nil }
}

struct DetailState: Equatable {
    let place: Place
    /// The screen to go back to.
    let parent: BrowserState.Screen
    var scroll = 0
    var picture = 0
    var note: Int?
}

enum BrowserEvent: Equatable {
    case key(Key)
    case paste(String)
    /// With what the last frame had under the pointer.
    case mouse(Mouse, Target?)
    case resize(columns: Int, rows: Int)
    case clock(Moment)
    /// The favourites or notes have changed.
    case saved(message: String?)
    /// Another program has changed them.
    case reloaded
    case failed(String)
    case progress(SyncProgress, elapsed: Duration)
    case notice(String)
    case downloadFailed(Complaint, canSkip: Bool)
    case downloaded(message: String)
}

/// What a click can land on.
enum Target: Equatable {
    /// The same as pressing a key.
    case key(Key)
    case choice(Int)
    case row(Int)
    /// Opens that row's place at once.
    case place(Int)
    case pins([Int])
    case map
}

/// What `update` asks the outside world to do.
enum BrowserEffect: Equatable {
    enum Download {
        case real, skippingMissing, sample
    }

    case quit, interrupt, suspend, repaint
    case download(Download)
    case cancelDownload
    case setting(Settings.Key, String)
    case favorite(Place, Bool)
    case saveNote(Place, original: Note?, text: String)
    case deleteNote(Int)
    case open(Place, OpenTarget)
    case openPicture(PictureSource)
}
