import Platform

/// Gives each plan a name of its own after a restore. A new name is an edit, so the other machine follows it.
enum PlanNames {
    /// The first `known` plans were here before. One that arrives under a name that is taken becomes `friday-2`.
    static func settled(_ all: [StoredPlan], known: Int) -> [StoredPlan] {
        var plans = all
        let sharers = Dictionary(grouping: plans.indices) { plans[$0].name.folded }
        var taken = Set(sharers.keys)
        var lastNumbers: [String: Int] = [:]
        for (name, indices) in sharers.filter({ $0.value.count > 1 }).sorted(by: { $0.key < $1.key }) {
            let first = plans[indices[0]]
            // Both are known when each machine has renamed the other's. Both must then choose alike.
            let areKnown = indices[1] < known
            let stem = areKnown || taken.contains(first.stem.folded) ? first.stem : first.name
            if areKnown { taken.remove(name) }
            let renamed = areKnown ? indices.sorted { rank(of: plans[$0]) < rank(of: plans[$1]) } : Array(indices[1...])
            for index in renamed {
                repeat {
                    let number = lastNumbers[stem, default: 0] + 1
                    lastNumbers[stem] = number
                    plans[index].name = number == 1 ? stem : "\(stem)-\(number)"
                } while !taken.insert(plans[index].name.folded).inserted
                plans[index].history.record(StoredPlan.Field.name)
            }
        }
        return plans
    }

    /// The same on both machines, whatever they call the plan.
    private static func rank(of plan: StoredPlan) -> String {
        let marks = StoredPlan.Field.allCases.filter { $0 != .name }.flatMap { plan.history[$0].sorted() }
        return ([plan.uid] + marks).joined(separator: " ")
    }
}
