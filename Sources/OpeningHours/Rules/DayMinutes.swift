/// A set of times in one day and the small hours after it, to five minutes.
struct DayMinutes: Equatable {
    private static let step = 5
    /// Eight in the next morning.
    static let end = 32 * 60
    static let none = DayMinutes()

    private var bits = SIMD8<UInt64>.zero

    init() {}

    /// With `roundsOutward`, every step that the range touches; otherwise only those that it fills.
    init(_ range: Range<Int>, roundsOutward: Bool = true) {
        let slack = Self.step - 1
        let first = (range.lowerBound + (roundsOutward ? 0 : slack)) / Self.step
        let last = min(Self.end, range.upperBound + (roundsOutward ? slack : 0)) / Self.step
        func below(_ count: Int) -> UInt64 { count <= 0 ? 0 : count >= 64 ? .max : (1 << UInt64(count)) - 1 }
        for word in 0..<8 { bits[word] = below(last - 64 * word) & ~below(first - 64 * word) }
    }

    var isEmpty: Bool { bits == .zero }

    /// The unbroken stretches, in order.
    var ranges: [Range<Int>] {
        let edges = edges
        return stride(from: 1, to: edges.count, by: 2).map { edges[$0 - 1]..<edges[$0] }
    }

    /// The minutes at which a stretch starts or ends, in order.
    var edges: [Int] {
        var edges: [Int] = []
        edges.reserveCapacity(8)
        var previousBit: UInt64 = 0
        for word in 0..<8 {
            var changes = bits[word] ^ (bits[word] << 1 | previousBit)
            previousBit = bits[word] >> 63
            while changes != 0 {
                edges.append((64 * word + changes.trailingZeroBitCount) * Self.step)
                changes &= changes - 1
            }
        }
        return edges
    }

    func contains(_ minute: Int) -> Bool {
        let index = minute / Self.step
        return minute < Self.end && bits[index / 64] >> UInt64(index % 64) & 1 == 1
    }

    static func | (left: DayMinutes, right: DayMinutes) -> DayMinutes { DayMinutes(bits: left.bits | right.bits) }
    static func & (left: DayMinutes, right: DayMinutes) -> DayMinutes { DayMinutes(bits: left.bits & right.bits) }
    static func - (left: DayMinutes, right: DayMinutes) -> DayMinutes { DayMinutes(bits: left.bits & ~right.bits) }

    private init(bits: SIMD8<UInt64>) {
        self.bits = bits
    }
}

/// What is known of one day's opening: open in `sure`, closed outside `possible`, and unknown in between.
struct DayPlan: Equatable {
    static let closed = DayPlan(sure: .none, possible: .none)
    /// A day that is not understood may run into the night, as a bar's does.
    static let unknown = DayPlan(sure: .none, possible: DayMinutes(0..<30 * 60))

    static let latestEndOfLunch = 18 * 60 + 30
    private static let startsOfLunch = (12 * 60)...(16 * 60 + 40)

    var sure: DayMinutes
    var possible: DayMinutes

    /// The minutes at which the answer may change.
    var edges: [Int] { sure == possible ? sure.edges : sure.edges + possible.edges }

    func hasClosedForLunch(by minute: Int) -> Bool {
        sure.ranges.contains { Self.startsOfLunch.contains($0.upperBound) && $0.upperBound <= minute }
    }

    /// What holds whichever of two readings is right.
    func agreeing(with other: DayPlan) -> DayPlan {
        DayPlan(sure: sure & other.sure, possible: possible | other.possible)
    }

    func adding(_ other: DayPlan) -> DayPlan {
        DayPlan(sure: sure | other.sure, possible: possible | other.possible)
    }
}
