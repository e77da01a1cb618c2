import Platform

/// A way in which a feed can be written. To read another, add it to `all`.
struct FeedFormat: Sendable {
    typealias Reader = @Sendable (_ text: [UInt8], RecordSink) throws(FeedFault) -> Void

    /// A text is read by the first of these formats that recognises it.
    static let all = [
        json, xml(["gpx"], GPXReader.read), xml(["kml"], KMLReader.read),
        xml(["feed", "rss", "rdf"], GeoRSSReader.read),
        xml(["contenidos"], PortalXMLReader.read), xml(["osm"], OverpassReader.read(xml:into:)), cityXML, table,
    ]

    /// Whether a UTF-8 text, with its leading spaces removed, is in this format.
    let recognises: @Sendable (ArraySlice<UInt8>) -> Bool
    let read: Reader
    /// Checks a newly received text against the limits before it is parsed.
    var exceededLimit: @Sendable ([UInt8]) -> FeedFault? = { _ in nil }
    /// The profile to use when only one source writes this format.
    var profile: SourceProfile?

    private static let json = FeedFormat(
        recognises: { $0.starts(with: "{".utf8) || $0.starts(with: "[".utf8) }, read: JSONFeedReader.read)

    /// This format takes any other markup too, so that its reader can report a web page or an unknown format.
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

/// Receives the records that a format's reader finds, and gives that reader the `KeyReader` to make them with.
final class RecordSink {
    enum Admission: Equatable {
        case new(mostRecords: Int)
        /// A guide's own copy of a feed is read whole, whatever the limits are now.
        case stored
    }

    let keys: KeyReader
    var title: String?
    /// The name of the sheet or file that is being read, if the feed has several.
    var part: String?
    private(set) var count = 0
    private let admission: Admission
    private let receive: (RawRecord) -> Void

    init(_ admission: Admission, keys: KeyReader, receive: @escaping (RawRecord) -> Void) {
        self.admission = admission
        self.keys = keys
        self.receive = receive
    }

    /// Refuses a new feed. One that an earlier release stored is read as well as it can be.
    func refuseIfNew(_ fault: FeedFault) throws(FeedFault) {
        if case .new = admission { throw fault }
    }

    func add(_ record: RawRecord) throws(FeedFault) {
        count += 1
        if case .new(let mostRecords) = admission, count > mostRecords { throw .tooManyValues }
        receive(record)
    }
}
