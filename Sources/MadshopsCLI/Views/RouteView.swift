import Routing
import ShopsCore
import StreetMap
import TerminalKit

/// A route as numbered steps.
struct RouteView {
    /// One numbered instruction.
    struct Instruction {
        let text: String
        /// The length of a walking step, or the duration of a ride.
        let measure: String
        var street: String?
        var metres: Int?
        var isByTrain: Bool = false
        /// The instruction's path on the map: along the streets, or through the stations.
        let line: Polyline
    }

    let words: Words
    let route: Route

    var instructions: [Instruction] {
        var previous: Ride?
        return route.legs.flatMap { leg in
            switch leg {
            case .walk(let walk):
                return walk.steps.map {
                    Instruction(
                        text: words.text(of: $0), measure: words.stride($0.metres), street: $0.street,
                        metres: $0.metres, line: $0.line
                    )
                }
            case .ride(let ride):
                defer { previous = ride }
                let text = "\(words.wait(for: ride))\(words.boarding(ride, after: previous)). \(words.alighting(ride))"
                return [
                    Instruction(text: text, measure: words.duration(ride.minutes), isByTrain: true, line: ride.path)
                ]
            }
        }
    }

    /// `24 min by metro (an estimate): lines 1 and 10, including 640 m on foot`, or the walk's figures. Any
    /// stairs follow.
    var summary: String {
        ([figures] + [words.stairs(on: route)].compactMap(\.self)).joined(separator: "; ")
    }

    private var figures: String {
        let lines = route.rides.map(\.line).uniqued()
        guard !lines.isEmpty else { return route.walks.first.map(words.summary) ?? "" }
        let named =
            (lines.count == 1 ? words(en: "line ", es: "línea ") : words(en: "lines ", es: "líneas "))
            + words.list(lines)
        let time = words.duration(route.minutes - (route.rides.first?.wait ?? 0))
        let walked = words.stride(route.metres)
        let onFoot =
            route.metres > 0 ? words(en: ", including \(walked) on foot", es: ", con \(walked) a pie") : ""
        let wait = route.rides.first.flatMap { $0.wait > 0 ? words.duration($0.wait) : nil }.map {
            words(en: ", after waiting \($0) for the first train", es: ", tras esperar \($0) al primer tren")
        }
        return words(en: "\(time) by metro (an estimate): ", es: "\(time) en metro (aprox.): ") + named + onFoot
            + (wait ?? "")
    }

    /// Returns the wrapped lines of each instruction.
    func steps(width: Int) -> [[Line]] {
        let instructions = instructions
        let indent = String(instructions.count).count + 2
        return instructions.enumerated().map { index, instruction in
            let number = "\(index + 1). "
            let prefix = Line.spaces(indent - number.count) + Line(number, Theme.muted)
            let line = text(of: instruction) + Line(", \(instruction.measure)", Theme.muted)
            return line.hanging(from: prefix, width: width)
        }
    }

    /// Returns an instruction with its street in bold, since that is what a walker looks for at a corner.
    private func text(of instruction: Instruction) -> Line {
        let text = instruction.text
        let bytes = Array(text.utf8)
        let street = instruction.street ?? ""
        guard !street.isEmpty, let start = bytes.indices.first(where: { bytes[$0...].starts(with: street.utf8) }) else {
            return Line(text, instruction.isByTrain ? .bold : .plain)
        }
        return Line(text.slice(0..<start)) + Line(street, .bold)
            + Line(text.slice(start + street.utf8.count..<bytes.count))
    }
}
