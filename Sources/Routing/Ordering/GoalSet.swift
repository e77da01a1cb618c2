/// A set of a tour's goals, which are numbered from 0 to 63. A goal is one thing to do, such as a visit or a purchase.
package struct GoalSet: OptionSet, Sendable {
    package let rawValue: UInt64

    package init(rawValue: UInt64) {
        self.rawValue = rawValue
    }

    package init(numbers: some Sequence<Int>) {
        rawValue = numbers.reduce(0) { $0 | 1 << $1 }
    }

    package var count: Int { rawValue.nonzeroBitCount }

    /// Each goal as a set of its own, in order.
    var members: [GoalSet] {
        (0..<UInt64.bitWidth).map { GoalSet(numbers: [$0]) }.filter(contains)
    }

    /// Returns this set's number among all the subsets of `goals`: bit n is set when it contains `goals[n]`. The index
    /// of a union is therefore the bitwise OR of the indices.
    func subsetIndex(among goals: [GoalSet]) -> Int {
        Int(GoalSet(numbers: goals.indices.filter { contains(goals[$0]) }).rawValue)
    }
}
