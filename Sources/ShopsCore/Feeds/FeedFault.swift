/// Why a file or reply is no feed.
package enum FeedFault: Error, Equatable, Sendable {
    case empty, webPage, unknownFormat, cutShort, noRecords, noUsableRecord
    case badJSON(line: Int)
    case badXML(line: Int)
    /// An object with more than one array of records, under these keys.
    case severalLists([String])
    case tooLarge, tooDeep, tooManyValues, declaresEntities, tooManyAttributes
    case missingLibrary
}
