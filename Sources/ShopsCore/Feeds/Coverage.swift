/// How much a list of the user's says of its places, and what else it held.
package struct Coverage: Equatable, Sendable {
    /// A URL or an absolute path.
    package let location: String
    package let places: Int
    package let withPosition: Int
    package let withAddress: Int
    package let withHours: Int
    package let withDates: Int
    package let farFromMadrid: Int
    package let unusedKeys: [String]

    init(of entries: [Entry], at location: String, unusedKeys: [String]) {
        self.location = location
        self.unusedKeys = unusedKeys
        places = entries.count
        withPosition = entries.count { $0.place.coordinate != nil }
        withAddress = entries.count { $0.place.address != nil }
        withHours = entries.count { !$0.details.hours.isEmpty }
        withDates = entries.count { $0.place.dates != nil }
        farFromMadrid = entries.count { $0.place.coordinate.map(Madrid.isNear) == false }
    }
}
