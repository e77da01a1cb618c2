import Foundation
import Platform

/// A feed as a guide stores it: unpacked, in UTF-8, and within the limits on its size.
package struct FeedText {
    /// One text of a feed. A ZIP file or a workbook may have several.
    struct Document {
        /// The name of its file or sheet, when the feed has others that may not be lists at all.
        var name: String?
        var text: [UInt8]
        /// Whether a release up to 1.1.0 stored it. Those wrote no name before a document, not even an empty one.
        var isFromOldRelease = false
    }

    /// These bytes end a stored document and its name, since they never occur in UTF-8.
    private static let separator: UInt8 = 0xFF
    private static let nameEnd: UInt8 = 0xFE

    let documents: [Document]

    var stored: [UInt8] {
        let parts = documents.map { ($0.isFromOldRelease ? [] : ($0.name ?? "").utf8 + [Self.nameEnd]) + $0.text }
        return Array(parts.joined(separator: [Self.separator]))
    }

    init(documents: [Document]) {
        self.documents = documents
    }

    init(stored: [UInt8]) {
        documents = stored.split(separator: Self.separator, omittingEmptySubsequences: false).map { part in
            guard let end = part.firstIndex(of: Self.nameEnd) else {
                return Document(text: Array(part), isFromOldRelease: true)
            }
            let name = String(decoding: part[..<end], as: UTF8.self)
            return Document(name: name.isEmpty ? nil : name, text: Array(part[(end + 1)...]))
        }
    }

    /// Reads a file on this machine or in the sample.
    init(reading file: FileLocation, encoding: String?) throws {
        do {
            try self.init(received: file.read(limit: Limits.feedBytes), chosenEncoding: encoding)
        } catch let error as SystemError where error.cause == .tooLarge {
            throw FeedFault.tooLarge
        }
    }

    /// Unpacks a file or a server's reply, converts it to UTF-8 and checks it against the limits.
    ///
    /// - Parameters:
    ///   - chosenEncoding: The user's choice. It covers several files, so it is used only for a file that is not in
    ///     Unicode and declares no encoding, or declares a wrong one.
    ///   - serverEncoding: The `charset` of the reply.
    package init(received: [UInt8], chosenEncoding: String? = nil, serverEncoding: String? = nil) throws(FeedFault) {
        documents = try Unpacker.documents(in: received).map { document throws(FeedFault) in
            do throws(FeedFault) {
                let text = try Self.utf8(from: document.text, chosen: chosenEncoding, server: serverEncoding)
                if let fault = FeedFormat.of(text)?.exceededLimit(text) { throw fault }
                return Document(name: document.name.map(CleanText.line), text: text)
            } catch {
                throw error.inside(document.name)
            }
        }
    }

    private static func utf8(from bytes: [UInt8], chosen: String?, server: String?) throws(FeedFault) -> [UInt8] {
        let declared = [xmlEncoding(of: bytes), server].compactMap(\.self).first(where: Charset.isKnown)
        let own = declared ?? Charset.name(of: bytes)
        let isSure = declared != nil || own.hasPrefix("utf-")
        // The readers of JSON and XML report a file that is cut short.
        let mayBeCut = bytes.first { $0 > UInt8(ascii: " ") }.map("{[<".utf8.contains) ?? false
        for encoding in (isSure ? [own, chosen] : [chosen ?? own]).compactMap(\.self) {
            if let text = Charset.utf8(from: bytes, encoding: encoding, mayBeCut: mayBeCut) {
                return withoutLeadingRemarks(text)
            }
        }
        throw bytes.contains(0) ? .notText : .unknownEncoding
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
}
