import Platform
import Routing
import StreetMap

/// Where the user says they are, with the name and address by which they said it.
package struct SavedLocation: Equatable, Sendable {
    static let settingKey = "location"

    package let coordinate: Coordinate
    package let name: String?
    package let address: String?

    package init(_ coordinate: Coordinate, name: String? = nil, address: String? = nil) {
        self.coordinate = coordinate
        self.name = name
        self.address = address
    }

    /// Reads the setting's value: the position, and then any name and address, with tabs between.
    package init?(stored: String) {
        let fields = stored.split(separator: "\t", omittingEmptySubsequences: false).map { CleanText.line(String($0)) }
        guard let coordinate = Coordinate(text: fields[0]) else { return nil }
        func field(_ index: Int) -> String? { fields.dropFirst(index).first.flatMap { $0.isEmpty ? nil : $0 } }
        self.init(coordinate, name: field(1), address: field(2))
    }

    package var stored: String {
        title == nil ? coordinate.text : [coordinate.text, name ?? "", address ?? ""].joined(separator: "\t")
    }

    /// `My hotel, Calle de Atocha 34`, or nil for a bare position.
    package var title: String? {
        let parts = [name, address].compactMap(\.self)
        return parts.isEmpty ? nil : parts.joined(separator: ", ")
    }

    /// Returns the location as the start or finish of a journey. `fallback` is its name if it has none.
    package func end(orNamed fallback: String) -> PlanRequest.End {
        let door = Door(coordinate, street: address.map(StreetName.init(address:)))
        return PlanRequest.End(name: title ?? fallback, door: door, isSavedLocation: true)
    }
}
