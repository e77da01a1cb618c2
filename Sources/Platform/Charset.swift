import CMagic
import Glibc

/// Turns bytes into text: libmagic names their encoding, and iconv converts them.
///
/// Foundation's own conversion has no DOS code pages, and on Linux it misreads Mac OS Roman.
package enum Charset {
    /// As on the web, Latin-1 and ASCII mean Windows-1252, which holds both (encoding.spec.whatwg.org). libmagic calls
    /// any text with a stray control character `binary`.
    private static let aliases = ["iso-8859-1": "windows-1252", "us-ascii": "windows-1252", "binary": "utf-8"]
    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    /// Returns libmagic's name for the encoding of some bytes, such as `utf-16le`, or `unknown-8bit` if it cannot tell.
    package static func name(of bytes: [UInt8]) -> String {
        guard let magic = magic_open(MAGIC_MIME_ENCODING) else { return "" }
        defer { magic_close(magic) }
        var window = bytes.count
        guard magic_load(magic, nil) == 0, magic_setparam(magic, MAGIC_PARAM_ENCODING_MAX, &window) == 0 else {
            return ""
        }
        let name = magic_buffer(magic, bytes, bytes.count).map { String(cString: $0) } ?? ""
        return name == "iso-8859-1" && mayBeDOS(bytes) ? "unknown-8bit" : name
    }

    /// libmagic takes a DOS file with no `é` for Latin-1, which would turn `España` into `Espa¤a`. DOS has its
    /// `áíóúñÑ` where Latin-1 has rare signs, and Latin-1 has its letters from 0xC0.
    private static func mayBeDOS(_ bytes: [UInt8]) -> Bool {
        let inWords = zip(bytes, bytes.dropFirst()).count {
            $0.isASCIIAlphanumeric && !$0.isASCIIDigit && (0xA0...0xA5).contains($1)
        }
        return inWords > bytes.count { $0 >= 0xC0 }
    }

    package static func isKnown(_ encoding: String) -> Bool {
        utf8(from: [], encoding: encoding) != nil
    }

    /// Converts text to UTF-8, with no byte-order mark. Returns nil when the bytes are not in the given encoding or, if
    /// no encoding is given, when libmagic cannot name one. `mayBeCut` allows half a character at the end, and drops it.
    package static func utf8(from bytes: [UInt8], encoding: String? = nil, mayBeCut: Bool = false) -> [UInt8]? {
        let name = encoding?.lowercased() ?? name(of: bytes)
        // iconv would take an empty name for the locale's, and `//IGNORE` for an order to drop bytes.
        guard !name.isEmpty, !name.contains("/") else { return nil }
        guard let converter = iconv_open("UTF-8", aliases[name] ?? name), Int(bitPattern: converter) != -1 else {
            return nil
        }
        defer { iconv_close(converter) }
        var input = bytes
        var output: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 65_536)
        var unread = input.count
        var stop = E2BIG
        while stop == E2BIG, unread > 0 {
            var room = chunk.count
            stop = input.withUnsafeMutableBytes { source in
                chunk.withUnsafeMutableBytes { target in
                    var from = source.baseAddress?.advanced(by: source.count - unread).assumingMemoryBound(
                        to: CChar.self)
                    var into = target.baseAddress?.assumingMemoryBound(to: CChar.self)
                    return iconv(converter, &from, &unread, &into, &room) == -1 ? errno : 0
                }
            }
            output += chunk.dropLast(room)
        }
        guard stop != EILSEQ, stop != EINVAL || mayBeCut else { return nil }
        return output.starts(with: byteOrderMark) ? Array(output.dropFirst(byteOrderMark.count)) : output
    }
}
