import Foundation
import Platform

/// The quirks of one source, which must not touch anybody else's feed.
struct SourceProfile: Sendable {
    /// Corrects an entry, given its record and its labels for categories. Returns what there is to report.
    typealias Mend = @Sendable (inout Entry, RawRecord, _ labels: [String]) -> RecordProblem.Kind?

    /// Those that share their format with other feeds.
    private static let recognisable = [madridShops, portal, takeout, openStreetMap]
    /// Enough of a feed for its first record.
    private static let glance = 16_384

    /// Whether the start of a feed shows that it is this source's, wherever it has been copied to.
    var recognises: @Sendable (ArraySlice<UInt8>) -> Bool = { _ in false }
    var source: Source?
    /// Who to credit for the texts.
    var credit: String?
    /// The language of a whole feed that does not state it, where a source has a feed for each.
    var feedLanguage: Language?
    /// Whether a comma is part of a label, where in other feeds it parts two.
    var hasWholeLabels = false
    /// Whether its addresses tend to lack `Calle` or `Plaza`.
    var omitsStreetTypes = false
    /// The category that each of its own codes stands for.
    var categoryKeys: [String: String] = [:]
    /// The same for the labels of some lists, folded.
    var listCategories: [PlaceList: [String: Category]] = [:]
    /// Keys that mean something only here, and fields whose usual keys mean something else.
    var keys: [String: Field.Meaning] = [:]
    var ignoredFields: Set<Field> = []
    /// Whether a key that is not known may be taken for what it looks like.
    var guessesKeys = false
    /// Corrects a record before it is read.
    var prepare: @Sendable (inout RawRecord) -> Void = { _ in }
    var mend: Mend = { _, _, _ in nil }

    /// A feed of no known source has no quirks.
    static func of(_ text: [UInt8], in format: FeedFormat, from origin: FeedOrigin) -> SourceProfile {
        let known = recognisable.first { profile in
            profile.source?.text == origin.source || profile.recognises(text.prefix(glance))
        }
        return format.profile ?? known ?? SourceProfile(guessesKeys: true)
    }
}

extension ArraySlice<UInt8> {
    func containsAny(_ marks: String...) -> Bool {
        let data = Data(self)
        return marks.contains { data.range(of: Data($0.utf8)) != nil }
    }
}
