import StreetMap

/// Cuts a walk into the steps that a person would give: one for each street, and one for each clear corner within it.
enum StepFinder {
    /// In metres. A shorter part is a crossing or a sidestep, and is merged into a neighbouring step.
    private static let shortestStep = 30.0
    /// Some parts need this greater length to be worth a step: a part with no name, a square that is only passed
    /// through, and a part between two stretches of the same street.
    private static let shortestMinor = 55.0
    /// A walk that strays less than this from a straight line is only changing pavements.
    private static let streetWidth = 14.0
    private static let leastCornerDegrees = 60.0
    private static let shortestAfterCorner = 40.0

    private static let shortestToDoor = 8.0

    /// Merges consecutive edges into one reach for each step. The door's own street gets a step even when short.
    static func reaches(of edges: [StreetStretch], to door: Door) -> [StreetStretch] {
        let corners = corners(of: edges)
        var reaches = joined(edges, except: corners)
        while let index = reaches.indices.filter({ isTooShort($0, in: reaches, before: door) }).min(by: {
            reaches[$0].metres < reaches[$1].metres
        }) {
            absorb(index, in: &reaches)
            reaches = joined(reaches, except: corners)
        }
        return reaches
    }

    static func steps(along reaches: [StreetStretch]) -> [Step] {
        reaches.enumerated().map { index, reach in
            let previous = index > 0 ? reaches[index - 1] : nil
            let direction = reach.firstDirection
            let turn =
                previous.map { Step.Turn(degrees: $0.degrees(turningInto: reach)) }
                ?? .setOff(bearing: bearing(of: direction))
            return Step(
                turn: turn, way: way(of: reach), street: reach.street, metres: Int(reach.metres.rounded()),
                line: reach.line, hasStairs: reach.metresOfStairs > 0,
                staysOnStreet: reach.street != nil && previous?.street == reach.street)
        }
    }

    private static func bearing(of direction: MapPoint) -> Double {
        let degrees = StreetStretch.degrees(from: MapPoint(x: 0, y: -1), to: direction)
        return degrees < 0 ? degrees + 360 : degrees
    }

    private static func way(of reach: StreetStretch) -> Step.Way {
        if reach.metresOfStairs > reach.metres / 2 { return .stairs }
        let isSquare = reach.street == nil ? reach.metresOfSquare > reach.metres / 2 : reach.isPlaza
        return isSquare ? .square : .street
    }

    /// Returns the points at which the walk clearly changes direction.
    private static func corners(of edges: [StreetStretch]) -> [MapPoint] {
        guard let start = edges.first?.line[0] else { return [] }
        let scale = start.metresPerUnit
        let outline = ([start] + edges.map { $0.line[1] }).simplified(tolerance: streetWidth / scale)
        let corners = outline.indices.dropFirst().dropLast().filter { index in
            let before = outline[index] - outline[index - 1]
            let after = outline[index + 1] - outline[index]
            let isLong = min(before.length, after.length) * scale >= shortestAfterCorner
            return isLong && abs(StreetStretch.degrees(from: before, to: after)) >= leastCornerDegrees
        }
        return corners.map { outline[$0] }
    }

    /// Merges neighbouring reaches that are on the same street, unless a corner is between them.
    private static func joined(_ reaches: [StreetStretch], except corners: [MapPoint]) -> [StreetStretch] {
        var result: [StreetStretch] = []
        for reach in reaches {
            if let last = result.indices.last, result[last].street == reach.street, !corners.contains(reach.line[0]) {
                result[last].extend(by: reach)
            } else {
                result.append(reach)
            }
        }
        return result
    }

    private static func isTooShort(_ index: Int, in reaches: [StreetStretch], before door: Door) -> Bool {
        guard reaches.count > 1 else { return false }
        let reach = reaches[index]
        if index == reaches.count - 1, door.opens(on: reach.street) { return reach.metres < shortestToDoor }
        let isInner = index > 0 && index < reaches.count - 1
        let interrupts =
            isInner && reaches[index - 1].street != nil && reaches[index - 1].street == reaches[index + 1].street
        let isPassed = isInner && way(of: reach) == .square
        let isMinor = interrupts || isPassed || (reach.street == nil && way(of: reach) != .stairs)
        return reach.metres < (isMinor ? shortestMinor : shortestStep)
    }

    /// Merges a reach into the neighbour that is more nearly in line with it, so that the turn stays where it is.
    private static func absorb(_ index: Int, in reaches: inout [StreetStretch]) {
        let reach = reaches[index]
        let withPrevious = index > 0 ? reaches[index - 1].lastDirection.dot(reach.firstDirection) : -.infinity
        let withNext =
            index + 1 < reaches.count ? reach.lastDirection.dot(reaches[index + 1].firstDirection) : -.infinity
        let joinsPrevious = withPrevious >= withNext
        let keeper = reaches[joinsPrevious ? index - 1 : index + 1]
        let inheritsName = keeper.street == nil && keeper.metres < shortestStep
        let first = joinsPrevious ? index - 1 : index
        reaches[first].extend(by: reaches[first + 1])
        let named = inheritsName ? reach : keeper
        reaches[first].street = named.street
        reaches[first].isPlaza = named.isPlaza
        if keeper.metres >= shortestStep { reaches[first].core = keeper.core }
        reaches.remove(at: first + 1)
    }
}
