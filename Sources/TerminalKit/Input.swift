package enum Key: Equatable, Sendable {
    case character(Unicode.Scalar)
    /// With its letter in lower case.
    case control(Unicode.Scalar)
    case up, down, left, right, pageUp, pageDown, home, end
    case enter, escape, tab, backTab, backspace, delete
}

package struct Mouse: Equatable, Sendable {
    /// Of the left button and the wheel.
    package enum Action: Sendable {
        case press, drag, release, wheelUp, wheelDown
    }

    package let action: Action
    /// From 0.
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
}

/// Turns a terminal's bytes into input, however they are split between reads.
package struct InputDecoder {
    private static let pasteEnd = Array("\u{1B}[201~".utf8)
    private static let longestSequence = 32
    private static let longestPaste = 200_000
    private static let lettered: [Unicode.Scalar: Key] = [
        "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
    ]
    private static let numbered: [Int: Key] = [
        1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
    ]

    private var pending: [UInt8] = []
    private var paste: [UInt8]?

    package init() {}

    /// Whether the last bytes could be the Escape key or the start of a sequence. If no more come soon, call `flush`.
    package var isUndecided: Bool { paste == nil && pending.first == 0x1B }

    package mutating func flush() -> [Input] {
        guard isUndecided else { return [] }
        defer { pending = [] }
        return pending.count == 1 ? [.key(.escape)] : []
    }

    package mutating func decode(_ bytes: [UInt8]) -> [Input] {
        var inputs: [Input] = []
        for byte in bytes {
            if paste == nil { take(byte, into: &inputs) } else { takePasted(byte, into: &inputs) }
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

    private mutating func take(_ byte: UInt8, into inputs: inout [Input]) {
        if pending == [0x1B], byte != UInt8(ascii: "["), byte != UInt8(ascii: "O") {
            inputs.append(.key(.escape))
            pending = []
        }
        let isSequence = pending.first == 0x1B
        // What cannot go on from the bytes so far drops them, and starts afresh.
        if isSequence ? !(0x20...0x7E).contains(byte) : !UTF8.isContinuation(byte) { pending = [] }
        if pending.count < Self.longestSequence || byte >= 0x40 { pending.append(byte) }

        switch pending[0] {
        case 0x1B:
            guard pending.count > 2, byte >= 0x40 else { return }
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
        let numbers = pending.dropFirst(isMouse ? 3 : 2).dropLast().split(separator: UInt8(ascii: ";")).compactMap {
            UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init)
        }
        if isMouse {
            guard numbers.count == 3, numbers[1] > 0, numbers[2] > 0 else { return nil }
            // Shift, Alt and Ctrl are ignored.
            let actions: [Int: Mouse.Action] = [
                0: final == "m" ? .release : .press, 32: .drag, 64: .wheelUp, 65: .wheelDown,
            ]
            return actions[numbers[0] & ~0x1C].map { .mouse(Mouse($0, column: numbers[1] - 1, row: numbers[2] - 1)) }
        }
        if final == "~", numbers == [200] { paste = [] }
        return (final == "~" ? numbers.first.flatMap { Self.numbered[$0] } : Self.lettered[final]).map(Input.key)
    }
}
