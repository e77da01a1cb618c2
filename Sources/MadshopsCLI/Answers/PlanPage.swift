import ShopsCore
import TerminalKit

/// The result of `plan` and `plan show`.
struct PlanPage {
    let view: PlanView
    private let context: Context

    init(_ plan: Plan, name: String?, _ context: Context) throws {
        let matches = try MatchView(
            words: context.words, guide: context.savedData.guide(), notebook: context.savedData.notebook())
        view = PlanView(words: context.words, plan: plan, name: name, matches: matches)
        self.context = context
    }

    /// The remarks are printed after the plan, whether that is text, JSON or plain rows.
    func result(remarks given: [String]) throws -> CommandResult {
        let hasOldHours = view.plan.stops.contains { Source($0.place.source) == .madridShops }
        let remarks = (hasOldHours ? [context.words.oldSourceCaveat] : []) + given
        let asides = Asides(remarks: remarks)
        let dataAsides = Asides(remarks: [context.words.feastWarning(for: view.plan)].compactMap(\.self) + remarks)
        let result = CommandResult(
            text: { Printout(.page(try lines()), asides: asides) },
            json: { try PlanJSON(view, guide: context.savedData.guide(), finder: context.savedData.finder()) },
            rows: rows, dataAsides: { dataAsides })
        return try context.phone.adding(pins: context.phone.shareable(view.plan).pins(in: context.language), to: result)
    }

    private func lines() throws -> [Line] {
        let width = context.screen.pageWidth
        let lines = try view.lines(width: width)
        guard !context.invocation.has(.noMap), !view.plan.stops.isEmpty else { return lines }
        return try lines + [Line()] + context.maps.lines(of: view.map(style: context.maps.style()), width: width)
    }

    private func rows() -> [[String?]] {
        view.plan.stops.map { stop in
            let times = [stop.enter, stop.leave].map(context.words.clock)
            return stop.place.plainFields(in: context.language) + times + [
                stop.errands.map(\.need).joined(separator: ", ")
            ]
        }
    }
}
