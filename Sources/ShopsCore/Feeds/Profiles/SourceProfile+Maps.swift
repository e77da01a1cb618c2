extension SourceProfile {
    /// The saved places of Google Takeout, in both its layouts. A date there is only when the place was saved.
    static let takeout = SourceProfile(
        recognises: { isGeoJSON($0) && $0.containsAny("\"google_maps_url\"", "\"Google Maps URL\"") },
        ignoredFields: [.firstDay],
        prepare: prepareSavedPlace)

    /// A day of Google's Timeline. Each placemark has the account's own email, and the visit's times as a description.
    static let timeline = SourceProfile(
        recognises: { $0.containsAny("<Data name=\"Email\"") && $0.containsAny("<Data name=\"Distance\"") },
        ignoredFields: [.email, .description])

    /// OpenStreetMap's tags. A `note` there is for other mappers and the dates are a building's, so both are ignored.
    static let openStreetMap = SourceProfile(
        recognises: {
            $0.containsAny("\"osm3s\"", "<osm ") || (isGeoJSON($0) && $0.containsAny("\"overpass", "\"node/", "\"way/"))
        },
        credit: "© OpenStreetMap", ignoredFields: [.notes, .firstDay, .lastDay, .position])

    /// Google writes these remarks, as if they were the user's notes, on a place that has no position.
    private static let googleRemarks = ["No location information", "No hay información"]

    private static func isGeoJSON(_ start: ArraySlice<UInt8>) -> Bool {
        start.first { $0 > UInt8(ascii: " ") } == UInt8(ascii: "{") && start.containsAny("\"features\"")
    }

    /// For a place that Google has delisted, it gives only a link, whose query is `Name, Address`.
    private static func prepareSavedPlace(_ record: inout RawRecord) {
        record.replace(.notes, with: record.texts(.notes).filter { !googleRemarks.contains(where: $0.hasPrefix) })
        guard !record.has(.name), let label = record.texts(.mapLink).first.flatMap(MapLink.init)?.label else { return }
        let parts = label.split(separator: ",", maxSplits: 1).map(String.init)
        let isBareAddress = parts.dropFirst().first?.first { $0 != " " }?.isNumber == true
        record.add(isBareAddress ? label : parts.first ?? label, to: .name)
        if !record.has(.address) { record.add(isBareAddress ? label : parts.dropFirst().joined(), to: .address) }
    }
}
