/// A way in which a feed can be written. To read another, add it to `all`.
struct FeedFormat: Sendable {
    /// Hands over each record as it was written, and returns the feed's title if it has one.
    typealias Reader =
        @Sendable (_ text: [UInt8], FeedAge, _ receive: @escaping (RawRecord) -> Void) throws(FeedFault) -> String?

    static let all = [json, cityXML]

    /// How the names of its files end, by which they are picked from a folder.
    let suffixes: [String]
    /// Whether some UTF-8, from its first character that is no space, is in this format.
    let recognises: @Sendable (ArraySlice<UInt8>) -> Bool
    let read: Reader
    /// The quirks of the one source that writes it, if it has only one.
    var profile: SourceProfile?

    private static let json = FeedFormat(
        suffixes: ["json", "php"],
        recognises: { $0.starts(with: "{".utf8) || $0.starts(with: "[".utf8) },
        read: { text, _, receive throws(FeedFault) in try JSONFeedReader.read(text, receive: receive) })

    private static let cityXML = FeedFormat(
        suffixes: ["xml"],
        recognises: { $0.starts(with: "<".utf8) },
        read: CityFeedReader.read,
        profile: .city)
}
