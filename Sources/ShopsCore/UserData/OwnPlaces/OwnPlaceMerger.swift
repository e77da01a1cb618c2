import Platform

/// Merges the guide's record and the user's records into one place. The first record is the base and the others fill
/// its gaps, but the user's edits always win.
struct OwnPlaceMerger {
    private let guide: Guide
    private var schedules = ScheduleCache()

    init(guide: Guide) {
        self.guide = guide
    }

    mutating func entry(of group: OwnPlaceGroups.Group, key: Int) throws -> Entry {
        var merged = group.records[0]
        merged.place = merged.shown
        if let known = group.inGuide {
            merged.place = known
            merged.place.lists = [PlaceList](bits: (known.lists + [.mine]).bits)
            merged.details = try guide.placeDAO.details(id: known.id) ?? PlaceDetails()
        }
        let knownHours = group.inGuide == nil ? nil : merged.details.hours
        for record in group.records where !record.isCorrection {
            Self.fillGaps(in: &merged, from: record)
        }
        for record in group.records.sorted(by: { $1.history.isNewer(than: $0.history) }) {
            merged.take(record.edited, from: record)
        }
        if group.inGuide != nil {
            let edited = Set(group.records.flatMap(\.edited)).subtracting(merged.place.isClosedDown ? [] : [.closure])
            merged.details.corrections = PlacePart.allCases.filter(edited.contains)
        }
        var entry = Entry(place: merged.place, details: merged.details, language: nil)
        entry.place.key = key
        entry.hoursStyle.isOfSight = merged.isSight
        if entry.details.hours != knownHours { entry.place.schedule = schedules.schedule(of: entry) }
        return entry
    }

    private static func fillGaps(in merged: inout OwnPlace, from record: OwnPlace) {
        let own = record.details
        // A point on the map has only its street for an address, and its kind for a description.
        if merged.place.source == Place.mapSource {
            merged.place.address = record.place.address ?? merged.place.address
            if !says(merged.details.description, allOf: own.description) {
                merged.place.source = Place.ownSource
                merged.details.keywords = merged.details.description.spanish
                merged.details.description = LocalizedText()
            }
        }
        merged.place.address = merged.place.address ?? record.place.address
        merged.place.coordinate = merged.place.coordinate ?? record.place.coordinate
        merged.place.categories = (merged.place.categories + record.place.categories).uniqued(by: \.key)
        if !says(merged.details.description, allOf: own.description) {
            let both = [merged.details.description, own.description]
            merged.details.description = LocalizedText(joining: both, with: "\n\n")
        }
        merged.details.labelled = (merged.details.labelled + own.labelled).uniqued()
        for text in [\PlaceDetails.hours, \.price] where merged.details[keyPath: text].isEmpty {
            merged.details[keyPath: text] = own[keyPath: text]
        }
        for field in [\PlaceDetails.phone, \.email, \.website, \.authors, \.keywords] {
            merged.details[keyPath: field] = merged.details[keyPath: field] ?? own[keyPath: field]
        }
    }

    /// Whether `other` only repeats `known`. An imported export has the guide's own text, after the dates for an event.
    private static func says(_ known: LocalizedText, allOf other: LocalizedText) -> Bool {
        guard let text = other[.spanish]?.folded else { return true }
        return [known.spanish, known.english].contains { $0.map { text.hasSuffix($0.folded) } == true }
    }
}
