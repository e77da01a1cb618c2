import FoundationEssentials
import OpeningHours
import Platform

/// What a guide holds, and when and where it came from.
public struct GuideSummary: Equatable, Sendable {
    public let savedAt: Date
    /// Never `auto`, but what that came to.
    public let sources: [Source]
    public let counts: [PlaceList: Int]
    public let pictures: FileTally
    package let documents: FileTally
    package let mapParts: FileTally
    /// The pictures that the download budget did not reach.
    package let picturesLeftOut: Int
    package let mapCredit: MapCredit
    /// Who to credit for the texts.
    package let credits: [String]
    package let unread: [UnreadDownload]

    package var savedMoment: Moment { Moment(savedAt) }
    package var isSample: Bool { sources.contains(.sample) }
}

extension Guide {
    public func summary() throws -> GuideSummary {
        let meta = MetaDAO(database: database)
        let downloads = DownloadDAO(database: database)
        let overview = OverviewDAO(database: database)
        let savedAt = Moment(seconds: try meta.number(of: .savedAt) ?? 0)
        return GuideSummary(
            savedAt: Date(timeIntervalSince1970: Double(savedAt.seconds)),
            sources: try downloads.sources(),
            counts: Dictionary(uniqueKeysWithValues: try PlaceList.allCases.map { ($0, try count(of: $0)) }),
            pictures: try downloads.tally(of: .picture),
            documents: try downloads.tally(of: .document),
            mapParts: try downloads.tally(of: .map),
            picturesLeftOut: try meta.number(of: .picturesLeftOut) ?? 0,
            mapCredit: try mapCredit(),
            credits: try overview.credits(),
            unread: try overview.unreadDownloads())
    }
}
