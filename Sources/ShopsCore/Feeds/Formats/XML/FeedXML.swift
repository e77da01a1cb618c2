import Platform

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

    /// A document with a mistake was cut short, unless it ends by closing its root.
    static func fault(at line: Int, in text: [UInt8], root: String) -> FeedFault {
        String(decoding: text.suffix(200), as: UTF8.self).folded.hasSuffix(root) ? .badXML(line: line) : .cutShort
    }

    private static func lineEnds(in text: ArraySlice<UInt8>) -> Int {
        text.count { $0 == 0x0A }
    }
}
