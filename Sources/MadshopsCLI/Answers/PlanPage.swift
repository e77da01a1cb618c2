import OpeningHours
import ShopsCore
import TerminalKit

/// The result of `plan` and `plan show`.
struct PlanPage {
    let view: TripView
    private let context: Context

    /// With a `day`, only that day of the trip is shown.
    init(_ trip: Trip, name: String?, day: Day?, _ context: Context) throws {
        let matches = try MatchView(
            words: context.words, guide: context.savedData.guide(), notebook: context.savedData.notebook())
        view = TripView(words: context.words, trip: trip, name: name, onlyDay: day, matches: matches)
        self.context = context
    }

    /// The remarks are printed after the plan, whether that is text, JSON or plain rows.
    func result(remarks given: [String]) throws -> CommandResult {
        let words = context.words
        let hasOldHours = view.trip.stops.contains { Source($0.place.source) == .madridShops }
        let coded = view.days.first { !$0.plan.stops.isEmpty }?.plan
        let namesDay = context.phone.wantsCode && view.hasOverview
        let codeRemark = namesDay ? coded.map { words.codeIsFor($0.day, name: view.name) } : nil
        let remarks = [hasOldHours ? words.oldSourceCaveat : nil, codeRemark].compactMap(\.self) + given
        let dataRemarks = view.days.compactMap(\.feastWarning) + remarks
        let result = CommandResult(
            text: { Printout(.page(try lines()), asides: Asides(remarks: remarks)) },
            json: { try view.json(finder: context.savedData.finder()) }, rows: rows,
            dataAsides: { Asides(remarks: dataRemarks) })
        return try context.phone.adding(
            pins: coded.map { context.phone.shareable($0) }?.pins(in: context.language) ?? [], to: result)
    }

    private func lines() throws -> [Line] {
        let width = context.screen.pageWidth
        return try view.lines(width: width) { day in
            guard !context.invocation.has(.noMap) else { return [] }
            return try context.maps.lines(of: day.map(style: context.maps.style()), width: width)
        }
    }

    private func rows() -> [[String?]] {
        view.days.map(\.plan).flatMap { plan in
            plan.stops.map { stop in
                let times = [stop.enter, stop.leave].map(context.words.clock)
                let needs = stop.errands.map(\.need).joined(separator: ", ")
                return stop.place.plainFields(in: context.language) + times + [needs, plan.day.iso]
            }
        }
    }
}
