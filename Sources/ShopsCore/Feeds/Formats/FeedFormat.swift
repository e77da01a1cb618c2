import Platform

/// A way in which a feed can be written. To read another, add it to `all`.
struct FeedFormat: Sendable {
    typealias Reader = @Sendable (_ text: [UInt8], FeedIntake) throws(FeedFault) -> Void

    /// The first that recognises a text is the one.
    static let all = [
        json, xml(["gpx"], GPXReader.read), xml(["kml"], KMLReader.read),
        xml(["feed", "rss", "rdf"], GeoRSSReader.read),
        xml(["contenidos"], PortalXMLReader.read), cityXML, table,
    ]

    /// Whether some UTF-8, from its first character that is no space, is in this format.
    let recognises: @Sendable (ArraySlice<UInt8>) -> Bool
    let read: Reader
    /// The quirks of the one source that writes it, if it has only one.
    var profile: SourceProfile?

    private static let json = FeedFormat(
        recognises: { $0.starts(with: "{".utf8) || $0.starts(with: "[".utf8) }, read: JSONFeedReader.read)

    /// Its reader also says what any other markup is.
    private static let cityXML = FeedFormat(
        recognises: { $0.starts(with: "<".utf8) }, read: CityFeedReader.read, profile: .city)

    private static let table = FeedFormat(recognises: { !$0.contains(0) }, read: TableReader.read)

    private static func xml(
        _ roots: [String], _ read: @escaping @Sendable (MarkupNode, FeedIntake) throws(FeedFault) -> Void
    ) -> FeedFormat {
        FeedFormat(
            recognises: { $0.starts(with: "<".utf8) && roots.contains(MarkupTags.rootName(inXML: $0)) },
            read: { text, intake throws(FeedFault) in try read(MarkupNode.root(of: text, as: intake.age), intake) })
    }
}
