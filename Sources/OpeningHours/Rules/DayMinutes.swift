/// A set of times in one day and the small hours after it, in steps of five minutes.
struct DayMinutes: Equatable {
    private static let step = 5
    /// The latest time that the set can reach: 08:00 on the next day, in minutes from the first midnight.
    static let end = 32 * 60
    static let none = DayMinutes()

    private var bits = SIMD8<UInt64>.zero

    init() {}

    /// With `roundsOutward`, the set has every step that the range touches; otherwise, only the steps that it fills.
    init(_ range: Range<Int>, roundsOutward: Bool = true) {
        let slack = Self.step - 1
        let first = (range.lowerBound + (roundsOutward ? 0 : slack)) / Self.step
        let last = min(Self.end, range.upperBound + (roundsOutward ? slack : 0)) / Self.step
        func below(_ count: Int) -> UInt64 { count <= 0 ? 0 : count >= 64 ? .max : (1 << UInt64(count)) - 1 }
        for word in 0..<8 { bits[word] = below(last - 64 * word) & ~below(first - 64 * word) }
    }

    /// People write 23:59 for midnight.
    static func meant(by written: Int) -> Int {
        written == Day.minutes - 1 ? Day.minutes : written
    }

    var isEmpty: Bool { bits == .zero }

    /// The unbroken stretches, in order.
    var ranges: [Range<Int>] {
        var ranges: [Range<Int>] = []
        while let start = edge(after: ranges.last?.upperBound ?? -1), let end = edge(after: start) {
            ranges.append(start..<end)
        }
        return ranges
    }

    /// Returns the next minute at which a stretch starts or ends. Pass a negative minute to include a stretch that
    /// starts at midnight.
    func edge(after minute: Int) -> Int? {
        let start = minute < 0 ? 0 : minute / Self.step + 1
        let isInside = minute >= 0 && contains(minute)
        for word in min(8, start / 64)..<8 {
            let passed = max(0, start - 64 * word)
            let changes = (isInside ? ~bits[word] : bits[word]) >> UInt64(passed)
            if changes != 0 { return (64 * word + passed + changes.trailingZeroBitCount) * Self.step }
        }
        return nil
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
