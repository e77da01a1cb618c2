import ShopsCore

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
