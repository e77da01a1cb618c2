import StreetMap

/// A journey on one train.
package struct Ride: Equatable, Sendable {
    package let line: String
    /// From the one where it is boarded to the one where it is left.
    package let stations: [MetroNetwork.Station]
    /// The end of the line, or on a circle the next station.
    package let towards: String
    package let isOnCircle: Bool
    /// With the way to its platform and the wait there; for the last train, also the way out.
    package let minutes: Int

    package var from: MetroNetwork.Station { stations[0] }
    package var to: MetroNetwork.Station { stations[stations.count - 1] }
    package var stops: Int { stations.count - 1 }
}
