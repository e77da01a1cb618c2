/// Why a street map could not be had.
package enum MapProblem: Equatable, Sendable {
    case download(DownloadFailure)
    case notAMap, noUsableTile, otherSchema
    /// The file that the guide's map came from.
    case fileGone(String)
}

/// Something that a user should hear of, though the sync went on.
package enum SyncNotice: Equatable, Sendable {
    case rebuild(RebuildNotice)
    case fellBackToCity(FeedProblem)
    case noEnglish([PlaceList], mayReturn: Bool)
    case feedSkipped(location: String, FeedProblem)
    /// The old guide's copy stands in for it.
    case feedKept(location: String, FeedProblem)
    case passedOver(PassedOver)
    case noMap(MapProblem, keptOld: Bool)
    case tilesKept(Int)
    case localFilesKept(Int)
    case damagedTiles(Int)
    case tilesLeftOut(Int)
    /// The pictures, documents and tiles that the guide was saved without, and why the first of them failed.
    case unfetched(count: Int, DownloadFailure)
}
