import ShopsCore

/// The places that the help's examples name, each quoted for the shell.
struct ExamplePlaces {
    private static let usualShop = "casa hernanz"
    private static let usualSight = "museo del prado"

    /// A place's id, or the usual shop's name when there is no guide to take an id from.
    var id: String = "\"\(usualShop)\""
    var shop: String = "\"\(usualShop)\""
    var sight: String = "\"\(usualSight)\""

    /// Uses names that both the sample and the city's guide have.
    init() {}

    /// Keeps each usual name that the guide has, and replaces the others with ids from the guide.
    init(in guide: Guide) throws {
        let ids = try guide.exampleIDs().map(shellQuoted)
        guard let first = ids.first, let last = ids.last else { return }
        func has(_ name: String) throws -> Bool {
            try Lookup(guide: guide).place(name).place != nil
        }
        id = first
        if try !has(Self.usualShop) { shop = first }
        if try !has(Self.usualSight) { sight = last }
    }

    /// Returns the sight as an argument with a stay or a booking, such as `"museo del prado=2h"`.
    func sight(with terms: String) -> String {
        let name = sight.hasSuffix("\"") ? sight.dropFirst().dropLast() : sight[...]
        return "\"\(name)\(terms)\""
    }
}
