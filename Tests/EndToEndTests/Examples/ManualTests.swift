import Platform
import TestSupport
import Testing

/// The examples of the manual and the help work as written. Each page is typed in from top to bottom.
struct ManualTests {
    private static let root = testsFolder + "/.."
    private static let pages =
        ["README.md"]
        + ["docs", "docs/development"].flatMap { folder in
            ((try? Files.names(in: "\(root)/\(folder)")) ?? []).filter { $0.hasSuffix(".md") }.map { "\(folder)/\($0)" }
        }

    private static func text(of path: String) throws -> String {
        String(decoding: try Files.read("\(root)/\(path)", limit: .max), as: UTF8.self)
    }

    private static func examples(in page: String) -> [Example] {
        Example.all(inMarkdown: (try? text(of: page)) ?? "")
    }

    private func expectSuccess(of examples: [Example], by reader: Reader, comparing: Bool = false) throws {
        #expect(!examples.isEmpty)
        for example in examples {
            let outcome = try reader.type(example)
            let transcript = Comment(rawValue: "$ \(example.line)\n\(outcome.output)\(outcome.error)")
            #expect(outcome.status == 0, transcript)
            let isAsShown = !comparing || example.isBorneOut(by: outcome.output)
            #expect(isAsShown, transcript)
        }
    }

    /// The output that a page shows is the sample's. On the city's guide, its commands need only succeed.
    @Test(arguments: pages.filter { !examples(in: $0).isEmpty }, Reader.Guide.available)
    func aPagesExamplesWork(page: String, guide: Reader.Guide) throws {
        let reader = try Reader(with: guide, language: page == "docs/primeros-pasos.md" ? "es" : "en")
        try expectSuccess(of: Self.examples(in: page), by: reader, comparing: guide == .sample)
    }

    @Test(arguments: ["en", "es"], Reader.Guide.available)
    func theHelpsExamplesWork(language: String, guide: Reader.Guide) throws {
        let reader = try Reader(with: guide, language: language)
        func help(_ command: String) throws -> [Example] {
            Example.all(inHelp: try reader.madshops.prepare("help \(command)").lines)
        }
        let overview = try reader.madshops.prepare("help --lang en").lines
        let rows = overview.drop { $0 != "Commands" }.dropFirst().prefix { !$0.contains("madshops") }
        let commands = rows.flatMap { $0.matches(of: /\s\s([a-z]+)/).map { String($0.1) } }
        #expect(commands.count > 20)
        // These two replace and delete the guide, so they come last.
        let last = ["sync", "reset"]
        try expectSuccess(of: help("").filter { !$0.isFirstDownload }, by: reader)
        for command in commands.filter({ !last.contains($0) }) + last {
            try expectSuccess(of: help(command), by: reader)
        }
    }

    @Test(arguments: pages) func aPagesLinksLeadSomewhere(page: String) throws {
        let text = try Self.text(of: page)
        #expect(text.hasPrefix("# "))
        for link in text.matches(of: /\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/) {
            let target = try Self.text(of: link.1.isEmpty ? page : "\(Path.folder(of: "./" + page))/\(link.1)")
            let anchors = target.matches(of: /\n#+ (.*)/).map { heading in
                heading.1.lowercased().replacing(" ", with: "-").filter { $0.isLetter || $0.isNumber || $0 == "-" }
            }
            #expect(link.2.map { anchors.contains(String($0)) } ?? true, "\(link.0)")
        }
    }

    @Test func theLibrarysExampleIsTheOneThatIsTested() throws {
        func statements(_ text: some StringProtocol) -> [String] {
            let lines = text.split(separator: "\n").map { String($0.drop(while: \.isWhitespace)) }
            return lines.filter { !$0.hasPrefix("import ") && !$0.hasPrefix("let folder") }
        }
        let blocks = try Self.text(of: "docs/library.md").matches(of: /(?s)```swift\n(.*?)```/).dropFirst()
        let tested = statements(try Self.text(of: "Tests/LibraryExampleTests/LibraryExampleTests.swift"))
        #expect(!blocks.isEmpty)
        #expect(tested.contains(blocks.flatMap { statements($0.1) }))
    }
}
