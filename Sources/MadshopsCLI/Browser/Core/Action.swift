import OpeningHours
import ShopsCore

/// What a key asks for. Steps are negative for up, left and back.
enum Action: Equatable {
    case move(Int)
    case page(Int)
    case edge(Int)
    /// A click has chosen the row with this index.
    case row(Int)
    case sideways(Int)
    case accept, back, leave, help, quit
    case search, widen, sort, openNow, category, day, near, locate, switchView, gallery
    case favorite, route, togglePlanned, showPlan, code, correct
    case focusMap, focusToday
    case pan(columns: Int, rows: Int)
    case nudge(columns: Int, rows: Int)
    case zoom(Double)
    case pin(Int)
    case setLocation, follow, mapStyle
    case newNote, editNote, deleteNote, nextNote, newLine, openPhoto, openDocument, openWebsite
    case reorder(Int)
    case remove, stay, addNeed, startTime, optimise, onFoot, stepFree
    case turnDay(Int)
    case tickOff, nextBest, moveToDay, book, undo
}

/// A group of related keys. A screen lists the controls that it offers, and `Keymap` gives each its keys and labels.
enum Control: CaseIterable {
    case choose, menu, scroll, more, step, grid, pages, value, parts, app, focusToday, focusMenu
    case open, accept, change, save, confirm, back, close, cancel, clear, leave, stop, help, quit
    case search, widen, narrow, sort, openNow, category, day, near, locate, switchView, gallery, leaveGallery
    case details, favorite, route, addToPlan, removeFromPlan, code, correct
    case pictures, openPhoto, openDocument, openWebsite
    case newNote, editNote, deleteNote, nextNote, newLine
    case focusMap, focusList, pan, panSideways, nudge, zoom, pins, setLocation, follow, mapStyle
    case from, onFoot, byMetro, avoidStairs, allowStairs
    case showPlan, addNeed, remove, tickOff, nextBest, reorder, optimise, stay, book, undo
    case planDay, startTime, days, moveToDay
}

/// What `update` asks the outside world to do.
enum BrowserEffect: Equatable {
    enum Download {
        case real, skippingMissing, sample
    }

    case quit, interrupt, suspend, repaint
    case download(Download)
    case cancelDownload
    case setting(Settings.Key, String?)
    case favorite(Place, Bool)
    case saveNote(Place, original: Note?, text: String)
    case deleteNote(Int)
    case editPlace(Place, PlaceChange)
    case removeCorrections(Place)
    case savePlan(Notebook.SavedPlan)
    case open(Place, OpenTarget)
    case openPicture(PictureSource)
}

/// The answer that a screen gives to the screen below as it closes. A nil value means "any" or "as usual".
enum Choice: Equatable {
    case place(key: Int)
    case category(Category?)
    case days(ClosedRange<Day>?)
    /// Where distances and routes start. Nil means the saved location.
    case origin(Spot?)
    case location(Spot?)
    case needs([String])
    case stay(minutes: Int?)
    case start(minute: Int?)
    /// The days of a plan, with any times of arriving and leaving.
    case planDays(ClosedRange<Day>, arrival: Int?, departure: Int?)
    /// The day that a stop is moved to, and the time that it is booked for.
    case stopDay(Day?)
    case booking(minute: Int?)
    /// The part of a place to correct. Nil asks to undo the place's corrections.
    case correction(PlacePart?)
    /// The corrected position of a place.
    case position(Coordinate)
    /// The user answered yes to a question.
    case confirmed
}
