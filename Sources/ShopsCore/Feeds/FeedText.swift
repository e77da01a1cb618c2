import Foundation
import Platform

/// A feed as a guide stores it: unpacked, in UTF-8, and within the limits on its size.
package struct FeedText {
    /// This byte separates the stored documents, since it never occurs in UTF-8.
    private static let separator: UInt8 = 0xFF

    /// There is one document, except for a KMZ file that holds several KML files.
    let documents: [[UInt8]]

    var stored: [UInt8] { Array(documents.joined(separator: [Self.separator])) }

    init(documents: [[UInt8]]) {
        self.documents = documents
    }

    init(stored: [UInt8]) {
        documents = stored.split(separator: Self.separator, omittingEmptySubsequences: false).map(Array.init)
    }

    /// Unpacks a file or a server's reply, converts it to UTF-8 and checks it against the limits.
    ///
    /// - Parameters:
    ///   - chosenEncoding: The user's choice. It covers several files, so it is used only for a file that is not in
    ///     Unicode and declares no encoding, or declares a wrong one.
    ///   - serverEncoding: The `charset` of the reply.
    package init(received: [UInt8], chosenEncoding: String? = nil, serverEncoding: String? = nil) throws(FeedFault) {
        documents = try Self.documents(in: received).map { bytes throws(FeedFault) in
            let declared = [Self.xmlEncoding(of: bytes), serverEncoding].compactMap(\.self).first(
                where: Charset.isKnown)
            let own = declared ?? Charset.name(of: bytes)
            let isSure = declared != nil || own.hasPrefix("utf-")
            // The readers of JSON and XML report a file that is cut short.
            let mayBeCut = bytes.first { $0 > UInt8(ascii: " ") }.map("{[<".utf8.contains) ?? false
            let encodings = (isSure ? [own, chosenEncoding] : [chosenEncoding ?? own]).compactMap(\.self)
            for encoding in encodings {
                if let text = Charset.utf8(from: bytes, encoding: encoding, mayBeCut: mayBeCut) {
                    return Self.withoutLeadingRemarks(text)
                }
            }
            throw bytes.contains(0) ? .notText : .unknownEncoding
        }
        for text in documents {
            if let fault = FeedFormat.of(text)?.exceededLimit(text) { throw fault }
        }
    }

    /// Returns the file itself, the content of a gzip file, or each KML of a KMZ. Their total is within the feed limit.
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
            // Members may share their packed bytes, so those bytes count against the limit each time they are unpacked.
            room -= max(document.count, member.packedSize)
            guard room >= 0 else { throw .tooLarge }
            documents.append(document)
        }
        return documents
    }

    /// Blanks the `//` and `#` lines above JSON or XML. They stay as empty lines, so that line numbers stay right.
    static func withoutLeadingRemarks(_ text: [UInt8]) -> [UInt8] {
        var rest = text.drop { $0 <= UInt8(ascii: " ") }
        while rest.starts(with: "//".utf8) || rest.starts(with: "#".utf8) {
            rest = rest.drop { $0 != 0x0A }.drop { $0 <= UInt8(ascii: " ") }
        }
        guard rest.startIndex > 0, rest.first.map("{[<".utf8.contains) == true else { return text }
        return text[..<rest.startIndex].filter { $0 == 0x0A } + rest
    }

    /// Returns the name in `<?xml version="1.0" encoding="ISO-8859-1"?>`. A claim of UTF-16 is ignored, since a
    /// declaration that reads as ASCII cannot be in UTF-16.
    private static func xmlEncoding(of bytes: [UInt8]) -> String? {
        let start = String(decoding: bytes.prefix(200), as: UTF8.self)
        let declaration = /\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([^"']+)/.ignoresCase()
        return start.prefixMatch(of: declaration).map { String($0.1) }
    }

    private static func asFeed<Value>(_ work: () throws(Gzip.Fault) -> Value) throws(FeedFault) -> Value {
        do {
            return try work()
        } catch {
            throw error == .tooLarge ? .tooLarge : .cutShort
        }
    }
}
