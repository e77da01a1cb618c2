import Platform
import TestSupport
import Testing

@testable import ShopsCore

struct EncodingTests {
    private static let name = "Cerería Muñoz"
    private static let table = "nombre;dirección\n\(name);Cádiz 2\n"

    private func saved(_ text: String, as encoding: String) throws -> [UInt8] {
        try Run(["iconv", "-f", "utf-8", "-t", encoding], input: Array(text.utf8)).succeed().bytes
    }

    private func gpx(declaring encoding: String) -> String {
        """
        <?xml version="1.0" encoding="\(encoding)"?>
        <gpx><wpt lat="40.41" lon="-3.7"><name>\(Self.name)</name></wpt></gpx>
        """
    }

    private func names(in bytes: [UInt8], chosen: String? = nil) throws -> [String] {
        let text = try FeedText(received: bytes, chosenEncoding: chosen)
        return try Feed(text, origin: FeedOrigin(source: "test", location: "/list")).entries.map(\.place.name)
    }

    @Test(arguments: ["utf-8", "utf-16", "utf-32", "iso-8859-1"]) func aUsualEncodingIsTold(encoding: String) throws {
        #expect(try names(in: saved(Self.table, as: encoding)) == [Self.name])
    }

    @Test func anAccentFarIntoAFileCounts() throws {
        let table = "name;address\n" + String(repeating: "Plain;Mayor 1\n", count: 10_000) + Self.name + ";Sol 1\n"
        #expect(try names(in: saved(table, as: "iso-8859-1")).last == Self.name)
    }

    @Test func aStrayControlCharacterCostsNothing() throws {
        #expect(try names(in: Array((Self.table + "\u{1}").utf8)) == [Self.name])
    }

    @Test(arguments: ["macintosh", "cp850", "windows-1252"])
    func oneThatCannotBeToldIsRefusedUntilItIsNamed(encoding: String) throws {
        let bytes = try saved(Self.table + (encoding == "windows-1252" ? "“Café”" : "Café") + ";Sol 1\n", as: encoding)
        #expect(throws: FeedFault.unknownEncoding) { try names(in: bytes) }
        #expect(try names(in: bytes, chosen: encoding).first == Self.name)
    }

    @Test(arguments: ["España", "Alcalá", "Botín"])
    func aDOSFileNeverPassesForLatin1(name: String) throws {
        let table = "name;address\n\(name);Sol 1\n"
        #expect(throws: FeedFault.unknownEncoding) { try names(in: saved(table, as: "cp850")) }
        #expect(try names(in: saved(table, as: "cp850"), chosen: "cp850") == [name])
        #expect(try names(in: saved(table, as: "iso-8859-1")) == [name])
    }

    @Test(arguments: ["¡Hala Madrid!", "Tienda £5"]) func latin1MayHaveOnlySigns(name: String) throws {
        #expect(try names(in: saved("name;address\n\(name);Sol 1\n", as: "iso-8859-1")) == [name])
    }

    @Test func utf16WithNoMarkIsRefusedUntilItIsNamed() throws {
        let bytes = try saved(Self.table, as: "utf-16le")
        #expect(throws: FeedFault.notText) { try names(in: bytes) }
        #expect(try names(in: bytes, chosen: "utf-16") == [Self.name])
    }

    @Test func theUsersChoiceLeavesUnicodeAlone() throws {
        #expect(try names(in: Array(Self.table.utf8), chosen: "macintosh") == [Self.name])
    }

    @Test(arguments: [("macintosh", "macintosh"), ("UTF-16", "utf-8")])
    func xmlDeclaresItsOwn(declared: String, encoding: String) throws {
        #expect(try names(in: saved(gpx(declaring: declared), as: encoding)) == [Self.name])
    }

    @Test(arguments: [("ISO-8859-1", "iso-8859-1"), ("UTF-8", "macintosh")])
    func theUsersChoiceReplacesOnlyAWrongDeclaration(declared: String, encoding: String) throws {
        #expect(try names(in: saved(gpx(declaring: declared), as: encoding), chosen: "macintosh") == [Self.name])
    }

    @Test func anAccentInTheLastByteIsNeverDropped() throws {
        let bytes = try saved("address;name\nSol 1;Café", as: "iso-8859-1")
        #expect([nil, ["Café"]].contains(try? names(in: bytes)))
        #expect(try names(in: bytes, chosen: "windows-1252") == ["Café"])
    }

    @Test func aFeedThatIsCutInsideALetterIsCutShort() {
        #expect(throws: FeedFault.cutShort) { try names(in: Array(#"[{"name": "ñ ñ"#.utf8.dropLast())) }
    }

    @Test func aServerDeclaresItsOwn() throws {
        let body = try saved(Self.table, as: "macintosh")
        let server = try LoopbackServer { _ in .http(200, ["Content-Type": #"text/csv; Charset="macintosh""#], body) }
        #expect(try Scratch().sync(Source(server.url + "/list.csv")).places(in: .shops).map(\.name) == [Self.name])
    }

    @Test func aRefreshRemembersTheChoice() throws {
        let scratch = try Scratch()
        var options = SyncOptions(sources: [Source(try scratch.write("list.csv", saved(Self.table, as: "macintosh")))])
        options.encoding = "macintosh"
        options.mapSource = .sketch
        try GuideSync(folder: scratch.folder, options: options).run()
        #expect(try scratch.sync().places(in: .shops).map(\.name) == [Self.name])
    }

    @Test(arguments: ["", "klingon", "utf-8//IGNORE"]) func onlyARealNameIsKnown(encoding: String) {
        #expect(!Charset.isKnown(encoding))
    }
}
