import Platform

/// A way in which a feed can be written. To read another, add it to `all`.
struct FeedFormat: Sendable {
    typealias Reader = @Sendable (_ text: [UInt8], RecordSink) throws(FeedFault) -> Void

    /// The first that recognises a text is the one.
    static let all = [
        json, xml(["gpx"], GPXReader.read), xml(["kml"], KMLReader.read),
        xml(["feed", "rss", "rdf"], GeoRSSReader.read),
        xml(["contenidos"], PortalXMLReader.read), cityXML, table,
    ]

    /// Whether some UTF-8, from its first character that is no space, is in this format.
    let recognises: @Sendable (ArraySlice<UInt8>) -> Bool
    let read: Reader
    /// Looks over a new text before it is read, for more values than the limits allow.
    var exceededLimit: @Sendable ([UInt8]) -> FeedFault? = { _ in nil }
    /// The quirks of the one source that writes it, if it has only one.
    var profile: SourceProfile?

    private static let json = FeedFormat(
        recognises: { $0.starts(with: "{".utf8) || $0.starts(with: "[".utf8) }, read: JSONFeedReader.read)

    /// Its reader also says what any other markup is.
    private static let cityXML = FeedFormat(
        recognises: { $0.starts(with: "<".utf8) }, read: CityFeedReader.read, exceededLimit: FeedXML.exceededLimit,
        profile: .city)

    private static let table = FeedFormat(
        recognises: { !$0.contains(0) }, read: TableReader.read, exceededLimit: TableReader.exceededLimit)

    static func of(_ text: [UInt8]) -> FeedFormat? {
        let content = text.drop { $0 <= UInt8(ascii: " ") }
        return all.first { $0.recognises(content) }
    }

    private static func xml(
        _ roots: [String], _ read: @escaping @Sendable (MarkupNode, RecordSink) throws(FeedFault) -> Void
    ) -> FeedFormat {
        FeedFormat(
            recognises: { $0.starts(with: "<".utf8) && roots.contains(MarkupTags.rootName(inXML: $0)) },
            read: { text, sink throws(FeedFault) in try read(MarkupNode.root(of: text), sink) },
            exceededLimit: FeedXML.exceededLimit)
    }
}

/// What a reader is given besides its text, and hands its records to.
final class RecordSink {
    let keys: KeyReader
    var title: String?
    private(set) var count = 0
    private let mostRecords: Int
    private let receive: (RawRecord) -> Void

    init(mostRecords: Int, keys: KeyReader, receive: @escaping (RawRecord) -> Void) {
        self.mostRecords = mostRecords
        self.keys = keys
        self.receive = receive
    }

    func add(_ record: RawRecord) throws(FeedFault) {
        count += 1
        guard count <= mostRecords else { throw .tooManyValues }
        receive(record)
    }
}
