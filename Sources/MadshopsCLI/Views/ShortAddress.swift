import Platform
import ShopsCore
import StreetMap
import TerminalKit

extension Place {
    /// The address as a local would say it: `Huertas, 18` for `Calle de las Huertas, 18`.
    var shortAddress: String? {
        address.map { address in
            let street = StreetName.street(in: address)
            return street.hasPrefix("Calle ")
                ? StreetName.label(for: String(street)) + address[street.endIndex...] : address
        }
    }
}

extension Line {
    /// Cuts an address so that its house number stays: first whatever follows the number goes, then the street's end.
    func truncatedAddress(to limit: Int) -> Line {
        guard width > limit else { return self }
        let street = StreetName.street(in: text)
        guard let number = text[street.endIndex...].firstMatch(of: /^[, ]+(\d+[\w-]*|s\/n)/)?.1 else {
            return truncated(to: limit)
        }
        let ending = Line(", \(number)")
        let labelled =
            String(street).cellWidth + ending.width > limit ? StreetName.label(for: String(street)) : String(street)
        return Line(labelled).truncated(to: limit - ending.width) + ending
    }
}
