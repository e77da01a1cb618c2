import Platform

extension SourceProfile {
    static let city = SourceProfile(
        source: .city, credit: "Madrid Destino", feedLanguage: .spanish, hasWholeLabels: true, omitsStreetTypes: true,
        listCategories: [.restaurants: eateryCategories, .nightlife: eateryCategories], mend: mend)

    private static let serviceCategories: Set<String> = ["services", "left-luggage", "tour-guides"]

    private static let eateryCategories = Dictionary(
        KnownCategory.all.flatMap { known in known.eateryLabels.map { ($0, known.category) } },
        uniquingKeysWith: { first, _ in first })

    private static func mend(_ entry: inout Entry, record: RawRecord, labels: [String]) -> RecordNote.Kind? {
        moveServices(of: &entry, labels: labels)
        // Its labels say only what sort of restaurant each is.
        if entry.place.lists == [.restaurants], let restaurants = Category(known: "restaurants") {
            entry.place.categories = (entry.place.categories + [restaurants]).uniqued()
        }
        // It has no category for a pharmacy, a bakery or a wine shop, but their names say so.
        if entry.place.lists == [.shops], let kind = MapKind.starting(entry.place.name)?.category, kind.isLocal {
            entry.place.categories = (entry.place.categories + [kind]).uniqued()
        }
        return nil
    }

    /// The feed of sights also has left-luggage offices and the like.
    private static func moveServices(of entry: inout Entry, labels: [String]) {
        guard entry.place.lists == [.activities] else { return }
        let keys = labels.compactMap { Category(label: $0)?.key }
        let services = keys.count(where: serviceCategories.contains)
        guard services > 0 else { return }
        entry.place.lists = services == keys.count ? [.services] : [.activities, .services]
        entry.hoursStyle.isOfSight = entry.place.lists.contains(.activities)
    }
}
