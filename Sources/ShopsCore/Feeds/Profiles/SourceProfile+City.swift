extension SourceProfile {
    static let city = SourceProfile(
        source: .city, credit: "Madrid Destino", feedLanguage: .spanish, hasWholeLabels: true, omitsStreetTypes: true,
        mend: moveServices)

    private static let serviceCategories: Set<String> = ["services", "left-luggage", "tour-guides"]

    /// The feed of sights also has left-luggage offices and the like.
    private static func moveServices(of entry: inout Entry, record: RawRecord, labels: [String]) -> RecordNote.Kind? {
        guard entry.place.lists == [.activities] else { return nil }
        let keys = labels.compactMap { Category(label: $0)?.key }
        let services = keys.count(where: serviceCategories.contains)
        guard services > 0 else { return nil }
        entry.place.lists = services == keys.count ? [.services] : [.activities, .services]
        return nil
    }
}
