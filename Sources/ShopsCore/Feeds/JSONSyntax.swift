/// Checks how a JSON text is put together, without reading its values. `JSONDecoder` has no limits to set, and on Linux
/// does not say where a mistake is.
struct JSONSyntax {
    private enum Expectation {
        case value, key, colon, commaOrEnd
    }

    /// The closing bracket of each array and object that is open.
    private var closers: [UInt8] = []
    private var expected = Expectation.value
    /// Whether a closing bracket may come in place of what is expected. The decoder takes a trailing comma.
    private var mayClose = false
    private var values = 0

    static func check(_ bytes: [UInt8]) throws(FeedFault) {
        var syntax = JSONSyntax()
        var index = 0
        while index < bytes.count {
            let start = index
            index = end(ofTokenAt: start, in: bytes)
            guard bytes[start] > 0x20 else { continue }
            // A number or word at the very end may be only the start of one.
            guard index <= bytes.count, syntax.take(bytes[start..<index]) else {
                throw index >= bytes.count && !"]}".utf8.contains(bytes[start])
                    ? .cutShort : .badJSON(line: 1 + bytes[..<start].count { $0 == 0x0A })
            }
            guard syntax.closers.count <= Limits.feedNesting else { throw .tooDeep }
            guard syntax.values <= Limits.feedValues else { throw .tooManyValues }
        }
        guard syntax.closers.isEmpty else { throw .cutShort }
    }

    /// Past the end of the bytes for a string that never closes.
    private static func end(ofTokenAt start: Int, in bytes: [UInt8]) -> Int {
        func isInWord(_ byte: UInt8) -> Bool {
            byte.isASCIIAlphanumeric || byte == 0x2B || byte == 0x2D || byte == 0x2E
        }
        var index = start + 1
        if bytes[start] == UInt8(ascii: "\"") {
            while index < bytes.count, bytes[index] != UInt8(ascii: "\"") {
                index += bytes[index] == UInt8(ascii: "\\") ? 2 : 1
            }
            return index + 1
        }
        while isInWord(bytes[start]), index < bytes.count, isInWord(bytes[index]) { index += 1 }
        return index
    }

    private mutating func take(_ token: ArraySlice<UInt8>) -> Bool {
        let first = token[token.startIndex]
        let couldClose = mayClose || expected == .commaOrEnd
        mayClose = false
        switch (Unicode.Scalar(first), expected) {
        case ("]", _), ("}", _):
            expected = .commaOrEnd
            return couldClose && closers.popLast() == first
        case ("[", .value), ("{", .value):
            // In ASCII, each closing bracket is two after its opening one.
            closers.append(first + 2)
            fallthrough
        case (",", .commaOrEnd):
            (expected, mayClose, values) = (closers.last == UInt8(ascii: "}") ? .key : .value, true, values + 1)
            return !closers.isEmpty
        case ("\"", .key): expected = .colon
        case (":", .colon): expected = .value
        case ("\"", .value), ("-", .value), ("0"..."9", .value): expected = .commaOrEnd
        case (_, .value):
            expected = .commaOrEnd
            return ["true", "false", "null"].contains { token.elementsEqual($0.utf8) }
        default: return false
        }
        return true
    }
}
