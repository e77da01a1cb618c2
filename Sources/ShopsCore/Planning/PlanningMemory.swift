import Routing
import StreetMap

/// Keeps the searches and the streets that a plan has needed, so that planning again after a small change is quick.
package final class PlanningMemory {
    struct Search: Hashable {
        let text: String
        let language: Language
        /// Only a meal is sought near the day's other stops, so this is empty for any other need.
        let anchors: [Coordinate]
    }

    /// All that a search reads besides the guide's own tables.
    private struct UserData: Equatable {
        let ownRevision: Int?
        let notes: [Notebook.Page]
        let gone: [Place]
    }

    /// This is enough for the longest trip and its meals.
    private static let mostSearches = 200

    private var database: Database?
    private var userData: UserData?
    private var searches: [Search: NeedOptions] = [:]
    private var lastRouter: Router?

    package init() {}

    /// Forgets whatever came from another guide, or from other notes and places of the user's.
    func update(for guide: Guide, notebook: Notebook) {
        let current = UserData(ownRevision: guide.own?.revision, notes: notebook.writtenPages, gone: notebook.gone)
        if guide.database !== database { lastRouter = nil }
        if guide.database !== database || current != userData || searches.count > Self.mostSearches { searches = [:] }
        database = guide.database
        userData = current
    }

    func router(for mobility: Mobility, in guide: Guide) -> Router {
        if let lastRouter, lastRouter.mobility == mobility { return lastRouter }
        let router = guide.router(for: mobility)
        lastRouter = router
        return router
    }

    func options(for search: Search, orFind find: () throws -> NeedOptions) rethrows -> NeedOptions {
        let options = try searches[search] ?? find()
        searches[search] = options
        return options
    }
}
