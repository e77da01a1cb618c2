import Platform
import StreetMap

/// Street addresses as feeds write them.
enum Address {
    /// With no space before a comma and none left hanging at the end.
    static func tidied(_ address: String) -> String? {
        let parts = address.utf8.split(separator: UInt8(ascii: ","))
        guard parts.count > 1 || address.utf8.last == UInt8(ascii: ",") else { return address }
        let kept = parts.map { CleanText.line(String(Substring($0))) }.filter { !$0.isEmpty }
        return kept.isEmpty ? nil : kept.joined(separator: ", ")
    }

    /// The address with its street's full name, when it lacks the street type and the map has that street nearby.
    /// Failing that, one that starts with a stranded `de` loses it: `del Prado, s/n` is at least `Prado, s/n`.
    static func completed(_ address: String, nearestStreet: (StreetName) -> String?) -> String {
        let street = StreetName(address: address)
        guard street.type == nil else { return address }
        if let full = nearestStreet(street), StreetName(full).type != nil {
            return full + address[StreetName.street(in: address).endIndex...]
        }
        var words = address.split(separator: " ")[...]
        guard words.count > 1, let first = words.popFirst(), first == "de" || first == "del" else { return address }
        return words.joined(separator: " ").capitalizedFirst
    }
}
