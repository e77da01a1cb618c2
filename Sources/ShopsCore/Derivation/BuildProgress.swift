/// Tells how much of a guide has been built, and lets the listener stop the build by throwing.
struct BuildProgress {
    /// Each is about the share of a full-size guide's time that comes before it.
    enum Step: Double, CaseIterable {
        case tiles = 0.05
        case map = 0.22
        case streets = 0.26
        case everydayPlaces = 0.33
        case places = 0.41
        case search = 0.55
        case doors = 0.86
    }

    /// It is given a share from 0 to 1, which never falls.
    var report: (Double) throws -> Void = { _ in }

    func reach(_ step: Step, done: Int = 0, of total: Int = 1) throws {
        let end = Step.allCases.map(\.rawValue).first { $0 > step.rawValue } ?? 1
        try report(step.rawValue + (end - step.rawValue) * Double(done) / Double(max(1, total)))
    }
}
