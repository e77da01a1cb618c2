import Foundation
import Platform

/// The special handling that one source needs, kept apart so that it never affects another source's feed.
struct SourceProfile: Sendable {
    /// Corrects an entry, given its record and its category labels. Returns the problem to report, if any.
    typealias Mend = @Sendable (inout Entry, RawRecord, _ labels: [String]) -> RecordProblem.Kind?

    /// These sources share their format with other feeds, so they are recognised by name or by content.
    private static let recognisable = [madridShops, portal, census, takeout, timeline, openStreetMap]
    /// This many bytes are examined to recognise a feed, which is enough for its first record.
    private static let glance = 16_384

    /// Whether the start of a feed shows that it is this source's, wherever it has been copied to.
    var recognises: @Sendable (ArraySlice<UInt8>) -> Bool = { _ in false }
    var source: Source?
    /// Who to credit for the texts.
    var credit: String?
    /// The language to assume when a record states none. It is set only for a source with a feed for each language.
    var feedLanguage: Language?
    /// Whether a comma is part of a label. In other feeds, a comma separates two labels.
    var hasWholeLabels = false
    /// Whether the source's addresses tend to lack `Calle` or `Plaza`.
    var omitsStreetTypes = false
    /// The category key that each of the source's own codes stands for.
    var categoryKeys: [String: String] = [:]
    /// The category for each folded label, in the lists that have labels of their own.
    var listCategories: [PlaceList: [String: Category]] = [:]
    /// `keys` have a meaning only in this source. `ignoredFields` are fields whose usual keys mean something else here.
    var keys: [String: Field.Meaning] = [:]
    var ignoredFields: Set<Field> = []
    /// Whether the meaning of an unknown key may be guessed from its words.
    var guessesKeys = false
    /// Whether a column of no known meaning is kept as a labelled detail.
    var keepsColumn: @Sendable (String) -> Bool = { _ in false }
    /// Whether a record with a date is an event, whatever the feed's list.
    var findsEvents = false
    /// Whether tracks, title rows and repeated rows become places, as they did in the releases up to 1.1.0.
    private(set) var keepsEveryRecord = false
    /// Corrects a record before it is read.
    var prepare: @Sendable (inout RawRecord) -> Void = { _ in }
    var mend: Mend = { _, _, _ in nil }

    /// Returns the profile for a feed.
    static func of(_ text: [UInt8], in format: FeedFormat, from origin: FeedOrigin) -> SourceProfile {
        let known = recognisable.first { profile in
            profile.source?.text == origin.source || profile.recognises(text.prefix(glance))
        }
        return format.profile ?? known ?? plain
    }

    /// This profile for a feed that a release up to 1.1.0 stored. Its places keep their names, ids and lists until
    /// they are downloaded again.
    var forOldRelease: SourceProfile {
        var profile = self
        profile.findsEvents = false
        profile.keepsEveryRecord = true
        profile.ignoredFields.insert(.branch)
        return profile
    }

    /// The profile of a feed of no known source.
    private static let plain = SourceProfile(guessesKeys: true, keepsColumn: isForPeople, findsEvents: true)

    /// Map programs keep their styles and their own marks beside a person's columns.
    private static func isForPeople(_ key: String) -> Bool {
        let prefixes = ["_", "@", "marker-", "stroke-", "fill-", "icon-", "gx_"]
        let styles = ["stroke", "fill", "icon", "styleUrl", "styleHash"]
        return !prefixes.contains(where: key.hasPrefix) && !styles.contains(key) && !key.contains(/\w:\w/)
    }
}

extension ArraySlice<UInt8> {
    func containsAny(_ marks: String...) -> Bool {
        let data = Data(self)
        return marks.contains { data.range(of: Data($0.utf8)) != nil }
    }
}
