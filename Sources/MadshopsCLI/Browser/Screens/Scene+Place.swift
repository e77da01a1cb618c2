import ShopsCore

extension Scene {
    /// What can be done with a place on any screen. Returns false for any other action.
    mutating func perform(_ action: Action, on place: Place, origin: Lookup.Spot?) -> Bool {
        switch action {
        case .favorite: toggleFavorite(place)
        case .togglePlanned: togglePlanned(place)
        case .route where place.coordinate == nil, .code where place.coordinate == nil:
            message = words.lacks(.map, place)
        case .code where place.reveals(surroundings.location):
            message = words(
                en: "There is no code, since it would hold your saved location.",
                es: "No hay código QR, porque llevaría tu ubicación guardada.")
        case .route: open(RouteScreen(to: place, from: origin.map(words.end) ?? start))
        case .code:
            open(
                CodeScreen(
                    title: place.name(in: words.language), pins: [place.pin(in: words.language)].compactMap(\.self)))
        default: return false
        }
        return true
    }
}
