import Testing

@testable import ShopsCore

struct JSONTests {
    private func parsed(_ text: String) throws -> JSON {
        try JSONParser.parse(Array(text.utf8))
    }

    private func written(_ value: any Encodable) throws -> String {
        String(decoding: try JSONOutput.bytes(of: value), as: UTF8.self)
    }

    @Test func valuesAreReadInOrder() throws {
        let root = try parsed(#"{"b": [-2.5e3, "\u00f1\ud83d\ude00\/\"\\\n"], "a": [],}"#)
        #expect(root.members?.map(\.key) == ["b", "a"])
        #expect(root["b"]?.items?.first?.double == -2_500)
        #expect(root["b"]?.items?.last?.text == "ñ😀/\"\\\n")
    }

    @Test(arguments: [#""\ud83d""#, #""\ude00""#, #""\q""#, #""\u12""#, "1e+", "-inf", "1e999", "007"])
    func aBadValueCostsOnlyItself(value: String) throws {
        let items = try #require(try parsed("[\(value), 2]").items)
        #expect(items.map(\.double) == [nil, 2])
        #expect(items[0].text == nil)
    }

    @Test(arguments: [
        ("[1,\n,2]", JSONParser.Fault.mistake(line: 2)), ("[1}", .mistake(line: 1)), ("{1: 2}", .mistake(line: 1)),
        ("{\"a\" 2}", .mistake(line: 1)), ("[]\n\n[]", .mistake(line: 3)), ("[NaN]", .mistake(line: 1)),
        ("[tru", .cutShort), ("[\"a\\", .cutShort), ("{\"a\":", .cutShort), ("[1, 2", .cutShort),
    ])
    func aMistakeNamesItsLine(text: String, fault: JSONParser.Fault) {
        #expect(throws: fault) { try JSONParser.parse(Array(text.utf8)) }
    }

    @Test func outputHasSnakeCaseNullsAndNoTerminalControls() throws {
        struct Row: Encodable {
            let placeName = "ñ/\u{1B}\u{9B}\u{202E}"
            @Nullable var distanceM: Int?
        }
        let row = #"{"distance_m":null,"place_name":"ñ/\u001b\u009b\u202e"}"#
        #expect(try written([Row(), Row()]) == "[\n  \(row),\n  \(row)\n]\n")
        #expect(try written([Row]()) == "[]\n")
        #expect(try written(MergedObject(["b": 1], ["a": true])) == #"{"a":true,"b":1}"# + "\n")
    }

    @Test func nestingStopsAtTheLimit() throws {
        func nested(_ depth: Int) -> [UInt8] {
            Array((String(repeating: "[", count: depth) + String(repeating: "]", count: depth)).utf8)
        }
        #expect(try JSONParser.parse(nested(64)).items?.count == 1)
        #expect(throws: JSONParser.Fault.tooDeep) { try JSONParser.parse(nested(65)) }
    }
}
