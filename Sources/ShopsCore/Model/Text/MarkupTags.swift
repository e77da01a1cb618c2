import Platform

/// Scans tags before libxml2 does, to find the root and any tag with too many attributes. libxml2 compares each
/// attribute with all the others, so such a tag would take minutes.
enum MarkupTags {
    /// No shorter text can have too many attributes, since each takes at least a space and a letter.
    private static let shortestCrowd = 2 * Limits.attributes

    static func size(ofXML bytes: [UInt8]) -> (elements: Int, mostAttributes: Int) {
        var size = (elements: 0, mostAttributes: 0)
        var rest = bytes[...]
        // A DTD can give one element its attributes in any number of declarations.
        var declared = 0
        while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = rest[start...]
            if rest.starts(with: "<![CDATA[".utf8) {
                rest = skipping(past: "]]>", in: rest)
            } else if rest.starts(with: "<!--".utf8) {
                rest = skipping(past: "-->", in: rest)
            } else if rest.starts(with: "<?".utf8) {
                rest = skipping(past: "?>", in: rest)
            } else {
                let tag = measure(rest, isXML: true)
                if rest.starts(with: "<!ATTLIST".utf8) { declared += tag.values }
                size.mostAttributes = max(size.mostAttributes, tag.values, declared)
                if !rest.starts(with: "</".utf8) { size.elements += 1 }
                rest = rest[tag.end...]
            }
        }
        return size
    }

    /// The name of a document's first element, in lower case and with no prefix.
    static func rootName(inXML bytes: ArraySlice<UInt8>) -> String {
        var rest = bytes
        while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = rest[(start + 1)...]
            if rest.starts(with: "!--".utf8) {
                rest = skipping(past: "-->", in: rest)
            } else if rest.first?.isASCIIAlphanumeric == true {
                let name = rest.prefix { $0.isASCIIAlphanumeric || $0 == UInt8(ascii: ":") }
                return String(decoding: name.split(separator: UInt8(ascii: ":")).last ?? [], as: UTF8.self).lowercased()
            }
        }
        return ""
    }

    /// Strips the attributes from each tag that has too many. The text is unaffected, since attributes are not read.
    static func thinned(html bytes: [UInt8]) -> [UInt8] {
        guard bytes.count > shortestCrowd else { return bytes }
        var output: [UInt8] = []
        var rest = bytes[...]
        while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
            let name = rest[start...].dropFirst().prefix(while: \.isASCIIAlphanumeric)
            guard name.first?.isASCIIDigit == false else {
                output += rest[...start]
                rest = rest[(start + 1)...]
                continue
            }
            let tag = measure(rest[start...], isXML: false)
            let isCrowded = tag.values + tag.spaces > Limits.attributes
            output += isCrowded ? rest[..<name.endIndex] + ">".utf8 : rest[..<tag.end]
            rest = rest[tag.end...]
        }
        return output + rest
    }

    /// Measures the tag at the start of the bytes: its end, its quoted values, and the spaces outside those values.
    private static func measure(_ bytes: ArraySlice<UInt8>, isXML: Bool) -> (end: Int, values: Int, spaces: Int) {
        var values = 0
        var spaces = 0
        var isAfterEquals = false
        var index = bytes.startIndex + 1
        while index < bytes.endIndex {
            switch Unicode.Scalar(bytes[index]) {
            case ">":
                return (index + 1, values, spaces)
            case "<" where isXML:
                return (index, values, spaces)
            // In HTML a quote opens a value only after an equals sign: `alt=Tom's` has none.
            case "\"" where isXML || isAfterEquals, "'" where isXML || isAfterEquals:
                values += 1
                index = bytes[(index + 1)...].firstIndex(of: bytes[index]) ?? index
            case " ", "\t", "\n", "\r":
                spaces += 1
            default:
                break
            }
            if bytes[index] > UInt8(ascii: " ") { isAfterEquals = bytes[index] == UInt8(ascii: "=") }
            index += 1
        }
        return (bytes.endIndex, values, spaces)
    }

    /// Returns the bytes after the first `mark`, which must end in `>`.
    private static func skipping(past mark: String, in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        var rest = bytes
        while let end = rest.firstIndex(of: UInt8(ascii: ">")) {
            rest = rest[(end + 1)...]
            if bytes[...end].suffix(mark.utf8.count).elementsEqual(mark.utf8) { return rest }
        }
        return []
    }
}
