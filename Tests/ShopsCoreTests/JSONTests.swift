import Testing

@testable import ShopsCore

struct JSONTests {
    private func rewritten(_ text: String) throws -> String {
        let value = try JSONParser.parse(Array(text.utf8))
        // Inside an array, a value is written on one line.
        let lines = String(decoding: JSON.array([value]).bytes, as: UTF8.self).split(separator: "\n")
        return String(lines[1].dropFirst(2))
    }

    @Test(arguments: [
        (#"{"b":[1,-2.5e3,true,null,{}],"a":[],}"#, #"{"b": [1, -2.5e3, true, null, {}], "a": []}"#),
        (#"[12345678901234567890123]"#, "[12345678901234567890123]"),
        (#"["\u00f1\ud83d\ude00\/\"\\\n\t"]"#, #"["ñ😀/\"\\\n\u0009"]"#),
        (
            #"["\ud83d", "\ude00", "\q", "\u12", 1e+, -inf, 1e999, 007, 2]"#,
            "[null, null, null, null, null, null, null, null, 2]"
        ),
    ])
    func valuesAreReadInOrderAndABadOneCostsOnlyItself(text: String, expected: String) throws {
        #expect(try rewritten(text) == expected)
    }

    @Test(arguments: [
        ("[1,\n,2]", JSONParser.Fault.mistake(line: 2)), ("[1}", .mistake(line: 1)), ("{1: 2}", .mistake(line: 1)),
        ("{\"a\" 2}", .mistake(line: 1)), ("[]\n\n[]", .mistake(line: 3)), ("[NaN]", .mistake(line: 1)),
        ("[tru", .cutShort), ("[\"a\\", .cutShort), ("{\"a\":", .cutShort), ("[1, 2", .cutShort),
    ])
    func aMistakeNamesItsLine(text: String, fault: JSONParser.Fault) {
        #expect(throws: fault) { try JSONParser.parse(Array(text.utf8)) }
    }

    @Test func aLongArrayIsWrittenInPiecesThatMakeTheWhole() {
        var pieces: [[UInt8]] = []
        JSON.array((0..<30_000).map { JSON($0) }).write { pieces.append($0) }
        let lines = (0..<30_000).map { "  \($0)" }.joined(separator: ",\n")
        #expect(pieces.count > 1)
        #expect(String(decoding: pieces.joined(), as: UTF8.self) == "[\n\(lines)\n]\n")
    }

    @Test func nestingStopsAtTheLimit() throws {
        func nested(_ depth: Int) -> [UInt8] {
            Array((String(repeating: "[", count: depth) + String(repeating: "]", count: depth)).utf8)
        }
        #expect(try JSONParser.parse(nested(64)).items?.count == 1)
        #expect(throws: JSONParser.Fault.tooDeep) { try JSONParser.parse(nested(65)) }
    }
}
