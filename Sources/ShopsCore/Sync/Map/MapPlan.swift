/// The files that a guide's map is to be made of. With none, it gets the sketch.
struct MapPlan {
    var parts: [DownloadDAO.MapPart] = []
    var isOfTiles = false
    var credit: String?
    /// Why the tile server's description could not be had.
    var failure: (location: String, cause: DownloadFailure)?
    /// Why there are no parts, when there should have been.
    var problem: MapProblem?
    /// Whether the parts are the old guide's, all of them.
    var isOld = false
}
