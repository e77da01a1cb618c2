import Platform

/// Reads UTF-8 into a `JSON` tree, in one pass. A comma may follow the last member.
///
/// Foundation's readers do not fit feeds. `JSONSerialization` refuses the city portal's events, whose strings hold raw
/// control characters. `JSONDecoder` drops those strings, does not say where a mistake is, cannot limit the number of
/// values, and reads GeoJSON into a tree at 4 MB a second.
struct JSONParser {
    enum Fault: Error, Equatable {
        case cutShort, tooDeep, tooManyValues
        case mistake(line: Int)
    }

    /// A token is a string with its quotes, a number, a word, or one punctuation mark.
    private typealias Token = ArraySlice<UInt8>

    private let bytes: [UInt8]
    private let mostValues: Int
    private var position = 0
    private var valueCount = 0

    static func parse(_ bytes: [UInt8], mostValues: Int = Limits.feedValues) throws(Fault) -> JSON {
        var parser = JSONParser(bytes: bytes, mostValues: mostValues)
        let root = try parser.value(from: parser.nextToken(), depth: 1)
        parser.skipSpace()
        guard parser.position == bytes.count else { throw parser.fault(at: try parser.nextToken()) }
        return root
    }

    private mutating func value(from token: Token, depth: Int) throws(Fault) -> JSON {
        switch token.mark {
        case "[": return try array(depth: depth)
        case "{": return try object(depth: depth)
        case "\"": return JSONScalar.string(from: token).map(JSON.string) ?? .unreadable
        case "-", "0"..."9": return JSONScalar.number(from: token).map(JSON.number) ?? .unreadable
        case _ where token.elementsEqual("null".utf8): return .null
        case _ where token.elementsEqual("true".utf8): return .bool(true)
        case _ where token.elementsEqual("false".utf8): return .bool(false)
        default: throw fault(at: token)
        }
    }

    private mutating func array(depth: Int) throws(Fault) -> JSON {
        guard depth <= Limits.feedNesting else { throw .tooDeep }
        var items: [JSON] = []
        while let token = try startOfMember(isFirst: items.isEmpty, closer: "]") {
            items.append(try value(from: token, depth: depth + 1))
        }
        return .array(items)
    }

    private mutating func object(depth: Int) throws(Fault) -> JSON {
        guard depth <= Limits.feedNesting else { throw .tooDeep }
        var members: [(String, JSON)] = []
        while let key = try startOfMember(isFirst: members.isEmpty, closer: "}") {
            guard key.mark == "\"" else { throw fault(at: key) }
            let colon = try nextToken()
            guard colon.mark == ":" else { throw fault(at: colon) }
            let value = try value(from: nextToken(), depth: depth + 1)
            members.append((JSONScalar.string(from: key) ?? "", value))
        }
        return .object(members)
    }

    /// Returns the first token of the next member, after its comma, or nil at the closing bracket.
    private mutating func startOfMember(isFirst: Bool, closer: Unicode.Scalar) throws(Fault) -> Token? {
        var token = try nextToken()
        if !isFirst, token.mark != closer {
            guard token.mark == "," else { throw fault(at: token) }
            token = try nextToken()
        }
        guard token.mark != closer else { return nil }
        valueCount += 1
        guard valueCount <= mostValues else { throw .tooManyValues }
        return token
    }

    private mutating func nextToken() throws(Fault) -> Token {
        skipSpace()
        guard position < bytes.count else { throw .cutShort }
        let start = position
        position += 1
        if bytes[start] == UInt8(ascii: "\"") {
            try skipRestOfString()
        } else if bytes[start].isInWord {
            while position < bytes.count, bytes[position].isInWord { position += 1 }
        }
        return bytes[start..<position]
    }

    private mutating func skipSpace() {
        while position < bytes.count, bytes[position] <= UInt8(ascii: " ") { position += 1 }
    }

    private mutating func skipRestOfString() throws(Fault) {
        while position < bytes.count, bytes[position] != UInt8(ascii: "\"") {
            position += bytes[position] == UInt8(ascii: "\\") ? 2 : 1
        }
        guard position < bytes.count else { throw .cutShort }
        position += 1
    }

    /// A bad token at the very end may be the start of a good one, so the text is then reported as cut short.
    private func fault(at token: Token) -> Fault {
        let isCloser = token.mark == "]" || token.mark == "}"
        if token.endIndex == bytes.count, !isCloser { return .cutShort }
        return .mistake(line: 1 + bytes[..<token.startIndex].count { $0 == UInt8(ascii: "\n") })
    }
}

extension ArraySlice<UInt8> {
    /// The first byte of a token, which tells its type.
    fileprivate var mark: Unicode.Scalar { Unicode.Scalar(first ?? 0) }
}

extension UInt8 {
    fileprivate var isInWord: Bool {
        isASCIIAlphanumeric || self == UInt8(ascii: "+") || self == UInt8(ascii: "-") || self == UInt8(ascii: ".")
    }
}
