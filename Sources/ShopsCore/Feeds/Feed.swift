import Platform

/// Where a feed came from.
package struct FeedOrigin: Equatable, Sendable {
    /// The name of its source, which its places carry.
    package var source: String
    /// A URL, an absolute path, or a file of the sample.
    package var location: String
    /// The list of its records, unless they name their own.
    package var list: PlaceList

    package init(source: String, location: String, list: PlaceList? = nil) {
        self.source = source
        self.location = location
        self.list = list ?? PlaceList(fileName: Path.name(of: String(location.prefix { $0 != "?" }))) ?? .shops
    }
}

/// One place as a feed gave it.
package struct Entry: Equatable, Sendable {
    package var place: Place
    package var details: PlaceDetails
    /// The language of the feed, where it has a twin in the other.
    var language: Language?
    var areHoursCutOff = false
    var mayLackStreetType = false
}

/// Why a file or reply is no feed.
package enum FeedFault: Error, Equatable, Sendable {
    case empty, webPage, unknownFormat, cutShort, noRecords, noUsableRecord
    case badJSON(line: Int)
    case badXML(line: Int)
    /// An object with more than one array of records, under these keys.
    case severalLists([String])
    case tooLarge, tooDeep, tooManyValues, declaresEntities
    case missingLibrary
}

/// Something wrong with one record, which cost no other.
package struct RecordNote: Equatable, Sendable {
    package enum Kind: CaseIterable, Sendable {
        case noName, notARecord, duplicate
        case strayCoordinate, swappedCoordinates, halfPosition, badPosition
        case sharedID, borrowedHours, tooLong, badLink, badDate, unreadableValue, conflictingKeys

        package var skipsRecord: Bool { self == .noName || self == .notARecord || self == .duplicate }
    }

    package let kind: Kind
    /// The feed's file name.
    package let feed: String
    /// Counted from 1.
    package let position: Int
    package let id: String?
}

/// A parsed feed, with at least one entry.
package struct Feed: Sendable {
    package let origin: FeedOrigin
    package private(set) var title: String?
    package private(set) var entries: [Entry] = []
    package private(set) var notes: [RecordNote] = []

    /// Reads whichever format the bytes hold, in any usual encoding.
    package init(_ received: [UInt8], origin: FeedOrigin) throws(FeedFault) {
        self.origin = origin
        let unpacked: [UInt8]
        do {
            unpacked = try Gzip.unpacked(received, limit: Limits.feedBytes)
        } catch {
            throw error == .tooLarge ? .tooLarge : .cutShort
        }
        let text = TextEncoding.utf8(from: unpacked)
        let content = text.drop { $0 <= UInt8(ascii: " ") }
        guard !content.isEmpty else { throw .empty }
        guard let format = FeedFormat.all.first(where: { $0.recognises(content) }) else { throw .unknownFormat }

        var builder = EntryBuilder(origin: origin, profile: .of(text, in: format, from: origin))
        title = try format.read(text) { builder.add($0) }
        (entries, notes) = builder.finish()
        guard !entries.isEmpty else { throw notes.isEmpty ? .noRecords : .noUsableRecord }
    }
}
