import FoundationEssentials
import Platform

/// What a guide holds, and when and where it came from.
public struct GuideSummary: Equatable, Sendable {
    public let savedAt: Date
    /// The names that its places carry as their source.
    public let sources: [String]
    public let counts: [PlaceList: Int]
    public let pictures: FileTally
    package let documents: FileTally
    package let mapParts: FileTally
    /// The pictures that the download budget did not reach.
    package let picturesLeftOut: Int
    package let mapCredit: MapCredit
    /// Who to credit for the texts.
    package let credits: [String]

    package var savedMoment: Moment { Moment(seconds: Int(savedAt.timeIntervalSince1970)) }
    package var isSample: Bool { sources.contains(Source.sample.text) }
}

extension Guide {
    public func summary() throws -> GuideSummary {
        let (meta, downloads) = (MetaDAO(database: database), DownloadDAO(database: database))
        return GuideSummary(
            savedAt: Date(timeIntervalSince1970: Double(Moment(seconds: try meta.number(of: .savedAt) ?? 0).seconds)),
            sources: try downloads.feeds().map(\.source).uniqued(),
            counts: Dictionary(uniqueKeysWithValues: try PlaceList.allCases.map { ($0, try count(of: $0)) }),
            pictures: try downloads.tally(of: .picture),
            documents: try downloads.tally(of: .document),
            mapParts: try downloads.tally(of: .map),
            picturesLeftOut: try meta.number(of: .picturesLeftOut) ?? 0,
            mapCredit: try mapCredit(),
            credits: try database.rows("SELECT DISTINCT credit FROM place_details") { $0.text(0) })
    }
}
