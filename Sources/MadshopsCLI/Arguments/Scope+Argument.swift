import Platform
import ShopsCore

extension PlaceQuery.Scope {
    /// Those that a LIST argument can name.
    static let named: [PlaceQuery.Scope] = PlaceList.allCases.map { .list($0) } + [.favorites]
    static let names = PlaceList.allCases.map(\.rawValue) + ["favorites"]

    /// From a LIST argument, in either language.
    init?(named text: String) {
        if let list = PlaceList(named: text) {
            self = .list(list)
        } else if ["favorites", "favourites", "favoritos"].contains(text.folded) {
            self = .favorites
        } else {
            return nil
        }
    }
}
