import Platform

extension SourceProfile {
    static let city = SourceProfile(
        source: .city, credit: "Madrid Destino", feedLanguage: .spanish, hasWholeLabels: true, omitsStreetTypes: true,
        listCategories: [.restaurants: eateryCategories, .nightlife: eateryCategories], mend: mend)

    private static let serviceCategories: Set<String> = ["services", "left-luggage", "tour-guides"]

    private static let eateryCategories = Dictionary(
        KnownCategory.all.flatMap { known in known.eateryLabels.map { ($0, known.category) } },
        uniquingKeysWith: { first, _ in first })

    private static func mend(_ entry: inout Entry, record: RawRecord, labels: [String]) -> RecordProblem.Kind? {
        moveServices(of: &entry, labels: labels)
        // The city's labels give only the sort of restaurant, so the general category is added.
        if entry.place.lists == [.restaurants], let restaurants = Category(known: "restaurants") {
            entry.place.categories = (entry.place.categories + [restaurants]).uniqued()
        }
        // The city has no category for a pharmacy, a bakery or a wine shop, but their names give them away.
        if entry.place.lists == [.shops], let kind = MapKind.starting(entry.place.name)?.category, kind.isLocal {
            entry.place.categories = (entry.place.categories + [kind]).uniqued()
        }
        return nil
    }

    /// Lists left-luggage offices and the like as services. The city has them in its feed of sights.
    private static func moveServices(of entry: inout Entry, labels: [String]) {
        guard entry.place.lists == [.activities] else { return }
        let keys = labels.compactMap { Category(label: $0)?.key }
        let services = keys.count(where: serviceCategories.contains)
        guard services > 0 else { return }
        entry.place.lists = services == keys.count ? [.services] : [.activities, .services]
        entry.hoursStyle.isOfSight = entry.place.lists.contains(.activities)
    }
}

extension SourceProfile {
    static let madridShops = SourceProfile(
        recognises: hasMadridShopsKeys, source: .madridShops, credit: "madrid-shops.com",
        categoryKeys: numberedCategories, mend: mendHours)

    /// madrid-shops.com numbers its categories and publishes no legend. These names are model-labelled.
    private static let numberedCategories = [
        "1": "fashion", "2": "department-stores", "3": "jewellery", "4": "art-antiques", "5": "traditional",
        "6": "restaurants", "7": "hotels", "8": "beauty", "9": "nightlife", "10": "sights", "21": "jewellery",
        "73": "fashion",
    ]

    /// madrid-shops.com cut hours at 150 characters and then dropped the line ends, so these lengths suggest a cut.
    private static let cutOffLengths = 140...150

    /// Only madrid-shops.com has separate Spanish texts for Chile and Mexico.
    private static func hasMadridShopsKeys(_ start: ArraySlice<UInt8>) -> Bool {
        start.containsAny(#""description_cl""#, #""description_mx""#, #""opening_hours_cl""#, #""opening_hours_mx""#)
    }

    private static func mendHours(of entry: inout Entry, record: RawRecord, labels: [String]) -> RecordProblem.Kind? {
        let written = String(decoding: record.all(.spanishHours).first ?? [], as: UTF8.self)
        let hasKnownCategory = labels.contains { numberedCategories[$0] != nil }
        entry.hoursStyle.isCutOff = hasKnownCategory && cutOffLengths.contains(written.unicodeScalars.count)

        // Most hotels on madrid-shops.com carry the hours of another record.
        let isHotel = labels.contains { numberedCategories[$0] == "hotels" }
        guard isHotel, !entry.details.hours.isEmpty else { return nil }
        entry.details.hours = LocalizedText()
        return .borrowedHours
    }
}
