/// Why a file or a server's reply cannot be read as a feed.
package enum FeedFault: Error, Equatable, Sendable {
    /// It has NUL bytes, as a binary file has, and so does UTF-16 that libmagic could not name.
    case notText
    case empty, webPage, unknownFormat, cutShort, noRecords, noUsableRecord
    /// The bytes are not in the declared encoding, or none was declared and libmagic cannot identify it.
    case unknownEncoding
    case badJSON(line: Int)
    case badXML(line: Int)
    /// The JSON object has more than one array of records, under these keys.
    case severalLists([String])
    case tooLarge, tooDeep, tooManyValues, tooManyNames, declaresEntities, tooManyAttributes
    /// An `.xls` or `.xlsb` file, or a workbook with a password.
    case oldWorkbook
    /// A ZIP file or a workbook with no list in it, and a ZIP file that has a password or is packed in an unusual way.
    case archive, lockedArchive
    /// An Overpass reply says that its query failed, so some places are missing.
    case unfinishedQuery
    /// The positions are in ED50, which would put each place 200 m from where it is.
    case otherDatum
    /// The text was read as a list of names, and the guide has none of these.
    case noNameMatched([String])
    /// The fault is in this file of a ZIP file, or this sheet of a workbook.
    indirect case inPart(String, FeedFault)
    /// No row of the table names its columns. The values are the table's first cells.
    case noHeader([String])
    case tablesSideBySide
    case unclosedQuote(line: Int, column: Int)
    /// A row reaches this column, which is beyond the header's last.
    case raggedRow(line: Int, column: Int)

    /// Returns this fault as one in a part of a file. The limits are on the whole file, so those faults name no part.
    func inside(_ part: String?) -> FeedFault {
        guard let part, self != .tooLarge, self != .tooManyValues else { return self }
        return .inPart(CleanText.line(part), self)
    }
}

/// A local file that cannot be read as a feed.
package struct UnreadableFeed: Error, Equatable {
    package let location: String
    package let fault: FeedFault
}
