/// Why a file or reply is no feed.
package enum FeedFault: Error, Equatable, Sendable {
    case empty, webPage, unknownFormat, cutShort, noRecords, noUsableRecord
    /// Its bytes are not in the encoding that was declared, or none was and libmagic cannot name it.
    case unknownEncoding
    case badJSON(line: Int)
    case badXML(line: Int)
    /// An object with more than one array of records, under these keys.
    case severalLists([String])
    case tooLarge, tooDeep, tooManyValues, declaresEntities, tooManyAttributes
    /// A spreadsheet's own format, and any other ZIP file with no KML in it.
    case workbook, archive
    /// A table whose first cells are these, and in which no row names the columns.
    case noHeader([String])
    case unclosedQuote(line: Int, column: Int)
    /// A row with a value in this column, which is beyond the header's last.
    case raggedRow(line: Int, column: Int)
}

/// A file on this machine that is no feed.
package struct UnreadableFeed: Error, Equatable {
    package let location: String
    package let fault: FeedFault
}
