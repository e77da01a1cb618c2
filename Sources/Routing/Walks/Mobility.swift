/// How someone gets about. It decides every walking time, and which ways and stations are open to them.
package struct Mobility: Equatable, Sendable {
    package var pace: Pace
    /// Whether to avoid stairs, and use only step-free stations.
    package var isStepFree: Bool
    /// Whether never to take the metro.
    package var isOnFoot: Bool

    package init(pace: Pace = .normal, isStepFree: Bool = false, isOnFoot: Bool = false) {
        self.pace = pace
        self.isStepFree = isStepFree
        self.isOnFoot = isOnFoot
    }
}

package enum Pace: String, CaseIterable, Sendable {
    case slow, normal, brisk

    package var metresPerMinute: Double {
        switch self {
        case .slow: 55
        case .normal: 80
        case .brisk: 95
        }
    }

    /// Any walk at all takes at least a minute.
    package func minutes(metres: Int) -> Int {
        metres > 0 ? max(1, Int((Double(metres) / metresPerMinute).rounded())) : 0
    }

    /// Converts the minutes that a walk takes at the normal pace.
    func minutes(usually minutes: Double) -> Double {
        minutes * Pace.normal.metresPerMinute / metresPerMinute
    }
}
