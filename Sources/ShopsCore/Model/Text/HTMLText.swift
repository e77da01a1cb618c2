/// Extracts the text of an HTML fragment, with line feeds where its blocks and breaks were.
final class HTMLText: MarkupReceiver {
    private static let paragraphs: Set<String> = [
        "p", "div", "ul", "ol", "table", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6", "article", "section",
    ]
    private static let lines: Set<String> = ["br", "li", "tr"]
    private static let hidden: Set<String> = ["script", "style", "iframe", "object", "noscript", "head"]
    private static let known: Set<String> = paragraphs.union(lines).union(hidden).union([
        "a", "b", "i", "u", "em", "strong", "span", "font", "sup", "sub", "small", "img", "td", "html", "body",
    ])

    private var output: [UInt8] = []
    private var hiddenDepth = 0
    private var isRaised = false
    /// In text with only a stray inline tag or entity, the line feeds are the author's own.
    private let keepsLineFeeds: Bool

    private init(keepsLineFeeds: Bool) {
        self.keepsLineFeeds = keepsLineFeeds
    }

    /// Returns the plain text, or nil when there is no markup. `H&M` and `a < b` are not markup.
    static func text(of bytes: [UInt8]) -> [UInt8]? {
        var hasMarkup = false
        var hasBlocks = false
        let lastTagEnd = bytes.lastIndex(of: UInt8(ascii: ">")) ?? 0
        for index in bytes.indices where !hasBlocks {
            if bytes[index] == UInt8(ascii: "&") {
                hasMarkup = hasMarkup || isEntity(bytes[(index + 1)...])
            } else if bytes[index] == UInt8(ascii: "<"), index < lastTagEnd, let name = tagName(bytes[(index + 1)...]) {
                hasMarkup = true
                hasBlocks = paragraphs.contains(name) || lines.contains(name)
            }
        }
        guard hasMarkup else { return nil }
        let reader = HTMLText(keepsLineFeeds: !hasBlocks)
        reader.output.reserveCapacity(bytes.count)
        MarkupParser.parseHTML(Array("<body>".utf8) + MarkupTags.thinned(html: bytes), into: reader)
        return withoutMediaTokens(reader.output[...])
    }

    /// The city's publishing system leaves JSON between `[[` and `]]` where a picture should stand.
    private static func withoutMediaTokens(_ text: ArraySlice<UInt8>) -> [UInt8] {
        var kept: [UInt8] = []
        var rest = text
        while rest.contains(UInt8(ascii: "[")), let start = rest.firstRange(of: #"[[{""#.utf8),
            let end = rest[start.upperBound...].firstRange(of: "}]]".utf8)
        {
            kept += rest[..<start.lowerBound]
            rest = rest[end.upperBound...]
        }
        return kept + rest
    }

    private static func isEntity(_ rest: ArraySlice<UInt8>) -> Bool {
        let name = rest.prefix(10).prefix { $0.isASCIIAlphanumeric || $0 == UInt8(ascii: "#") }
        return name.count >= 2 && rest.dropFirst(name.count).first == UInt8(ascii: ";")
    }

    private static func tagName(_ rest: ArraySlice<UInt8>) -> String? {
        if rest.starts(with: "!--".utf8) { return "" }
        let start = rest.first == UInt8(ascii: "/") ? rest.dropFirst() : rest
        let letters = start.prefix(12).prefix(while: \.isASCIIAlphanumeric)
        guard let next = start.dropFirst(letters.count).first, " \n/>".utf8.contains(next) else { return nil }
        let name = String(decoding: letters, as: UTF8.self).lowercased()
        return known.contains(name) ? name : nil
    }

    func open(_ name: String) -> Bool {
        if Self.hidden.contains(name) { hiddenDepth += 1 }
        if Self.paragraphs.contains(name) { output += "\n\n".utf8 }
        if Self.lines.contains(name), name == "br" || output.last != UInt8(ascii: "\n") { output += "\n".utf8 }
        if name == "li" { output += "- ".utf8 }
        if name == "td" { output += " ".utf8 }
        isRaised = name == "sup"
        return true
    }

    func attribute(_ name: String, value: UnsafeBufferPointer<UInt8>) {}

    func text(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard hiddenDepth == 0 else { return }
        if isRaised, output.last == UInt8(ascii: "m"), bytes.elementsEqual("2".utf8) {
            output += "²".utf8
            return
        }
        let start = output.count
        output += bytes
        guard !keepsLineFeeds else { return }
        for index in start..<output.count where output[index] < 0x0E { output[index] = UInt8(ascii: " ") }
    }

    func close(_ name: String) {
        if Self.hidden.contains(name) { hiddenDepth = max(0, hiddenDepth - 1) }
        if Self.paragraphs.contains(name) { output += "\n\n".utf8 }
        isRaised = false
    }
}
