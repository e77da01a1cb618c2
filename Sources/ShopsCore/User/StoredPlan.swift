import Platform

/// A plan as the user's file has it: what was asked, with its places as rows of `saved_place`.
struct StoredPlan: Equatable {
    struct Visit: Equatable {
        var place: Int
        let stay: Int?
    }

    var name: String
    /// With no visits of its own.
    var request: PlanRequest
    var visits: [Visit]

    /// Whether it is called that, or that with a number: `friday-2`.
    func isNamed(after stem: String) -> Bool {
        let number = name.lastIndex(of: "-").flatMap { Int(name[$0...]) == nil ? nil : $0 }
        return [name, number.map { String(name[..<$0]) }].contains { $0?.folded == stem.folded }
    }
}
