import OpeningHours
import Platform
import Routing
import StreetMap
import TestSupport
import Testing

@testable import ShopsCore

/// Plans each model-labelled need of `Tests/Judged` on the sample, from Sol at noon on a Wednesday.
struct JudgedSampleTests {
    private struct Outcome {
        let right: [String]
        let doubtful: [String]
        let pick: String?

        var isRight: Bool { pick.map(right.contains) ?? false }
        var isWrong: Bool { pick.map { !(right + doubtful).contains($0) } ?? false }
    }

    private func outcomes() throws -> [Outcome] {
        let scratch = try Scratch()
        let guide = try scratch.sync(.sample)
        let file = try Files.read(testsFolder + "/Judged/sample-needs.tsv", limit: .max)
        let sol = try #require(Coordinate(latitude: 40.4169, longitude: -3.7035))
        return try String(decoding: file, as: UTF8.self).split(separator: "\n").dropFirst().map { line in
            let fields = line.split(separator: "\t", omittingEmptySubsequences: false).map(String.init)
            var request = PlanRequest()
            request.add(visits: [], needs: [.init(fields[0])])
            request.from = PlanRequest.End(name: "Sol", door: Spot(sol).door)
            let plan = try guide.trip(request, at: "2026-10-07 12:00", in: fields[1] == "es" ? .spanish : .english)
            return Outcome(
                right: fields[2].pieces(between: " "), doubtful: fields[3].pieces(between: " "),
                pick: plan.stops.first?.place.id)
        }
    }

    @Test func theSampleAnswersAnOrdinaryList() throws {
        let all = try outcomes()
        let answerable = all.filter { !$0.right.isEmpty }
        let picked = all.filter { $0.pick != nil }
        let right = answerable.count(where: \.isRight)
        let wrong = picked.count(where: \.isWrong)
        print("Sample needs: \(right) of \(answerable.count) right; \(wrong) of \(picked.count) picks wrong.")
        #expect(Double(right) / Double(answerable.count) >= 0.85)
        #expect(Double(wrong) / Double(picked.count) <= 0.07)
    }
}
