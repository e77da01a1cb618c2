extension SourceProfile {
    /// The saved places of Google Takeout, in both its layouts. Their dates are when they were saved.
    static let takeout = SourceProfile(
        recognises: { isGeoJSON($0) && $0.containsAny("\"google_maps_url\"", "\"Google Maps URL\"") },
        ignoredFields: [.firstDay],
        prepare: prepareSavedPlace)

    /// OpenStreetMap's tags, whose `note` is from one mapper to another and whose dates are a building's.
    static let openStreetMap = SourceProfile(
        recognises: {
            $0.containsAny("\"osm3s\"") || (isGeoJSON($0) && $0.containsAny("\"overpass", "\"node/", "\"way/"))
        },
        credit: "© OpenStreetMap", ignoredFields: [.notes, .firstDay, .lastDay, .position])

    /// What Google writes, as if the user had, on a place that it gives no position for.
    private static let googleRemarks = ["No location information", "No hay información"]

    private static func isGeoJSON(_ start: ArraySlice<UInt8>) -> Bool {
        start.first { $0 > UInt8(ascii: " ") } == UInt8(ascii: "{") && start.containsAny("\"features\"")
    }

    /// Of a place that it no longer lists, Google gives only the link, whose query is `Name, Address`.
    private static func prepareSavedPlace(_ record: inout RawRecord) {
        record.replace(.notes, with: record.texts(.notes).filter { !googleRemarks.contains(where: $0.hasPrefix) })
        guard !record.has(.name), let label = record.texts(.mapLink).first.flatMap(MapLink.init)?.label else { return }
        let parts = label.split(separator: ",", maxSplits: 1).map(String.init)
        let isBareAddress = parts.dropFirst().first?.first { $0 != " " }?.isNumber == true
        record.add(isBareAddress ? label : parts.first ?? label, to: .name)
        if !record.has(.address) { record.add(isBareAddress ? label : parts.dropFirst().joined(), to: .address) }
    }
}
