/// Limits on what is read from outside. Each is far above real use; `docs/formats.md` lists them for users.
package enum Limits {
    /// The size of a feed after decompression.
    package static let feedBytes: Int = 128_000_000
    package static let feedNesting: Int = 64
    package static let feedValues: Int = 5_000_000
    package static let feedRecords: Int = 250_000
    /// The size of a name, address or other single line.
    package static let lineBytes: Int = 1_000
    /// The size of a description, opening hours or note.
    package static let textBytes: Int = 100_000
    /// The number of characters in a column's heading, and the number of unknown columns that a record keeps.
    package static let labelLength: Int = 60
    package static let details: Int = 100
    /// The number of lines in a list of names. Each takes a search of the guide.
    package static let listedNames: Int = 2_000
    package static let linkBytes: Int = 4_000
    /// The number of categories, pictures or dates in one record.
    package static let listItems: Int = 1_000
    /// The number of attributes on one XML element. libxml2 compares each with all the others.
    package static let attributes: Int = 500
    package static let ownPlaces: Int = 50_000
    package static let pictureBytes: Int = 25_000_000
    package static let documentBytes: Int = 100_000_000
    /// The size of a tile after decompression.
    package static let tileBytes: Int = 8_000_000
    package static let mapFileBytes: Int = 64_000_000

    /// The most bytes that `--images cover` downloads.
    package static let coverBudget: Int = 300_000_000
    /// The longer side of a stored picture, in pixels.
    package static let pictureSide: Int = 800
    /// These two limits follow OpenFreeMap's terms for an offline download.
    package static let tileCount: Int = 3_000
    package static let tileBudget: Int = 50_000_000
}
