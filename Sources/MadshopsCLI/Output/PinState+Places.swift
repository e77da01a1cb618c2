import OpeningHours
import ShopsCore
import StreetMap

extension PinState {
    init(_ opening: Opening) {
        switch opening {
        case .open: self = .open
        case .closed: self = .closed
        case .usuallyOpen, .usuallyClosed, .unknown: self = .unsure
        }
    }

    /// Says whether a place is open now or, if a query asks about some days, on any of those.
    init(_ row: PlaceRow, during days: ClosedRange<Day>? = nil) {
        if row.place.isDated {
            self = .neutral
        } else if let days, !row.place.isClosedDown {
            self.init(row.place.schedule?.opening(during: days) ?? .unknown)
        } else {
            self.init(row.opening)
        }
    }
}
