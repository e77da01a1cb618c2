import Platform
import ShopsCore
import TerminalKit
import TestSupport
import Testing

@testable import MadshopsCLI

/// `update` and `view` on the sample, with no terminal, on a Wednesday at noon.
final class Browsing {
    let scratch: Scratch
    var data: BrowserData
    var state: BrowserState

    init(columns: Int = 80, rows: Int = 24, json: String? = nil) throws {
        scratch = try Scratch()
        let guide = try json.map { [scratch] in try scratch.sync(json: $0) } ?? scratch.copySample()
        data = BrowserData(guide: guide, notebook: Notebook(), store: nil, depth: .full)
        state = BrowserState(
            shared: SharedState(
                columns: columns, rows: rows, language: .english, now: madrid("2026-10-21 12:00")))
        try send(.started(hasGuide: true))
    }

    var scene: Scene { Scene(shared: state.shared, data: data) }

    @discardableResult
    func send(_ event: BrowserEvent) throws -> [BrowserEffect] {
        try Browser.update(&state, event, data)
    }

    @discardableResult
    func press(_ keys: Key...) throws -> [BrowserEffect] {
        try keys.flatMap { try send(.key($0)) }
    }

    /// A line feed is Enter.
    @discardableResult
    func type(_ text: String) throws -> [BrowserEffect] {
        try text.unicodeScalars.flatMap { try press($0 == "\n" ? .enter : .character($0)) }
    }

    func mouse(_ action: Mouse.Action, _ column: Int, _ row: Int) throws {
        try send(.mouse(Mouse(action, column: column, row: row), frame().target(column: column, row: row)))
    }

    func click(on text: String) throws {
        let lines = try frame().canvas.text
        let row = try #require(lines.firstIndex { $0.contains(text) })
        let column = try lines[row][..<#require(lines[row].firstRange(of: text)).lowerBound].count
        try mouse(.press, column, row)
        try mouse(.release, column, row)
    }

    func frame() throws -> Frame { try Browser.view(state, data) }
    func screen() throws -> String { try frame().canvas.text.joined(separator: "\n") }
    func top<Screen>(_ type: Screen.Type) throws -> Screen { try #require(state.screens.last as? Screen) }
    func list() throws -> ListScreen { try top(ListScreen.self) }

    func rows() throws -> [PlaceRow] {
        let listing = try list().listing
        return try (0..<listing.count).compactMap(listing.row)
    }

    func stops() throws -> [String] { try top(PlanScreen.self).plan?.stops.map(\.place.name) ?? [] }
}
