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
        var ranges: [Range<Int>] = []
        for minute in stride(from: 0, to: Self.end, by: Self.step) where contains(minute) {
            let start = ranges.last?.upperBound == minute ? ranges.removeLast().lowerBound : minute
            ranges.append(start..<minute + Self.step)
        }
        return ranges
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

    var sure: DayMinutes
    var possible: DayMinutes

    /// What holds whichever of two readings is right.
    func agreeing(with other: DayPlan) -> DayPlan {
        DayPlan(sure: sure & other.sure, possible: possible | other.possible)
    }

    func adding(_ other: DayPlan) -> DayPlan {
        DayPlan(sure: sure | other.sure, possible: possible | other.possible)
    }
}
