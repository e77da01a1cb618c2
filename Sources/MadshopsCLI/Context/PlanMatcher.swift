import OpeningHours
import Platform
import ShopsCore

/// Finds the needs and places of a saved plan that the arguments of `done`, `skip` and `remove` mean.
struct PlanMatcher {
    enum Item {
        /// The day tells one of a trip's meals from the others, as in `lunch@tue`.
        case need(String, Day?)
        case place(Place)
    }

    private let name: String
    private let request: PlanRequest
    private let places: PlaceArguments
    private let today: Day

    init(_ plan: Notebook.SavedPlan, places: PlaceArguments, now: Moment) {
        name = plan.name
        request = plan.request
        self.places = places
        today = now.day
    }

    /// Every place that the plan names, has chosen or remembers.
    private var known: [Place] {
        let progress = request.progress
        let all = request.visits.map(\.place) + progress.picks.map(\.place) + progress.done.compactMap(\.place)
        return (all + progress.skipped).uniqued(by: \.key)
    }

    /// The arguments may be one name with no quotes round it, or a list with commas. A name that is not in the plan is
    /// looked up in the guide.
    func items(_ texts: [String]) throws -> [Item] {
        guard texts.allSatisfy({ !$0.foldedWords.isEmpty }) else { throw UsageError.missingArgument(command: "plan") }
        if let whole = try item(inPlan: texts.joined(separator: " ")) { return [whole] }
        let pieces = try texts.flatMap {
            try item(inPlan: $0) == nil ? $0.split(separator: ",").map(String.init) : [$0]
        }
        return try pieces.map(CleanText.line).filter { !$0.isEmpty }.map { text in
            if let item = try item(inPlan: text) { return item }
            let answer = try places.savedData.lookup().place(text)
            guard answer != .none else { throw CommandError.notInPlan(text, plan: name) }
            return .place(try onlyOneInPlan(among: answer) ?? places.place(text, from: answer))
        }
    }

    /// `palace` could be many places in the guide, but perhaps only one in the plan.
    private func onlyOneInPlan(among answer: Lookup.Answer) -> Place? {
        guard case .several(let meanings) = answer else { return nil }
        let meant = known.filter { place in meanings.contains { $0.place?.key == place.key } }
        return meant.count == 1 ? meant[0] : nil
    }

    /// A whole name wins over some words of one, and a need over a place.
    private func item(inPlan text: String) throws -> Item? {
        if let mark = text.lastIndex(of: "@"), let occasion = WrittenOccasion(String(text[mark...].dropFirst())) {
            let day = occasion.day.flatMap { request.day($0, today: today) }
            guard day != nil || occasion.day == nil else { return nil }
            let item = try item(inPlan: String(text[..<mark]))
            guard case .need(let need, _) = item else { return item }
            return .need(need, day)
        }
        let typed = text.foldedWords
        guard !typed.isEmpty else { return nil }
        if let place = known.first(where: { $0.id == text }) { return .place(place) }
        let tests: [(String) -> Bool] = [{ $0.foldedWords == typed }, { Set($0.foldedWords).isSuperset(of: typed) }]
        for isMeant in tests {
            let needs = request.needs.map(\.text).uniqued(by: \.folded).filter(isMeant)
            guard needs.count <= 1 else { throw CommandError.severalNeeds(text, needs) }
            if let need = needs.first { return .need(need, nil) }
            let found = known.filter { place in Language.allCases.contains { isMeant(place.name(in: $0)) } }
            if found.count > 1 { return .place(try places.place(text, from: .several(found.map(Spot.Meaning.place)))) }
            if let place = found.first { return .place(place) }
        }
        return nil
    }
}
