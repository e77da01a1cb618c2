import Foundation
import OpeningHours
import Platform

/// What a guide holds, and when and where it came from.
public struct GuideSummary: Equatable, Sendable {
    public let savedAt: Date
    /// The sources of the guide. `auto` never appears: the source that it chose does.
    public let sources: [Source]
    public let counts: [PlaceList: Int]
    public let pictures: FileTally
    package let documents: FileTally
    package let mapParts: FileTally
    /// The number of pictures that were left out because the download budget ran out.
    package let picturesLeftOut: Int
    package let mapCredit: MapCredit
    /// Who to credit for the texts.
    package let credits: [String]
    /// The stored feeds and maps that this release cannot read. They are kept for a release that can.
    package let unread: [String]

    package var savedMoment: Moment { Moment(savedAt) }
    package var isSample: Bool { sources.contains(.sample) }
}

extension GuideSummary {
    /// `own` adds the user's places to the counts.
    init(of database: Database, own: OwnIndex? = nil) throws {
        let meta = MetaDAO(database: database)
        let downloads = DownloadDAO(database: database)
        let overview = OverviewDAO(database: database)
        let directory = PlaceDirectory(guide: PlaceDAO(database: database), own: own)
        self.init(
            savedAt: Moment(seconds: try meta.number(of: .savedAt) ?? 0).date,
            sources: try downloads.sources(),
            counts: Dictionary(uniqueKeysWithValues: try PlaceList.allCases.map { ($0, try directory.count(of: $0)) }),
            pictures: try downloads.tally(of: .picture),
            documents: try downloads.tally(of: .document),
            mapParts: try downloads.tally(of: .map),
            picturesLeftOut: try meta.number(of: .picturesLeftOut) ?? 0,
            mapCredit: try overview.mapCredit(),
            credits: try overview.credits(),
            unread: try overview.unreadDownloads())
    }
}

package enum MapCredit: Equatable, Sendable {
    case sketch
    case attribution(String?)
}

/// How many files of one kind a guide holds, and how many it could not get.
public struct FileTally: Equatable, Sendable {
    package static let none: FileTally = FileTally(saved: 0, missing: 0)

    public let saved: Int
    public let missing: Int
}
