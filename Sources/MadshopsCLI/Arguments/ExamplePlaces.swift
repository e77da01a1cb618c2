import ShopsCore

/// The places that the help's examples name, each as a shell must be given it.
struct ExamplePlaces {
    private static let usualShop = "casa hernanz"
    private static let usualSight = "museo del prado"

    /// The shortest way to name a place.
    var id: String = "\"\(usualShop)\""
    var shop: String = "\"\(usualShop)\""
    var sight: String = "\"\(usualSight)\""

    /// Names that both the sample and the city's guide have.
    init() {}

    /// Those of the usual ones that a guide has, and others of its own in place of the rest.
    init(in guide: Guide) throws {
        let ids = try guide.exampleIDs().map(shellQuoted)
        guard let first = ids.first, let last = ids.last else { return }
        func has(_ name: String) throws -> Bool {
            if case .found = try Lookup(guide: guide).place(name) { true } else { false }
        }
        id = first
        if try !has(Self.usualShop) { shop = first }
        if try !has(Self.usualSight) { sight = last }
    }

    /// The sight as `PLACE=STAY`.
    func sight(for stay: String) -> String {
        sight.hasSuffix("\"") ? "\(sight.dropLast())=\(stay)\"" : "\(sight)=\(stay)"
    }
}
