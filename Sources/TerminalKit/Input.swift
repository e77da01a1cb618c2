package enum Key: Hashable, Sendable {
    case character(Unicode.Scalar)
    /// Ctrl with a letter, which is given in lower case.
    case control(Unicode.Scalar)
    case up, down, left, right, pageUp, pageDown, home, end
    case enter, escape, tab, backTab, backspace, delete
}

package struct Mouse: Equatable, Sendable {
    /// What the left button or the wheel did. Other buttons are ignored.
    package enum Action: Sendable {
        case press, drag, release, wheelUp, wheelDown
    }

    package let action: Action
    /// The column and row count from 0.
    package let column: Int
    package let row: Int

    package init(_ action: Action, column: Int, row: Int) {
        self.action = action
        self.column = column
        self.row = row
    }
}

package enum Input: Equatable, Sendable {
    case key(Key)
    case mouse(Mouse)
    case paste(String)
    case reply(TerminalReply)
}

/// A terminal's answer to a question about its abilities.
package enum TerminalReply: Equatable, Sendable {
    case kittyGraphics(isSupported: Bool)
    /// The size of one cell, in pixels.
    case cellSize(width: Int, height: Int)
    /// How many colours a sixel picture may have.
    case sixelColors(Int)
    /// The primary device attributes, which every terminal reports.
    case attributes([Int])
}

/// Turns a terminal's bytes into input, however they are split between reads.
package struct InputDecoder {
    private static let pasteEnd = Array("\u{1B}[201~".utf8)
    private static let longestSequence = 128
    private static let longestPaste = 200_000
    private static let lettered: [Unicode.Scalar: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
    ]
    private static let numbered: [Int: Key] = [
        1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    ]

    private var pending: [UInt8] = []
    private var paste: [UInt8]?
    /// The bytes so far of a command string, which runs from `ESC _` to `ESC \`. Kitty replies in these.
    private var command: [UInt8]?

    package init() {}

    /// Whether the last bytes could be the Escape key or the start of a sequence. If no more come soon, call `flush`.
    package var isUndecided: Bool { paste == nil && (pending.first == 0x1B || command != nil) }

    /// Whether the last bytes are surely the start of a sequence, whose end is worth a longer wait.
    package var isInSequence: Bool { isUndecided && (pending.count > 2 || command?.isEmpty == false) }

    package mutating func flush() -> [Input] {
        guard isUndecided else { return [] }
        defer {
            pending = []
            command = nil
        }
        return pending.count == 1 ? [.key(.escape)] : []
    }

    package mutating func decode(_ bytes: [UInt8]) -> [Input] {
        var inputs: [Input] = []
        for byte in bytes {
            if paste != nil {
                takePasted(byte, into: &inputs)
            } else if command != nil {
                takeCommand(byte, into: &inputs)
            } else {
                take(byte, into: &inputs)
            }
        }
        return inputs
    }

    private mutating func takePasted(_ byte: UInt8, into inputs: inout [Input]) {
        pending.append(byte)
        if pending == Self.pasteEnd {
            inputs.append(.paste(String(decoding: paste ?? [], as: UTF8.self)))
            paste = nil
            pending = []
        }
        while !Self.pasteEnd.starts(with: pending) {
            let first = pending.removeFirst()
            if paste?.count ?? 0 < Self.longestPaste { paste?.append(first) }
        }
    }

    /// Any control character ends the command string, so that a stray `ESC _` cannot swallow a Ctrl-C.
    private mutating func takeCommand(_ byte: UInt8, into inputs: inout [Input]) {
        guard let text = command else { return }
        guard byte < 0x20 else {
            if text.count < Self.longestSequence { command?.append(byte) }
            return
        }
        command = nil
        if text.first == UInt8(ascii: "G") {
            inputs.append(.reply(.kittyGraphics(isSupported: text.suffix(3).elementsEqual(";OK".utf8))))
        }
        take(byte, into: &inputs)
    }

    private mutating func take(_ byte: UInt8, into inputs: inout [Input]) {
        if pending == [0x1B], byte == UInt8(ascii: "_") || byte == UInt8(ascii: "\\") {
            pending = []
            if byte == UInt8(ascii: "_") { command = [] }
            return
        }
        if pending == [0x1B], byte != UInt8(ascii: "["), byte != UInt8(ascii: "O") {
            inputs.append(.key(.escape))
            pending = []
        }
        let isSequence = pending.first == 0x1B
        // A byte that cannot continue the pending bytes discards them, and starts afresh.
        if isSequence ? !(0x20...0x7E).contains(byte) : !UTF8.isContinuation(byte) { pending = [] }
        if pending.count < Self.longestSequence || byte >= 0x40 { pending.append(byte) }

        switch pending[0] {
        case 0x1B:
            // The Linux console sends F1 to F5 as `ESC [ [` and a letter.
            guard pending.count > 2, byte >= 0x40, !pending.elementsEqual("\u{1B}[[".utf8) else { return }
            inputs += sequence().map { [$0] } ?? []
        case 0x80...:
            guard pending.count >= min(4, (~pending[0]).leadingZeroBitCount) else { return }
            let scalar = String(validating: pending, as: UTF8.self)?.unicodeScalars.first
            inputs += scalar.flatMap { $0.value > 0x9F ? [.key(.character($0))] : nil } ?? []
        case 0x0D: inputs.append(.key(.enter))
        case 0x09: inputs.append(.key(.tab))
        case 0x08, 0x7F: inputs.append(.key(.backspace))
        case ..<0x20: inputs.append(.key(.control(Unicode.Scalar(byte | 0x60))))
        default: inputs.append(.key(.character(Unicode.Scalar(byte))))
        }
        pending = []
    }

    private mutating func sequence() -> Input? {
        let final = Unicode.Scalar(pending[pending.count - 1])
        let isMouse = pending[2] == UInt8(ascii: "<")
        let isReport = pending[2] == UInt8(ascii: "?")
        guard pending[2] != UInt8(ascii: "[") else { return nil }
        let parameters = pending.dropFirst(isMouse || isReport ? 3 : 2).dropLast().split(separator: UInt8(ascii: ";"))
        let numbers = parameters.compactMap { UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init) }
        if isMouse { return Self.mouse(numbers, isRelease: final == "m").map(Input.mouse) }
        if isReport, final == "S", numbers.count == 3, numbers.starts(with: [1, 0]) {
            return .reply(.sixelColors(numbers[2]))
        }
        if isReport { return final == "c" ? .reply(.attributes(numbers)) : nil }
        if final == "t", numbers.count == 3, numbers[0] == 6 {
            return .reply(.cellSize(width: numbers[2], height: numbers[1]))
        }
        if final == "~", numbers == [200] { paste = [] }
        let key = final == "~" ? numbers.first.flatMap { Self.numbered[$0] } : Self.lettered[final]
        return key.map(Input.key)
    }

    /// Decodes a mouse report: a button's code, a column and a row. Shift, Alt and Ctrl are ignored.
    private static func mouse(_ numbers: [Int], isRelease: Bool) -> Mouse? {
        guard numbers.count == 3, numbers[1] > 0, numbers[2] > 0 else { return nil }
        let modifiers = 0x1C
        let actions: [Int: Mouse.Action] = [0: isRelease ? .release : .press, 32: .drag, 64: .wheelUp, 65: .wheelDown]
        return actions[numbers[0] & ~modifiers].map { Mouse($0, column: numbers[1] - 1, row: numbers[2] - 1) }
    }
}
