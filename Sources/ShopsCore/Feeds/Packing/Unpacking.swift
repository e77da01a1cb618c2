import Platform

/// Takes a feed out of whatever it was packed in.
enum Unpacking {
    /// The file itself, the content of a gzip file, or each KML of a KMZ. Together they are within the feed limit.
    static func documents(in bytes: [UInt8]) throws(FeedFault) -> [[UInt8]] {
        let file = try asFeed { () throws(Gzip.Fault) in try Gzip.unpacked(bytes, limit: Limits.feedBytes) }
        guard ZipArchive.recognises(file) else { return [file] }

        let archive = try asFeed { () throws(Gzip.Fault) in try ZipArchive(file) }
        // macOS adds a folder of files that are named like the real ones.
        let members = archive.members.filter { Path.suffix(of: $0.name) == "kml" && !$0.name.hasPrefix("__MACOSX") }
        guard !members.isEmpty else {
            let isWorkbook = archive.members.contains { ["xl/workbook.xml", "content.xml"].contains($0.name) }
            throw isWorkbook ? .workbook : .archive
        }
        var room = Limits.feedBytes
        var documents: [[UInt8]] = []
        for member in members {
            let document = try asFeed { () throws(Gzip.Fault) in try archive.content(of: member, limit: room) }
            // Members may share their packed bytes, which are then counted each time that they are worked through.
            room -= max(document.count, member.packedSize)
            guard room >= 0 else { throw .tooLarge }
            documents.append(document)
        }
        return documents
    }

    /// Without the fence round a text that was pasted from a chat, and without remarks above JSON or XML.
    static func unwrapped(_ text: [UInt8]) -> [UInt8] {
        var body = unfenced(text)
        var rest = body.drop { $0 <= UInt8(ascii: " ") }
        while rest.starts(with: "//".utf8) || rest.starts(with: "#".utf8) {
            rest = rest.drop { $0 != 0x0A }.drop { $0 <= UInt8(ascii: " ") }
        }
        if rest.first.map("{[<".utf8.contains) == true { body = rest }
        // The lines before it stay as empty ones, so that a mistake is still reported on its own line.
        let lineEnds = text[..<body.startIndex].filter { $0 == 0x0A }
        return body.count == text.count ? text : lineEnds + body
    }

    /// What is inside the fence, or with no fence, all from the first text on.
    private static func unfenced(_ text: [UInt8]) -> ArraySlice<UInt8> {
        let fence = "```".utf8
        let body = text.drop { $0 <= UInt8(ascii: " ") }
        if body.starts(with: fence),
            let closing = body.indices.dropFirst(fence.count).last(where: { body[$0...].starts(with: fence) })
        {
            return body[..<closing].drop { $0 != 0x0A }
        }
        // Tabs at the start of a table's first row are empty cells.
        var start = body.startIndex
        while start > 0, text[start - 1] == 0x09 { start -= 1 }
        return text[start...]
    }

    private static func asFeed<Value>(_ work: () throws(Gzip.Fault) -> Value) throws(FeedFault) -> Value {
        do {
            return try work()
        } catch {
            throw error == .tooLarge ? .tooLarge : .cutShort
        }
    }
}
