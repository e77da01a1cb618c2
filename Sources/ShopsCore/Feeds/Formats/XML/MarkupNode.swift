import Platform

/// An element of an XML document. Names are in lower case, with no prefix.
struct MarkupNode {
    let name: String
    fileprivate(set) var attributes: [(name: String, value: String)] = []
    fileprivate(set) var children: [MarkupNode] = []
    fileprivate var content: [UInt8] = []
    /// The number of bytes of the parent's text that come before this element.
    fileprivate var offset = 0

    /// The element's own text, without that of its children.
    var text: String { String(decoding: content, as: UTF8.self) }

    static func root(of text: [UInt8]) throws(FeedFault) -> MarkupNode {
        let builder = TreeBuilder()
        let mistake = try FeedXML.parse(text, into: builder)
        if let fault = builder.fault { throw fault }
        if let mistake { throw FeedXML.fault(at: mistake, in: text, root: MarkupTags.rootName(inXML: text[...])) }
        guard let root = builder.root else { throw .cutShort }
        return root
    }

    /// Returns the first child with this name.
    subscript(name: String) -> MarkupNode? {
        children.first { $0.name == name }
    }

    func attribute(_ name: String) -> String? {
        attributes.first { $0.name == name }?.value
    }

    /// Returns the elements with any of these names, at any depth, without looking inside those that match.
    func descendants(_ names: String...) -> [MarkupNode] {
        descendants(among: names)
    }

    /// The text of each innermost element, or of this one if it has no children, keyed by the element's name.
    var members: [KeyReader.Member] {
        children.isEmpty ? [(name, .string(text))] : children.flatMap(\.members)
    }

    /// The element's text together with that of its children, which are usually HTML that nobody escaped.
    var wholeText: String {
        var pieces: [String] = []
        var start = 0
        for child in children {
            pieces += [String(decoding: content[start..<child.offset], as: UTF8.self), child.wholeText]
            start = child.offset
        }
        pieces.append(String(decoding: content[start...], as: UTF8.self))
        // In an element with no text of its own, the spaces between children were dropped as indentation.
        return pieces.filter { !$0.isEmpty }.joined(separator: content.isEmpty ? " " : "")
    }

    /// The text cut to the limit for a line. Use it for a name that is copied into many records.
    var shortText: String { String(decoding: content.prefix(Limits.lineBytes), as: UTF8.self) }

    private func descendants(among names: [String]) -> [MarkupNode] {
        children.flatMap { names.contains($0.name) ? [$0] : $0.descendants(among: names) }
    }
}

private final class TreeBuilder: MarkupReceiver {
    /// These elements are skipped. They make up most of a recorded walk, and say nothing about places.
    private static let unwanted: Set<String> = ["trkseg", "style", "stylemap"]

    private(set) var root: MarkupNode?
    private(set) var fault: FeedFault?
    private var path: [MarkupNode] = []
    /// How many of the open elements are unwanted, or inside one that is.
    private var unwantedDepth = 0

    func open(_ name: String) -> Bool {
        let name = name.lowercased()
        if path.count + unwantedDepth >= Limits.feedNesting { fault = .tooDeep }
        if unwantedDepth > 0 || Self.unwanted.contains(name) {
            unwantedDepth += 1
        } else {
            path.append(MarkupNode(name: name, offset: path.last?.content.count ?? 0))
        }
        return fault == nil
    }

    func attribute(_ name: String, value: UnsafeBufferPointer<UInt8>) {
        guard unwantedDepth == 0, let last = path.indices.last else { return }
        path[last].attributes.append((name.lowercased(), MarkupParser.attributeText(value)))
    }

    func text(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard unwantedDepth == 0, let last = path.indices.last else { return }
        let isIndentation = path[last].content.isEmpty && bytes.allSatisfy { $0 <= UInt8(ascii: " ") }
        if !isIndentation { path[last].content += bytes }
    }

    func close(_ name: String) {
        guard unwantedDepth == 0 else {
            unwantedDepth -= 1
            return
        }
        guard let node = path.popLast() else { return }
        if let parent = path.indices.last { path[parent].children.append(node) } else { root = node }
    }
}

/// Parses a feed's XML, with the checks that all its formats need.
enum FeedXML {
    static func exceededLimit(in text: [UInt8]) -> FeedFault? {
        let size = MarkupTags.size(ofXML: text)
        if size.mostAttributes > Limits.attributes { return .tooManyAttributes }
        return size.elements > Limits.feedValues ? .tooManyValues : nil
    }

    /// Returns the line of the first mistake, if there is one.
    static func parse(_ text: [UInt8], into receiver: any MarkupReceiver) throws(FeedFault) -> Int? {
        // An XML declaration must be the very first thing.
        let start = text.firstIndex(of: UInt8(ascii: "<")) ?? 0
        let bytes = start == 0 ? text : Array(text[start...])
        // libxml2 would take a NUL for the sign of another encoding, and complain on standard error.
        if let nul = bytes.firstIndex(of: 0) { throw .badXML(line: 1 + lineEnds(in: text[..<(start + nul)])) }
        let outcome = MarkupParser.parseXML(bytes, into: receiver)
        guard !outcome.declares_entities else { throw .declaresEntities }
        guard outcome.error_line > 0 else { return nil }
        return lineEnds(in: text[..<start]) + Int(outcome.error_line)
    }

    /// Tells bad XML from a file that was cut short: a complete file ends by closing its root.
    static func fault(at line: Int, in text: [UInt8], root: String) -> FeedFault {
        String(decoding: text.suffix(200), as: UTF8.self).folded.hasSuffix(root) ? .badXML(line: line) : .cutShort
    }

    private static func lineEnds(in text: ArraySlice<UInt8>) -> Int {
        text.count { $0 == 0x0A }
    }
}
